#include "core/database/postgres/PostgresDatabase.h"

#include "core/base/Text.h"
#include "core/database/TabbedText.h"

namespace arcferry {

namespace {

using Form = ColumnType::Form;

std::string readColumns(const TableView& view)
{
    std::vector<std::string> parts;
    for (const Column& column : view.columns) {
        const std::string name = postgresDialect().quoted(column.name);
        const Form form = column.type.form;
        parts.push_back(form == Form::Bytes ? "encode(" + name + ", 'hex')"
                                            : name + (form == Form::Boolean  ? "::int"
                                                      : form == Form::Padded ? "::text"
                                                      : form == Form::Zoned  ? "::timestamp"
                                                                             : ""));
    }
    return joined(parts, ", ");
}

std::string textArray(std::span<const Row> rows, std::size_t column, const ColumnType& type)
{
    std::string array = "{";
    for (const Row& row : rows) {
        array += &row == rows.data() ? "" : ",";
        array += !row[column] ? "NULL" : type.form == Form::Bytes ? R"("\\x)" : "\"";
        for (const char c : row[column].value_or("")) {
            array.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        }
        array += row[column] ? "\"" : "";
    }
    return enclosed(array + "}", '\'') + "::text[]";
}

/// "a = p.c0, b = p.c3", for the rows that sentRows() gives.
std::string equations(const TableView& view, std::span<const std::size_t> columns, const std::string& owner,
                      std::string_view separator)
{
    std::vector<std::string> parts;
    for (const std::size_t column : columns) {
        parts.push_back(owner + postgresDialect().quoted(view.columns[column].name) + " = p.c" +
                        std::to_string(column));
    }
    return joined(parts, separator);
}

} // namespace

PostgresDatabase::PostgresDatabase(DatabaseUrl url, DatabaseOptions options)
    : m_url(std::move(url)), m_options(std::move(options)), m_connection(m_url, m_options)
{
}

std::string PostgresDatabase::version()
{
    return "PostgreSQL " + m_connection.setting("server_version");
}

void PostgresDatabase::start(const std::string& sql)
{
    if (!m_connection.isLost()) {
        const auto ran = attempt([&] { run(sql); });
        if (ran) {
            return;
        }
        if (!m_connection.isLost()) {
            throw Failure(ran.error());
        }
    }
    m_connection = PostgresConnection(m_url, m_options);
    run(sql);
}

void PostgresDatabase::begin()
{
    start("BEGIN ISOLATION LEVEL READ COMMITTED");
}

void PostgresDatabase::beginReading()
{
    // The first query takes the snapshot.
    start("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1");
}

void PostgresDatabase::prepareCommit(const Workspace& workspace)
{
    // The next packet of a dry run must find the constraints deferred again.
    run(workspace.dryRun ? "SAVEPOINT deferred; SET CONSTRAINTS ALL IMMEDIATE; ROLLBACK TO deferred; RELEASE deferred"
                         : "SET CONSTRAINTS ALL IMMEDIATE");
}

void PostgresDatabase::commit()
{
    // A transaction that has failed answers its COMMIT with "ROLLBACK", and with no error.
    if (!inTransaction() || m_connection.run("COMMIT") != "COMMIT") {
        throwTransactionEnded();
    }
}

void PostgresDatabase::rollBack() noexcept
{
    if (inTransaction()) {
        std::ignore = attempt([this] { run("ROLLBACK"); });
    }
}

void PostgresDatabase::runDefinitions(const Statements& statements)
{
    // One message is one transaction.
    start(joined(statements, ";\n"));
}

std::unique_ptr<Cursor> PostgresDatabase::read(const TableView& view, const Selection& selection)
{
    const TableView own = selection.query.empty() ? liveView(view) : view;
    return m_connection.copyOut("COPY (SELECT " + readColumns(own) + " FROM " + rowsToRead(own, selection) +
                                ") TO STDOUT");
}

/// The rows as a table p, whose column n numbers them, and whose column c3 is the view's fourth.
std::string PostgresDatabase::sentRows(const Rows& rows, std::span<const std::size_t> columns)
{
    std::vector<std::string> values;
    std::vector<std::string> arrays;
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
        const Column& own = rows.view.columns[column];
        const std::string& name = names.emplace_back("c" + std::to_string(column));
        values.push_back(name + "::" + m_casts.at({rows.table, own.name}));
        values.back() += " AS " + name;
        arrays.push_back(textArray(rows.rows, column, own.type));
    }
    return "(SELECT n, " + joined(values, ", ") + " FROM unnest(" + joined(arrays, ", ") + ") WITH ORDINALITY AS u(" +
           joined(names, ", ") + ", n)) AS p";
}

/// A time zone has hours that do not exist.
bool PostgresDatabase::mayAlter(const Column& column) const
{
    const Form form = column.type.form;
    return form == Form::Foreign || form == Form::Time || form == Form::Uuid ||
           (form == Form::Zoned && !m_options.inUtc);
}

void PostgresDatabase::fetch(const Rows& probes, const Visit& visit)
{
    const TableView& view = probes.view;
    // The planner knows nothing of the rows that this transaction has added, and would read them all for each batch.
    // OFFSET holds it to one look-up per probe.
    const bool indexed = live(view.table).isIndexedBy(view.namesOf(view.key));
    run("SELECT found.* FROM " + sentRows(probes, view.key) + ", LATERAL (SELECT " + readColumns(view) + " FROM " +
            probes.table + " AS t WHERE " + equations(view, view.key, "t.", " AND ") + (indexed ? " OFFSET 0" : "") +
            ") AS found",
        visit);
}

void PostgresDatabase::insertAll(const Rows& rows)
{
    TabbedText text(rows.view, rows.rows);
    const std::string columns = dialect().quotedList(rows.view.namesOf(rows.view.allColumns()));
    requireChanged(
        m_connection.copyIn("COPY " + rows.table + " (" + columns + ") FROM STDIN", [&text] { return text.next(); }),
        rows.rows.size());
}

void PostgresDatabase::changeEachOnce(const std::string& sql, const Rows& rows)
{
    // Left to itself, the planner reads the whole table for each batch, until the table is very large.
    const bool indexed = live(rows.view.table).isIndexedBy(rows.view.namesOf(rows.view.key));
    const auto setJoins = [indexed](const std::string& value) {
        return indexed ? "SET LOCAL enable_hashjoin TO " + value + "; SET LOCAL enable_mergejoin TO " + value + ";"
                       : "";
    };
    run(setJoins("off") + "WITH changed AS (" + sql + " WHERE " + equations(rows.view, rows.view.key, "t.", " AND ") +
            " RETURNING p.n) SELECT count(*), count(DISTINCT n) FROM changed",
        [&](Row counts) {
            for (const Cell& count : counts) {
                requireChanged(std::stoull(std::string(count.value_or("0"))), rows.rows.size());
            }
        });
    if (indexed) {
        run(setJoins("DEFAULT"));
    }
}

void PostgresDatabase::updateAll(const Rows& rows)
{
    changeEachOnce("UPDATE " + rows.table + " AS t SET " + equations(rows.view, rows.view.updatedColumns(), "", ", ") +
                       " FROM " + sentRows(rows, rows.view.allColumns()),
                   rows);
}

void PostgresDatabase::deleteAll(const Rows& rows)
{
    changeEachOnce("DELETE FROM " + rows.table + " AS t USING " + sentRows(rows, rows.view.key), rows);
}

void PostgresDatabase::lockRows(const std::string& table)
{
    run("LOCK TABLE " + dialect().tableName(live(table)) + " IN EXCLUSIVE MODE");
}

bool PostgresDatabase::removeAll(const std::string& table, std::uint64_t count)
{
    return m_connection.run("DELETE FROM " + dialect().tableName(live(table))) == "DELETE " + std::to_string(count);
}

} // namespace arcferry
