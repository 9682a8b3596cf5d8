#include "core/database/Ledger.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"

#include <QObject>
#include <QScopeGuard>
#include <QUuid>

#include <set>

namespace arcferry {

namespace {

constexpr int LedgerFormat = 1;
constexpr std::string_view FirstRow = "(identity)";
constexpr std::array<std::string_view, 8> KindNames{"import", "undo",    "aborted", "load",
                                                    "sync",   "extract", "receipt", "withdrawal"};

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
    PacketNumber,
    PacketAfter,
    Identity,
    Format
};

const TableView& ledgerView()
{
    const auto text = [](const char* name, int length) { return Column{name, {.length = length}}; };
    const auto number = [](const char* name) { return Column{name, ColumnType::integer()}; };
    static const TableView view{"arcferry_ledger",
                                {text("run_id", 40), number("run_sequence"), text("kind", 10), text("run_time", 19),
                                 text("sender", 40), text("packet", 255), text("packet_date", 10),
                                 text("packet_digest", 64), text("record_digest", 64), text("folder", 80),
                                 text("undoes", 40), number("row_count"), number("scan_count"), number("packet_number"),
                                 number("packet_after"), text("target_id", 36), number("format")},
                                {RunId}};
    return view;
}

using OwnedRow = std::array<std::string, Format + 1>;

OwnedRow ownedRow(Row row)
{
    OwnedRow values;
    std::ranges::transform(row, values.begin(), owned);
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
            numberIn(row[Scans]),
            numberIn(row[PacketNumber]),
            numberIn(row[PacketAfter])};
}

[[noreturn]] void failToWrite(std::size_t /*row*/, const std::string& reason)
{
    throw Failure({.code = FaultCode::DatabaseError, .file = ledgerView().table, .value = reason});
}

using Change = void (Database::*)(const TableView&, std::span<const Row>, const Database::Rejected&);

Batch batchOf(const std::vector<OwnedRow>& rows)
{
    Batch batch{.width = ledgerView().columns.size()};
    for (const OwnedRow& values : rows) {
        std::ranges::transform(values, std::back_inserter(batch.cells),
                               [](const std::string& value) { return value.empty() ? Cell() : Cell(value); });
        batch.origins.emplace_back();
    }
    return batch;
}

void writeAll(Database& database, Change change, const std::vector<OwnedRow>& rows)
{
    (database.*change)(ledgerView(), batchOf(rows).rows(), {failToWrite});
}

void write(Database& database, Change change, const OwnedRow& values)
{
    writeAll(database, change, {values});
}

/// The row that follows a table has the table's name as its packet, and the last run in place of a folder.
OwnedRow followingRow(const std::string& table, const std::string& runId)
{
    constexpr std::size_t Digits = 32;
    OwnedRow row{"(table)" + Sha256::of(lowerAscii(table)).substr(0, Digits)};
    row[Kind] = "table";
    row[Packet] = firstCharacters(table, 60);
    row[Folder] = runId;
    return row;
}

std::optional<OwnedRow> read(Database& database, std::string_view runId)
{
    std::optional<OwnedRow> found;
    const std::array probe{Cell(runId)};
    database.find(ledgerView(), std::array{Row(probe)}, [&](std::size_t, Row row) { found = ownedRow(row); });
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

TableDesign Ledger::design()
{
    TableDesign design{{ledgerView().table, ledgerView().columns}};
    design.table.columns[RunId].required = true;
    design.table.indexes.push_back({{design.table.columns[RunId].name}, Index::Use::Primary});
    return design;
}

bool Ledger::exists()
{
    return m_database.describe(ledgerView().table).has_value();
}

Statements Ledger::creation(const SqlDialect& dialect)
{
    Statements statements = dialect.createTable(design());
    std::ranges::move(dialect.supportTables(), std::back_inserter(statements));
    if (const std::string identity = dialect.randomText(); !identity.empty()) {
        const std::vector<std::size_t> columns{RunId, Sequence, Identity, Format};
        statements.push_back("INSERT INTO " + dialect.quoted(ledgerView().table) + " (" +
                             dialect.quotedList(ledgerView().namesOf(columns)) + ")\nVALUES (" +
                             dialect.literal(FirstRow, {}) + ", 0, " + identity + ", " + std::to_string(LedgerFormat) +
                             ")");
        statements.emplace_back("COMMIT");
    }
    return statements;
}

void Ledger::createIfMissing()
{
    if (!exists()) {
        // Another site may be doing the same.
        const auto made = attempt([this] { m_database.define(creation(m_database.dialect())); });
        if (!made && !exists()) {
            throw Failure(made.error());
        }
    }
    if (read(m_database, FirstRow)) {
        return;
    }
    const auto rollBack = qScopeGuard([this] { m_database.rollBack(); });
    m_database.begin();
    std::int64_t last = 0;
    m_database.readAll(ledgerView(), [&](Row row) { last = std::max(last, numberIn(ownedRow(row)[Sequence])); });
    OwnedRow row{std::string(FirstRow), std::to_string(last)};
    row[Identity] = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    row[Format] = std::to_string(LedgerFormat);
    const auto written = attempt([&] {
        write(m_database, &Database::insert, row);
        m_database.commit();
    });
    m_database.rollBack();
    if (!written && !read(m_database, FirstRow)) {
        throw Failure(written.error());
    }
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
    m_database.update(view, std::array{Row(key)}, {failToWrite});
}

void Ledger::proveWritable()
{
    identity();
    const auto rollBack = qScopeGuard([this] { m_database.rollBack(); });
    beginWriting();
}

void Ledger::add(const LedgerEntry& entry)
{
    OwnedRow first = firstRow(m_database);
    first[Sequence] = std::to_string(numberIn(first[Sequence]) + 1);
    write(m_database, &Database::update, first);
    write(m_database, &Database::insert,
          {entry.runId, first[Sequence], std::string(KindNames.at(static_cast<std::size_t>(entry.kind))), entry.time,
           entry.sender, entry.packet, entry.packetDate, entry.packetDigest, entry.recordDigest, entry.folder,
           entry.undoes, std::to_string(entry.rows), std::to_string(entry.scans), std::to_string(entry.packetNumber),
           std::to_string(entry.packetAfter)});
}

std::optional<LedgerEntry> Ledger::find(const std::string& runId)
{
    const std::optional<OwnedRow> row = runId == FirstRow ? std::nullopt : read(m_database, runId);
    return row ? std::optional(entryOf(*row)) : std::nullopt;
}

std::map<std::string, std::string> Ledger::lastRunsOn(const std::vector<std::string>& tables)
{
    std::vector<OwnedRow> probes;
    std::ranges::transform(tables, std::back_inserter(probes),
                           [](const std::string& table) { return followingRow(table, {}); });
    std::map<std::string, std::string> runs;
    m_database.find(ledgerView(), batchOf(probes).rows(),
                    [&](std::size_t probe, Row row) { runs[tables[probe]] = row[Folder].value_or(""); });
    return runs;
}

void Ledger::follow(const std::vector<std::string>& tables, const std::string& runId)
{
    const std::map<std::string, std::string> followed = lastRunsOn(tables);
    std::vector<OwnedRow> known;
    std::vector<OwnedRow> added;
    for (const std::string& table : tables) {
        (followed.contains(table) ? known : added).push_back(followingRow(table, runId));
    }
    writeAll(m_database, &Database::update, known);
    writeAll(m_database, &Database::insert, added);
}

void Ledger::noteChanges(const std::vector<std::string>& tables, const std::string& runId)
{
    std::vector<OwnedRow> rows;
    for (const auto& [table, earlier] : lastRunsOn(tables)) {
        rows.push_back(followingRow(table, runId));
    }
    writeAll(m_database, &Database::update, rows);
}

/// From a sequence number on, or all.
std::vector<LedgerEntry> Ledger::readEntries(std::optional<std::int64_t> first)
{
    std::vector<LedgerEntry> runs;
    const std::unique_ptr<Cursor> rows =
        m_database.read(ledgerView(), first ? Selection{{}, Sequence, std::to_string(*first)} : Selection());
    while (const std::optional<Row> row = rows->next()) {
        if (std::ranges::count(KindNames, (*row)[Kind]) > 0) {
            runs.push_back(entryOf(ownedRow(*row)));
        }
    }
    std::ranges::sort(runs, {}, &LedgerEntry::sequence);
    return runs;
}

/// Entries are only ever added. So while the last known one is there, and was not rolled back, so are all before it.
const std::vector<LedgerEntry>& Ledger::currentEntries()
{
    // Oracle's loader route cannot select among the rows that it holds back.
    if (!m_known.empty() && m_database.dialect().engine() != Engine::Oracle) {
        const std::vector<LedgerEntry> newest = readEntries(m_known.back().sequence);
        if (!newest.empty() && newest.front().runId == m_known.back().runId) {
            m_known.insert(m_known.end(), newest.begin() + 1, newest.end());
            return m_known;
        }
    }
    return m_known = readEntries({});
}

std::vector<LedgerEntry> Ledger::entries()
{
    return currentEntries();
}

void Ledger::visitStandingRuns(const std::function<void(const LedgerEntry&)>& visit)
{
    const std::vector<LedgerEntry>& all = currentEntries();
    std::set<std::string_view> undone;
    std::ranges::transform(all, std::inserter(undone, undone.end()), &LedgerEntry::undoes);
    for (const LedgerEntry& entry : all) {
        if ((entry.kind == LedgerEntry::Kind::Import || entry.kind == LedgerEntry::Kind::Load) &&
            !undone.contains(entry.runId)) {
            visit(entry);
        }
    }
}

std::vector<LedgerEntry> Ledger::standingRuns()
{
    std::vector<LedgerEntry> imports;
    visitStandingRuns([&](const LedgerEntry& entry) { imports.push_back(entry); });
    return imports;
}

std::optional<std::string> Ledger::standingRunOf(const std::string& packetDigest)
{
    std::optional<std::string> runId;
    visitStandingRuns([&](const LedgerEntry& entry) {
        if (!runId && entry.packetDigest == packetDigest) {
            runId = entry.runId;
        }
    });
    return runId;
}

} // namespace arcferry
