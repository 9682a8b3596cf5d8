#include "core/database/oracle/PendingWrites.h"

#include "core/base/Masking.h"
#include "core/base/Text.h"
#include "core/database/oracle/OracleSql.h"
#include "core/database/sqlite/SqliteCursors.h"

namespace arcferry::oracle {

namespace {

/// SQLite would take two of Oracle's names for one if they differ only in their letter case.
std::string scratchName(const TableInfo& table, const TableView& view, std::size_t column)
{
    return "c" + std::to_string(table.column(view.columns[column].name) - table.columns.data());
}

std::string scratchNames(const TableInfo& table, const TableView& view, std::span<const std::size_t> columns,
                         const char* after = "", const char* joint = ",")
{
    return listOf(columns, [&](std::size_t column) { return scratchName(table, view, column) + after; }, joint);
}

/// As Oracle would give them back.
std::vector<Cell> asStored(const TableView& view, Row row, TextBuffer& buffer)
{
    std::vector<Cell> cells = respelt(view, row, buffer);
    std::ranges::replace(cells, Cell(""), Cell());
    return cells;
}

} // namespace

PendingWrites::PendingWrites() : m_scratch({}, true, {})
{
    m_scratch.run("PRAGMA cache_size = -32768");
    m_scratch.run("CREATE TABLE line (number INTEGER PRIMARY KEY, fields, key, file, file_line)");
    m_scratch.run("BEGIN");
    mark();
}

void PendingWrites::mark()
{
    m_scratch.run("SAVEPOINT mark");
    m_marked = m_steps;
}

void PendingWrites::rollBackToMark()
{
    m_scratch.run("ROLLBACK TO mark");
    m_steps = m_marked;
    m_defined.clear();
    ++m_revision;
}

void PendingWrites::open(Step step, bool mayMerge)
{
    const auto nature = [](const Step& of) {
        return std::tuple(of.kind, of.table, of.view.namesOf(of.view.allColumns()), of.view.key, of.expectsNewKeys);
    };
    if (mayMerge && step.isStaged() && !m_steps.empty() && nature(m_steps.back()) == nature(step)) {
        return;
    }
    step.last = m_steps.empty() ? 0 : m_steps.back().last;
    step.first = step.last + 1;
    step.widths.resize(step.view.columns.size());
    m_steps.push_back(std::move(step));
    ++m_revision;
}

void PendingWrites::addLine(Row row, const Place& place)
{
    Step& step = m_steps.back();
    std::string fields;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string_view text = row[column].value_or("");
        fields.append(text.empty() ? "" : enclosed(text, '"')).push_back(',');
        step.widths[column] = std::max(step.widths[column], text.size());
        if (step.isInline) {
            step.inlineRow.emplace_back(text);
        }
    }
    m_scratch.run("INSERT INTO line VALUES (?, ?, ?, ?, ?)",
                  {std::to_string(++step.last), fields, cellsText(row, step.view.key),
                   place.file.empty() ? step.view.table : place.file, std::to_string(place.line)});
    ++m_revision;
}

void PendingWrites::readLines(const Step& step, const std::function<void(std::string_view, std::string_view)>& visit)
{
    m_scratch.run("SELECT number, fields FROM line WHERE number BETWEEN ? AND ? ORDER BY number",
                  {std::to_string(step.first), std::to_string(step.last)},
                  [&](Row row) { visit(row[0].value_or(""), row[1].value_or("")); });
}

Fault PendingWrites::refusalOf(std::int64_t line, const std::string& reason)
{
    Fault fault{.code = FaultCode::RowRejected, .details = {reason}};
    m_scratch.run("SELECT key, file, file_line FROM line WHERE number = ?", {std::to_string(line)}, [&](Row row) {
        fault.file = row[1].value_or("");
        fault.line = toQString(row[2].value_or("")).toLongLong();
        fault.value = row[0].value_or("");
    });
    // Whether the key is an ID number is not known here, and the line finds the row anyway.
    fault.value = masked({.value = fault.value, .sensitive = fault.line != 0}).value;
    return fault;
}

void PendingWrites::prepareOnce(const std::string& definition)
{
    if (m_defined.insert(definition).second) {
        m_scratch.run(definition);
    }
}

std::string PendingWrites::rowsOf(const TableInfo& table)
{
    const std::string name = "t" + QByteArray::fromStdString(exact(table)).toHex().toStdString();
    if (m_defined.insert(name).second) {
        m_touched.insert(exact(table));
        std::string columns;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            columns += ", c" + std::to_string(column);
        }
        m_scratch.run("CREATE TABLE IF NOT EXISTS " + name + " (own INTEGER PRIMARY KEY, stored, gone" + columns + ")");
        m_scratch.run("CREATE INDEX IF NOT EXISTS " + name + "s ON " + name + " (stored) WHERE stored IS NOT NULL");
    }
    return name;
}

bool PendingWrites::touches(const TableInfo& table) const
{
    return m_touched.contains(exact(table));
}

bool PendingWrites::hides(const TableInfo& table, std::string_view rowId)
{
    // The stored row "*" stands for all.
    return m_scratch
        .value("SELECT 1 FROM " + rowsOf(table) + " WHERE stored = ?1 UNION ALL SELECT 1 FROM " + rowsOf(table) +
                   " WHERE stored = '*'",
               {rowId})
        .has_value();
}

std::string PendingWrites::adopt(const TableInfo& table, const TableView& view, const std::string& rowId, Row stored)
{
    insert(table, view, {&stored, 1});
    const std::string own = m_scratch.value("SELECT last_insert_rowid()").value_or("");
    m_scratch.run("UPDATE " + rowsOf(table) + " SET stored = ? WHERE own = ?", {rowId, own});
    return own;
}

void PendingWrites::insert(const TableInfo& table, const TableView& view, std::span<const Row> rows)
{
    const std::string sql = "INSERT INTO " + rowsOf(table) + " (" + scratchNames(table, view, view.allColumns()) +
                            ") VALUES (" + joined(std::vector<std::string>(view.columns.size(), "?"), ",") + ")";
    TextBuffer buffer;
    std::ranges::for_each(rows, [&](Row row) { m_scratch.run(sql, asStored(view, row, buffer)); });
}

void PendingWrites::update(const TableInfo& table, const TableView& view, const std::string& own, Row row)
{
    TextBuffer buffer;
    std::vector<Cell> values = asStored(view, row, buffer);
    values.emplace_back(own);
    m_scratch.run("UPDATE " + rowsOf(table) + " SET " + scratchNames(table, view, view.allColumns(), " = ?") +
                      " WHERE own = ?",
                  values);
}

void PendingWrites::remove(const TableInfo& table, const std::string& own)
{
    m_scratch.run("UPDATE " + rowsOf(table) + " SET gone = 1 WHERE own = ?", {own});
}

void PendingWrites::removeAll(const TableInfo& table)
{
    m_scratch.run("DELETE FROM " + rowsOf(table));
    m_scratch.run("INSERT INTO " + rowsOf(table) + " (stored, gone) VALUES ('*', 1)");
}

void PendingWrites::find(const TableInfo& table, const TableView& view, std::span<const Row> probes, const Visit& visit)
{
    const std::string rows = rowsOf(table);
    const std::string key = scratchNames(table, view, view.key);
    prepareOnce("CREATE INDEX IF NOT EXISTS " + quotedName(rows + key) + " ON " + rows + " (" + key + ")");
    const std::string sql = "SELECT own, " + scratchNames(table, view, view.allColumns()) + " FROM " + rows +
                            " WHERE gone IS NULL AND " + scratchNames(table, view, view.key, " = ?", " AND");
    TextBuffer buffer;
    std::vector<Cell> values;
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        values.clear();
        for (const std::size_t column : view.key) {
            values.push_back(view.columns[column].type.respelt(probes[probe][column], buffer));
        }
        m_scratch.run(sql, values,
                      [&](Row row) { visit(probe, {.own = std::string(row[0].value_or(""))}, row.subspan(1)); });
    }
}

std::unique_ptr<Cursor> PendingWrites::read(const TableInfo& table, const TableView& view)
{
    return plainCursor(m_scratch,
                       "SELECT " + scratchNames(table, view, view.allColumns()) + " FROM " + rowsOf(table) +
                           " WHERE gone IS NULL",
                       {}, {});
}

} // namespace arcferry::oracle
