#include "core/database/sqlite/SqliteDatabase.h"

#include "core/base/Text.h"
#include "core/rows/RowDigest.h"

#include <QObject>

#include <numeric>

namespace arcferry {

namespace {

/// More rows in one INSERT gain nothing.
constexpr std::size_t RowsPerInsert = 32;
constexpr std::size_t RowsPerLookup = 128;
constexpr std::size_t MaxParameters = 32'766;

std::vector<std::size_t> allColumns(const TableView& view)
{
    std::vector<std::size_t> columns(view.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

std::string listed(const TableView& view, std::span<const std::size_t> columns, const std::string& before,
                   const std::string& after, std::string_view separator)
{
    std::vector<std::string> parts;
    for (const std::size_t column : columns) {
        parts.push_back(before);
        parts.back().append(quotedName(view.columns[column].name)).append(after);
    }
    return joined(parts, separator);
}

std::string placeholders(std::size_t count)
{
    return joined(std::vector<std::string>(count, "?"), ",");
}

std::string lookupSql(const TableView& view, std::size_t rows)
{
    std::vector<std::string> probes;
    for (std::size_t probe = 0; probe < rows; ++probe) {
        probes.push_back("(" + std::to_string(probe) + "," + placeholders(view.key.size()) + ")");
    }
    std::vector<std::string> conditions;
    for (const std::size_t column : view.key) {
        conditions.push_back("t." + quotedName(view.columns[column].name) + " = p.column" +
                             std::to_string(conditions.size() + 2));
    }
    return "SELECT p.column1, " + listed(view, allColumns(view), "t.", "", ", ") + " FROM (VALUES " +
           joined(probes, ",") + ") AS p JOIN " + quotedName(view.table) + " AS t ON " + joined(conditions, " AND ");
}

} // namespace

SqliteDatabase::SqliteDatabase(const Path& path, const DatabaseOptions& options)
    : m_connection(path, options.create, options.lockTimeout)
{
    // Counts only for a new file. Indexes on larger pages are shallower, and load a seventh faster.
    m_connection.run("PRAGMA page_size = 16384");
    // FULL would leave the journal's removal unsynced, and a power cut would then take the last commit back.
    m_connection.run("PRAGMA synchronous = EXTRA");
    m_connection.run("PRAGMA foreign_keys = ON");
    // A large packet touches index pages all over; with the default 2 MB each would be written many times.
    m_connection.run("PRAGMA cache_size = -65536");
}

void SqliteDatabase::begin()
{
    m_connection.run("BEGIN IMMEDIATE");
}

void SqliteDatabase::checkDeferredConstraints()
{
    if (!m_connection.hasOpenForeignKeys()) {
        return;
    }
    Fault fault{.code = FaultCode::RowRejected, .details = {"FOREIGN KEY constraint failed"}};
    m_connection.run(R"(SELECT "table", '→ ' || parent FROM pragma_foreign_key_check LIMIT 1)", {}, [&](Row row) {
        fault.file = row[0].value_or("");
        fault.value = row[1].value_or("");
    });
    throw Failure(std::move(fault));
}

void SqliteDatabase::commit()
{
    m_connection.run("COMMIT");
}

void SqliteDatabase::rollBack() noexcept
{
    m_connection.rollBack();
}

void SqliteDatabase::mark()
{
    m_connection.run("SAVEPOINT arcferry");
}

void SqliteDatabase::rollBackToMark()
{
    // A trigger may have rolled everything back already.
    if (m_connection.inTransaction()) {
        m_connection.run("ROLLBACK TO arcferry");
    }
}

/// A day's keys usually lie in a range of their own, and then one probe of the index answers for a whole batch.
bool SqliteDatabase::mayHoldAny(const TableView& view, std::span<const Row> probes)
{
    const std::size_t first = view.key.front();
    const Column& column = view.columns[first];
    if (column.type.binary || !m_connection.comparesBytewise(view.table, column.name)) {
        return true;
    }
    const auto [least, most] = std::ranges::minmax(probes, {}, [first](Row row) { return row[first]; });
    return !least[first] || m_connection.value("SELECT 1 FROM " + quotedName(view.table) + " WHERE " +
                                                   quotedName(column.name) + " BETWEEN ? AND ? LIMIT 1",
                                               {least[first], most[first]});
}

void SqliteDatabase::find(const TableView& view, std::span<const Row> probes, const Found& found)
{
    if (probes.empty() || !mayHoldAny(view, probes)) {
        return;
    }
    const std::size_t count = probes.size() == 1 ? 1 : std::min(RowsPerLookup, MaxParameters / view.key.size());
    SqliteStatement statement = m_connection.prepare(lookupSql(view, count));
    for (std::size_t start = 0; start < probes.size(); start += count) {
        // NULL fills the last statement up, and matches nothing.
        for (std::size_t probe = start; probe < start + count; ++probe) {
            for (const std::size_t column : view.key) {
                statement.bind(probe < probes.size() ? probes[probe][column] : Cell(), view.columns[column].type);
            }
        }
        while (statement.step()) {
            const Row row = statement.row();
            found(start + std::stoul(std::string(row.front().value_or("0"))), row.subspan(1));
        }
        statement.reset();
    }
}

void SqliteDatabase::readAll(const TableView& view, const std::function<void(Row)>& visit)
{
    m_connection.run("SELECT " + listed(view, allColumns(view), "", "", ", ") + " FROM " + quotedName(view.table), {},
                     visit);
}

/// OR FAIL spares SQLite a journal per statement. Any clause also overrules a table's own ON CONFLICT REPLACE, which
/// would destroy rows; but it overrules the statements inside triggers too, so it is left out where it can be.
std::string SqliteDatabase::conflictClause(const std::string& table)
{
    const std::string ofTable = "SELECT 1 FROM sqlite_schema WHERE tbl_name = ? COLLATE NOCASE AND ";
    if (!m_connection.value(ofTable + "type = 'trigger'", {table})) {
        return "OR FAIL ";
    }
    return m_connection.value(ofTable + "type = 'table' AND sql LIKE '%CONFLICT%'", {table}) ? "OR ABORT " : "";
}

void SqliteDatabase::insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    const auto insertSingly = [&](std::size_t start, std::size_t end) {
        changeEach(insertSql(view, {}, 1), view, allColumns(view), rows.subspan(start, end - start),
                   [&](std::size_t row, const std::string& reason) { rejected(start + row, reason); });
    };
    const std::optional<ClockDefaults> clocks = rows.size() >= 4 * RowsPerInsert ? bulkDefaults(view) : std::nullopt;
    std::size_t start = 0;
    if (clocks && (view.columns.size() + clocks->size()) * RowsPerInsert <= MaxParameters) {
        SqliteStatement statement = m_connection.prepare(insertSql(view, *clocks, RowsPerInsert));
        for (; start + RowsPerInsert <= rows.size(); start += RowsPerInsert) {
            for (const Row row : rows.subspan(start, RowsPerInsert)) {
                for (std::size_t column = 0; column < row.size(); ++column) {
                    statement.bind(row[column], view.columns[column].type);
                }
                for (const auto& [column, time] : *clocks) {
                    statement.bind(time);
                }
            }
            // OR FAIL keeps the rows before the one that it refuses.
            if (statement.tryRun()) {
                insertSingly(start + static_cast<std::size_t>(m_connection.changes()), start + RowsPerInsert);
            }
        }
    }
    insertSingly(start, rows.size());
}

std::string SqliteDatabase::insertSql(const TableView& view, const ClockDefaults& clocks, std::size_t rows)
{
    std::string columns = listed(view, allColumns(view), "", "", ", ");
    for (const auto& [column, time] : clocks) {
        columns += ", " + quotedName(column);
    }
    const std::string tuple = "(" + placeholders(view.columns.size() + clocks.size()) + ")";
    return "INSERT " + conflictClause(view.table) + "INTO " + quotedName(view.table) + " (" + columns + ") VALUES " +
           joined(std::vector(rows, tuple), ",");
}

void SqliteDatabase::update(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    std::vector<std::size_t> bound = allColumns(view);
    // Setting a key to the value that it has would still fire the actions of foreign keys.
    if (view.key.size() < bound.size()) {
        std::erase_if(bound, [&](std::size_t column) { return std::ranges::count(view.key, column) > 0; });
    }
    const std::string sql = "UPDATE " + conflictClause(view.table) + quotedName(view.table) + " SET " +
                            listed(view, bound, "", " = ?", ", ") + " WHERE " +
                            listed(view, view.key, "", " = ?", " AND ");
    bound.insert(bound.end(), view.key.begin(), view.key.end());
    changeEach(sql, view, bound, rows, rejected);
}

void SqliteDatabase::remove(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    const std::string guards = cascadeGuards(view.table);
    changeEach("DELETE FROM " + quotedName(view.table) + " WHERE " + listed(view, view.key, "", " = ?", " AND ") +
                   guards,
               view, view.key, rows, [&](std::size_t row, const std::string& reason) {
                   rejected(row, !guards.empty() && m_connection.changes() == 0
                                     ? worded(QObject::tr("rows of another table refer to it"))
                                     : reason);
               });
}

void SqliteDatabase::changeEach(const std::string& sql, const TableView& view, std::span<const std::size_t> bound,
                                std::span<const Row> rows, const Rejected& rejected)
{
    if (rows.empty()) {
        return;
    }
    SqliteStatement statement = m_connection.prepare(sql);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        for (const std::size_t column : bound) {
            statement.bind(rows[at][column], view.columns[column].type);
        }
        const std::optional<std::string> reason = statement.tryRun();
        requireTransaction(view, rows[at], reason.value_or(""));
        if (reason || m_connection.changes() != 1) {
            rejected(at,
                     reason.value_or(worded(QObject::tr("it changed %1 rows instead of one"), m_connection.changes())));
        }
    }
}

/// A trigger's RAISE(ROLLBACK) ends the transaction, and every later row would then commit on its own.
void SqliteDatabase::requireTransaction(const TableView& view, Row row, const std::string& reason)
{
    if (!m_connection.inTransaction()) {
        throw Failure({.code = FaultCode::RowRejected,
                       .file = view.table,
                       .value = cellsText(row, view.key) + " …",
                       .details = {reason}});
    }
}

} // namespace arcferry
