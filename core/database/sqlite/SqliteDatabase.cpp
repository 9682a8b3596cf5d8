#include "core/database/sqlite/SqliteDatabase.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

namespace arcferry {

namespace {

/// More rows in one INSERT gain nothing.
constexpr std::size_t RowsPerInsert = 32;
constexpr std::size_t RowsPerLookup = 128;
constexpr std::size_t MaxParameters = 32'766;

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

struct Range {
    Cell least;
    Cell most;
};

/// Nothing if a value is NULL.
std::optional<Range> textRange(std::span<const Row> rows, std::size_t column)
{
    const auto [least, most] = std::ranges::minmax(rows, {}, [column](Row row) { return row[column]; });
    return least[column] ? std::optional(Range{least[column], most[column]}) : std::nullopt;
}

/// Nothing unless all values are plain digits, for which the longer is the greater.
std::optional<Range> wholeNumberRange(std::span<const Row> rows, std::size_t column)
{
    const auto isPlain = [column](Row row) {
        return row[column] && allDigits(*row[column]) && (row[column]->size() == 1 || !row[column]->starts_with('0'));
    };
    if (!std::ranges::all_of(rows, isPlain)) {
        return std::nullopt;
    }
    const auto [least, most] =
        std::ranges::minmax(rows, {}, [column](Row row) { return std::pair(row[column]->size(), *row[column]); });
    return Range{least[column], most[column]};
}

void takeSnapshot(SqliteConnection& connection)
{
    // Each page is read once, and a small cache stays in the processor's own.
    connection.run("PRAGMA cache_size = -256");
    connection.run("BEGIN");
    // The first read takes the lock.
    connection.run("SELECT count(*) FROM sqlite_schema");
}

} // namespace

SqliteDatabase::SqliteDatabase(const Path& path, const DatabaseOptions& options)
    : m_connection(path, options.create, options.lockTimeout), m_inode(stampOf(path).value_or(FileStamp()).inode)
{
    // FULL would leave the journal's removal unsynced, and a power cut would then take the last commit back.
    m_connection.run("PRAGMA synchronous = EXTRA");
    m_connection.run("PRAGMA foreign_keys = ON");
    // A large packet touches index pages all over; with the default 2 MB each would be written many times.
    m_connection.run("PRAGMA cache_size = -8192");
}

std::string SqliteDatabase::version()
{
    return "SQLite " + m_connection.value("SELECT sqlite_version()").value_or("");
}

void SqliteDatabase::beginReading()
{
    takeSnapshot(m_connection);
    m_isReading = true;
}

void SqliteDatabase::begin()
{
    m_connection.run("BEGIN IMMEDIATE");
}

void SqliteDatabase::prepareCommit(const Workspace& /*workspace*/)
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
    m_isReading = false;
    m_connection.run("COMMIT");
}

void SqliteDatabase::rollBack() noexcept
{
    m_isReading = false;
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

bool SqliteDatabase::isSearchedInStretches(const TableView& view)
{
    const std::vector<std::string> key = view.namesOf(view.key);
    bool found = false;
    for (const Index& index : live(view.table).indexes) {
        if (positionOf(key, index.columns.front())) {
            if (index.use != Index::Use::Search) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

std::string SqliteDatabase::lookupSql(const TableView& view, std::size_t rows)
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
    const std::string table = quotedName(view.table);
    const std::string select = "SELECT " + listed(view, view.allColumns(), "t.", "", ", ") + ", p.column1 FROM ";
    const std::string values = "(VALUES " + joined(probes, ",") + ") AS p ";
    if (!isSearchedInStretches(view)) {
        return select + values + "JOIN " + table + " AS t ON " + joined(conditions, " AND ");
    }
    const std::string stretch = quotedName(live(view.table).generated.front()).append(StretchOfRow);
    const std::string nextStretch = "(SELECT min(" + stretch + ") FROM " + table;
    return "WITH RECURSIVE s(arcferry_stretch) AS (SELECT " + nextStretch + ") UNION ALL SELECT " + nextStretch +
           " WHERE " + stretch + " > arcferry_stretch) FROM s WHERE arcferry_stretch IS NOT NULL) " + select +
           "s CROSS JOIN " + values + "CROSS JOIN " + table + " AS t ON t." + stretch + " = arcferry_stretch AND " +
           joined(conditions, " AND ");
}

/// A day's keys usually lie in a range of their own, and then one probe of the index answers for a whole batch.
bool SqliteDatabase::mayHoldAny(const TableView& view, std::span<const Row> probes)
{
    const std::size_t first = view.key.front();
    const Column& column = view.columns[first];
    if (column.type.form == ColumnType::Form::Bytes || column.type.verbatim || isSearchedInStretches(view) ||
        !live(view.table).findsRangeOf(view) || !m_connection.comparesBytewise(view.table, column.name)) {
        return true;
    }
    const std::optional<Range> range = column.type.binary ? wholeNumberRange(probes, first) : textRange(probes, first);
    if (!range) {
        return true;
    }
    SqliteStatement statement = m_connection.prepare("SELECT 1 FROM " + quotedName(view.table) + " WHERE " +
                                                     quotedName(column.name) + " BETWEEN ? AND ? LIMIT 1");
    statement.bind(range->least, column.type);
    statement.bind(range->most, column.type);
    return statement.step();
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
            const Row row = statement.row(view.columns);
            found(start + std::stoul(std::string(row.back().value_or("0"))), row.first(view.columns.size()));
        }
        statement.reset();
    }
}

std::unique_ptr<Cursor> SqliteDatabase::read(const TableView& view, const Selection& selection)
{
    std::string sql = "SELECT " + listed(view, view.allColumns(), "", "", ", ") + " FROM " +
                      (selection.query.empty() ? quotedName(view.table) : "(" + selection.query + "\n)");
    if (selection.sinceColumn) {
        const Column& column = view.columns[*selection.sinceColumn];
        // Whatever its type, a column may hold numbers as text, which the cast makes SQLite compare as numbers.
        sql += selection.condition(quotedName(column.name), column.type,
                                   isPlainNumber(selection.since) ? "CAST(? AS NUMERIC)" : "?");
    }
    if (const auto rowIds =
            selection.query.empty() && !selection.sinceColumn ? rowIdsToShare(view.table) : std::nullopt) {
        if (std::unique_ptr<SqliteConnection> second = secondReader()) {
            return sharedCursor(m_connection, std::move(second), sql, view, *rowIds);
        }
    }
    return plainCursor(m_connection, sql, view, selection);
}

/// Nothing for a table that is small or has no rowids. Those near the limits of 64 bits are left alone too.
std::optional<RowIds> SqliteDatabase::rowIdsToShare(const std::string& table)
{
    constexpr std::int64_t Worthwhile = 100'000;
    const std::string name = quotedName(table);
    if (!m_isReading || live(table).column("_rowid_") != nullptr ||
        !m_connection.value("SELECT 1 FROM pragma_table_list(?) WHERE type = 'table' AND NOT wr", {table})) {
        return std::nullopt;
    }
    const auto bound = [&](const std::string& function) {
        return std::stoll(m_connection.value("SELECT " + function + "(_rowid_) FROM " + name).value_or("0"));
    };
    const RowIds rowIds{bound("min"), bound("max")};
    const bool isSafe = rowIds.first >= 0 && rowIds.last < INT64_MAX / 2;
    return isSafe && rowIds.last - rowIds.first > Worthwhile ? std::optional(rowIds) : std::nullopt;
}

/// Without a write-ahead log, our read lock keeps the file as it is, so another connection to it sees what we see.
/// Null where that is not sure.
std::unique_ptr<SqliteConnection> SqliteDatabase::secondReader()
{
    if (m_connection.value("PRAGMA journal_mode") == "wal") {
        return nullptr;
    }
    auto second = attempt([this] {
        auto connection = std::make_unique<SqliteConnection>(m_connection.path(), false, std::chrono::seconds(0));
        takeSnapshot(*connection);
        return connection;
    });
    const bool isOurFile = stampOf(m_connection.path()).value_or(FileStamp()).inode == m_inode;
    return second && isOurFile ? std::move(*second) : nullptr;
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
        changeEach(insertSql(view, {}, 1), view, view.allColumns(), rows.subspan(start, end - start),
                   {[&](std::size_t row, const std::string& reason) { rejected.report(start + row, reason); }});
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
    std::string columns = listed(view, view.allColumns(), "", "", ", ");
    for (const auto& [column, time] : clocks) {
        columns += ", " + quotedName(column);
    }
    const std::string tuple = "(" + placeholders(view.columns.size() + clocks.size()) + ")";
    return "INSERT " + conflictClause(view.table) + "INTO " + quotedName(view.table) + " (" + columns + ") VALUES " +
           joined(std::vector(rows, tuple), ",");
}

void SqliteDatabase::update(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    std::vector<std::size_t> bound = view.updatedColumns();
    const std::string sql = "UPDATE " + conflictClause(view.table) + quotedName(view.table) + " SET " +
                            listed(view, bound, "", " = ?", ", ") + " WHERE " +
                            listed(view, view.key, "", " = ?", " AND ");
    bound.insert(bound.end(), view.key.begin(), view.key.end());
    changeEach(sql, view, bound, rows, rejected);
}

void SqliteDatabase::removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    changeEach("DELETE FROM " + quotedName(view.table) + " WHERE " + listed(view, view.key, "", " = ?", " AND "), view,
               view.key, rows, rejected);
}

/// Nobody else can write during the transaction.
bool SqliteDatabase::removeAll(const std::string& table, std::uint64_t /*count*/)
{
    m_connection.run("DELETE FROM " + quotedName(table));
    return true;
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
            rejected.report(at,
                            reason.value_or(changedInsteadOfOne(static_cast<std::uint64_t>(m_connection.changes()))));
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
