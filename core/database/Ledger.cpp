#include "core/database/Ledger.h"

#include "core/base/Text.h"

#include <QObject>
#include <QUuid>

#include <set>

namespace arcferry {

namespace {

constexpr int LedgerFormat = 1;
constexpr std::string_view FirstRow = "(identity)";
constexpr std::array<std::string_view, 3> KindNames{"import", "undo", "aborted"};

enum Position : std::size_t {
    RunId,
    Sequence,
    Kind,
    Time,
    Sender,
    Packet,
    PacketDate,
    PacketDigest,
    RecordDigest,
    Folder,
    Undoes,
    Rows,
    Scans,
    Identity,
    Format
};

const TableView& ledgerView()
{
    const auto text = [](const char* name, int length) { return Column{name, {.length = length}}; };
    const auto number = [](const char* name) {
        return Column{name, {.kind = ColumnType::Kind::Number, .scale = 0, .binary = true}};
    };
    static const TableView view{"arcferry_ledger",
                                {text("run_id", 40), number("run_sequence"), text("kind", 10), text("run_time", 19),
                                 text("sender", 40), text("packet", 255), text("packet_date", 10),
                                 text("packet_digest", 64), text("record_digest", 64), text("folder", 80),
                                 text("undoes", 40), number("row_count"), number("scan_count"), text("target_id", 36),
                                 number("format")},
                                {RunId}};
    return view;
}

using OwnedRow = std::array<std::string, Format + 1>;

OwnedRow owned(Row row)
{
    OwnedRow values;
    std::ranges::transform(row, values.begin(), [](const Cell& cell) { return std::string(cell.value_or("")); });
    return values;
}

std::int64_t numberIn(const std::string& text)
{
    return toQString(text).toLongLong();
}

LedgerEntry entryOf(const OwnedRow& row)
{
    const auto kind = static_cast<LedgerEntry::Kind>(std::ranges::find(KindNames, row[Kind]) - KindNames.begin());
    return {row[RunId],
            numberIn(row[Sequence]),
            kind,
            row[Time],
            row[Sender],
            row[Packet],
            row[PacketDate],
            row[PacketDigest],
            row[RecordDigest],
            row[Folder],
            row[Undoes],
            numberIn(row[Rows]),
            numberIn(row[Scans])};
}

using Change = void (Database::*)(const TableView&, std::span<const Row>, const Database::Rejected&);

void write(Database& database, Change change, const OwnedRow& values)
{
    std::vector<Cell> cells;
    for (const std::string& value : values) {
        cells.push_back(value.empty() ? Cell() : Cell(value));
    }
    (database.*change)(ledgerView(), std::array{Row(cells)}, [](std::size_t, const std::string& reason) {
        throw Failure({.code = FaultCode::DatabaseError, .file = ledgerView().table, .value = reason});
    });
}

std::optional<OwnedRow> read(Database& database, std::string_view runId)
{
    std::optional<OwnedRow> found;
    const std::array probe{Cell(runId)};
    database.find(ledgerView(), std::array{Row(probe)}, [&](std::size_t, Row row) { found = owned(row); });
    return found;
}

OwnedRow firstRow(Database& database)
{
    const std::optional<OwnedRow> row = database.describe(ledgerView().table) ? read(database, FirstRow) : std::nullopt;
    if (!row) {
        throw Failure({.code = FaultCode::BadSettings,
                       .value = worded(QObject::tr(
                           "The target has no ledger. If it is the right database, run \"arcferry-cli init\"."))});
    }
    if (numberIn((*row)[Format]) > LedgerFormat) {
        throw Failure({.code = FaultCode::NewerFormat, .file = ledgerView().table, .value = (*row)[Format]});
    }
    return *row;
}

} // namespace

void Ledger::createIfMissing()
{
    if (m_database.describe(ledgerView().table)) {
        return;
    }
    m_database.createTable({.view = ledgerView()});
    OwnedRow row{std::string(FirstRow), "0"};
    row[Identity] = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    row[Format] = std::to_string(LedgerFormat);
    write(m_database, &Database::insert, row);
}

std::string Ledger::identity()
{
    return firstRow(m_database)[Identity];
}

void Ledger::beginWriting()
{
    m_database.begin();
    // Sets the key to itself: it changes exactly one row, and needs nothing that was read before the lock.
    const std::array key{Cell(FirstRow)};
    const TableView view{ledgerView().table, {ledgerView().columns[RunId]}, {0}};
    m_database.update(view, std::array{Row(key)}, [&](std::size_t, const std::string& reason) {
        throw Failure({.code = FaultCode::DatabaseError, .file = view.table, .value = reason});
    });
}

void Ledger::add(const LedgerEntry& entry)
{
    OwnedRow first = firstRow(m_database);
    first[Sequence] = std::to_string(numberIn(first[Sequence]) + 1);
    write(m_database, &Database::update, first);
    write(m_database, &Database::insert,
          {entry.runId, first[Sequence], std::string(KindNames.at(static_cast<std::size_t>(entry.kind))), entry.time,
           entry.sender, entry.packet, entry.packetDate, entry.packetDigest, entry.recordDigest, entry.folder,
           entry.undoes, std::to_string(entry.rows), std::to_string(entry.scans)});
}

std::optional<LedgerEntry> Ledger::find(const std::string& runId)
{
    const std::optional<OwnedRow> row = runId == FirstRow ? std::nullopt : read(m_database, runId);
    return row ? std::optional(entryOf(*row)) : std::nullopt;
}

std::vector<LedgerEntry> Ledger::standingImports()
{
    std::vector<LedgerEntry> imports;
    std::set<std::string, std::less<>> undone;
    m_database.readAll(ledgerView(), [&](Row row) {
        if (row[Kind] == KindNames.front()) {
            imports.push_back(entryOf(owned(row)));
        }
        undone.emplace(row[Undoes].value_or(""));
    });
    std::erase_if(imports, [&](const LedgerEntry& entry) { return undone.contains(entry.runId); });
    std::ranges::sort(imports, {}, &LedgerEntry::sequence);
    return imports;
}

} // namespace arcferry
