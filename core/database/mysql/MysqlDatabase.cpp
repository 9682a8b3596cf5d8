#include "core/database/mysql/MysqlDatabase.h"

#include "core/base/Text.h"
#include "core/database/Cursors.h"
#include "core/database/TabbedText.h"

#include <QThread>

namespace arcferry {

namespace {

using Form = ColumnType::Form;

bool isBits(const Column& column)
{
    return column.declaration.starts_with("bit(");
}

/// The server prints a FLOAT with six digits, which is too few to tell it. So it is read as a DOUBLE, and given its
/// own shortest digits here.
std::unique_ptr<Cursor> withShortSingles(std::unique_ptr<Cursor> rows, const TableView& view)
{
    std::vector<std::size_t> singles = view.allColumns();
    std::erase_if(singles, [&](std::size_t at) { return view.columns[at].type.form != Form::Single; });
    if (singles.empty()) {
        return rows;
    }
    return transformed(std::move(rows),
                       [singles, digits = std::vector<std::string>(view.columns.size()),
                        cells = std::vector<Cell>()](Row row) mutable -> Row {
                           cells.assign(row.begin(), row.end());
                           for (const std::size_t at : singles) {
                               if (Cell& cell = cells[at]) {
                                   cell = digits[at] = shortestText(static_cast<float>(toQString(*cell).toDouble()));
                               }
                           }
                           return cells;
                       });
}

/// Sends `head` and what `part` gives for each item, in as few messages of about `most` bytes as it takes.
template<typename Item>
void inMessages(std::span<const Item> items, const std::string& head, std::string_view separator, std::size_t most,
                const auto& part, const auto& send)
{
    for (std::size_t next = 0; next < items.size();) {
        std::string sql = head;
        const std::size_t first = next;
        for (; next < items.size() && (next == first || sql.size() < most); ++next) {
            part(items[next], sql.append(next == first ? "" : separator));
        }
        send(sql, items.subspan(first, next - first));
    }
}

/// Neighbours, at most `mostRows` of them and about `mostBytes`.
std::vector<std::span<const Row>> groupsOf(std::span<const Row> rows, std::size_t mostRows, std::size_t mostBytes)
{
    std::vector<std::span<const Row>> groups;
    while (!rows.empty()) {
        std::size_t count = 0;
        for (std::size_t bytes = 0; count < std::min(mostRows, rows.size()) && bytes < mostBytes; ++count) {
            bytes += bytesOf(rows[count]);
        }
        groups.push_back(rows.first(count));
        rows = rows.subspan(count);
    }
    return groups;
}

} // namespace

MysqlDatabase::MysqlDatabase(DatabaseUrl url, DatabaseOptions options)
    : m_url(std::move(url)), m_options(std::move(options))
{
    connect();
}

void MysqlDatabase::connect()
{
    m_connection = std::make_unique<MysqlConnection>(m_url, m_options);
    m_isMariadb = m_connection->version().find("MariaDB") != std::string::npos;
    m_statementBytes = std::min<std::size_t>(m_connection->mostBytes() / 4, 1U << 20U);
}

std::string MysqlDatabase::version()
{
    return (m_isMariadb ? "MariaDB " : "MySQL ") + m_connection->version();
}

void MysqlDatabase::start(const std::string& sql)
{
    if (m_connection->isLost() || !attempt([this] { run("DO 1"); })) {
        connect();
    }
    run(sql);
}

void MysqlDatabase::begin()
{
    start("SET TRANSACTION ISOLATION LEVEL READ COMMITTED; START TRANSACTION");
}

void MysqlDatabase::beginReading()
{
    start("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY");
}

void MysqlDatabase::commit()
{
    // The server ends a transaction by itself at a deadlock, and would answer the COMMIT of none without an error.
    if (!inTransaction()) {
        throwTransactionEnded();
    }
    run("COMMIT");
    waitUntilDurable();
}

/// A server may be set to answer a COMMIT before it has synced its log, and one client cannot overrule that.
void MysqlDatabase::waitUntilDurable()
{
    const int delay = std::stoi(
        values("SELECT IF(@@innodb_flush_log_at_trx_commit IN (0, 2), @@innodb_flush_log_at_timeout + 1, 0)").front());
    if (delay > 0 && !attempt([this] { run("FLUSH NO_WRITE_TO_BINLOG ENGINE LOGS"); })) {
        QThread::sleep(static_cast<unsigned long>(delay));
        run("DO 1");
    }
}

void MysqlDatabase::rollBack() noexcept
{
    if (inTransaction()) {
        std::ignore = attempt([this] { run("ROLLBACK"); });
    }
}

void MysqlDatabase::runDefinitions(const Statements& statements)
{
    std::ranges::for_each(statements, [this](const std::string& sql) { start(sql); });
}

std::string MysqlDatabase::readColumns(const TableView& view) const
{
    std::vector<std::string> parts;
    for (const Column& column : view.columns) {
        const std::string name = dialect().quoted(column.name);
        // Adding nothing also drops the zeros of ZEROFILL.
        const bool addsZero = isBits(column) || column.declaration.find("zerofill") != std::string::npos;
        parts.push_back(column.type.form == Form::Bytes ? "LOWER(HEX(" + name + "))"
                                                        : name + (column.type.form == Form::Single ? " + 0e0"
                                                                  : addsZero                       ? " + 0"
                                                                                                   : ""));
    }
    return joined(parts, ", ");
}

std::unique_ptr<Cursor> MysqlDatabase::read(const TableView& view, const Selection& selection)
{
    const TableView own = selection.query.empty() ? liveView(view) : view;
    return withShortSingles(m_connection->stream("SELECT " + readColumns(own) + " FROM " + rowsToRead(own, selection)),
                            own);
}

/// The table, held to the index of the rows' key. After a load the server takes a table for as small as it was, and
/// would read all of it for each statement.
std::string MysqlDatabase::keyedTable(const Rows& rows)
{
    const std::vector<std::string> key = rows.view.namesOf(rows.view.key);
    std::vector<std::string> indexes;
    for (const auto& [index, firstColumn] : m_uniqueTrees[rows.table]) {
        if (positionOf(key, firstColumn)) {
            indexes.push_back(index);
        }
    }
    return rows.table + (indexes.empty() ? "" : " FORCE INDEX (" + dialect().quotedList(indexes) + ")");
}

std::string MysqlDatabase::hasKeyOf(const TableView& view, Row row) const
{
    std::vector<std::string> parts;
    for (const std::size_t at : view.key) {
        parts.push_back(dialect().quoted(view.columns[at].name) + " = " +
                        dialect().literal(row[at], view.columns[at].type));
    }
    return joined(parts, " AND ");
}

void MysqlDatabase::fetch(const Rows& probes, const Visit& visit)
{
    const TableView& view = probes.view;
    std::vector<std::string> keys;
    for (const Row probe : probes.rows) {
        std::vector<std::string> parts;
        std::ranges::transform(view.key, std::back_inserter(parts),
                               [&](std::size_t at) { return dialect().literal(probe[at], view.columns[at].type); });
        keys.push_back("(" + joined(parts, ",") + ")");
    }
    const std::unique_ptr<Cursor> rows = withShortSingles(
        m_connection->stream("SELECT " + readColumns(view) + " FROM " + keyedTable(probes) + " WHERE (" +
                             dialect().quotedList(view.namesOf(view.key)) + ") IN (" + joined(keys, ",") + ")"),
        view);
    while (const std::optional<Row> row = rows->next()) {
        visit(*row);
    }
}

/// YEAR takes 14 for 2014, BINARY pads, SET sorts, and DOUBLE(8,2) rounds.
bool MysqlDatabase::mayAlter(const Column& column) const
{
    const auto isDeclared = [&](const char* start) { return column.declaration.starts_with(start); };
    const Form form = column.type.form;
    return form == Form::Foreign || form == Form::Time || form == Form::Uuid ||
           std::ranges::any_of(std::array{"year", "binary(", "set(", "float(", "double("}, isDeclared);
}

/// Without a word, an ENUM takes "A" for "a", and "2" for its second choice.
void MysqlDatabase::requireChoices(const Rows& rows) const
{
    for (std::size_t at = 0; at < rows.view.columns.size(); ++at) {
        const Column& column = rows.view.columns[at];
        for (const Row row : column.declaration.starts_with("enum(") ? rows.rows : std::span<const Row>()) {
            if (row[at] && column.declaration.find(dialect().literal(row[at], column.type)) == std::string::npos) {
                refuse(column.name + " " + column.declaration);
            }
        }
    }
}

/// False if the rows have to go in by INSERT. That also holds for single rows, whose errors INSERT words better.
bool MysqlDatabase::loadAll(const Rows& rows)
{
    const auto needsSql = [](const Column& column) { return column.type.form == Form::Bytes || isBits(column); };
    if (!m_mayLoad || rows.rows.size() == 1 || std::ranges::any_of(rows.view.columns, needsSql)) {
        return false;
    }
    TabbedText text(rows.view, rows.rows);
    const std::optional<std::uint64_t> loaded =
        m_connection->load("LOAD DATA LOCAL INFILE 'rows' INTO TABLE " + rows.table + " CHARACTER SET utf8mb4 (" +
                               dialect().quotedList(rows.view.namesOf(rows.view.allColumns())) + ")",
                           [&text] { return text.next(); });
    m_mayLoad = loaded.has_value();
    requireChanged(loaded.value_or(rows.rows.size()), rows.rows.size());
    return m_mayLoad;
}

void MysqlDatabase::insertAll(const Rows& rows)
{
    const TableView& view = rows.view;
    requireChoices(rows);
    if (loadAll(rows)) {
        return;
    }
    const auto tuple = [&](Row row, std::string& sql) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            sql.append(at == 0 ? "(" : ",").append(dialect().literal(row[at], view.columns[at].type));
        }
        sql += ")";
    };
    inMessages(rows.rows,
               "INSERT INTO " + rows.table + " (" + dialect().quotedList(view.namesOf(view.allColumns())) + ") VALUES ",
               ",", m_statementBytes, tuple, [&](const std::string& sql, std::span<const Row> sent) {
                   requireChanged(m_connection->change(sql).front(), sent.size());
               });
}

/// A statement costs the server five times as much as a row in it. But only with a unique key does its count prove
/// that each of several rows was hit once.
void MysqlDatabase::changeEachOnce(const Rows& rows, const Statement& statement)
{
    using Group = std::span<const Row>;
    constexpr std::size_t RowsPerStatement = 50;
    const auto part = [&](Group group, std::string& sql) {
        std::vector<std::string> conditions;
        std::ranges::transform(group, std::back_inserter(conditions),
                               [&](Row row) { return hasKeyOf(rows.view, row); });
        sql += statement(group, conditions) + " WHERE " + joined(conditions, " OR ");
    };
    // A DELETE cannot be held to an index. A single key is looked up whatever the server takes the table's size for.
    const auto usesIndex = [&](Group group) {
        std::string sql = "EXPLAIN ";
        part(group, sql);
        bool isRange = false;
        run(sql, [&](Row plan) { isRange = isRange || std::ranges::count(plan, "range") > 0; });
        return isRange;
    };
    std::vector<Group> groups = groupsOf(rows.rows, RowsPerStatement, m_statementBytes / 8);
    if (groups.size() < rows.rows.size() &&
        (!live(rows.view.table).isUniqueIn(rows.view.namesOf(rows.view.key)) || !usesIndex(groups.front()))) {
        groups = groupsOf(rows.rows, 1, m_statementBytes);
    }
    inMessages(std::span<const Group>(groups), "", ";", m_statementBytes, part,
               [&](const std::string& sql, std::span<const Group> sent) {
                   const std::vector<std::uint64_t> counts = m_connection->change(sql);
                   for (std::size_t at = 0; at < sent.size(); ++at) {
                       requireChanged(counts.at(at), sent[at].size());
                   }
               });
}

void MysqlDatabase::updateAll(const Rows& rows)
{
    requireChoices(rows);
    const std::vector<std::size_t> columns = rows.view.updatedColumns();
    changeEachOnce(rows, [&](std::span<const Row> group, const std::vector<std::string>& conditions) {
        std::vector<std::string> settings;
        for (const std::size_t at : columns) {
            const Column& column = rows.view.columns[at];
            std::string& sql = settings.emplace_back(dialect().quoted(column.name) + " = CASE");
            for (std::size_t row = 0; row < group.size(); ++row) {
                sql.append(" WHEN ").append(conditions[row]).append(" THEN ");
                sql += dialect().literal(group[row][at], column.type);
            }
            sql += " END";
        }
        return "UPDATE " + keyedTable(rows) + " SET " + joined(settings, ", ");
    });
}

void MysqlDatabase::deleteAll(const Rows& rows)
{
    changeEachOnce(rows, [&](auto, const auto&) { return "DELETE FROM " + rows.table; });
}

/// LOCK TABLES would commit.
void MysqlDatabase::lockRows(const std::string& table)
{
    run("SELECT count(*) FROM " + dialect().tableName(live(table)) + " FOR UPDATE");
}

bool MysqlDatabase::removeAll(const std::string& table, std::uint64_t count)
{
    return m_connection->change("DELETE FROM " + dialect().tableName(live(table))).front() == count;
}

} // namespace arcferry
