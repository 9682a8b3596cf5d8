#include "core/base/Text.h"
#include "core/database/sqlite/SqliteDatabase.h"

namespace arcferry {

namespace {

/// What a column really keeps. SQLite goes by words in the declaration, and turns "000417" into 417 unless it finds
/// one that means text.
ColumnType storedType(std::string_view declaration)
{
    const std::string words = lowerAscii(declaration);
    const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    const bool keepsText = !has("int") && (has("char") || has("clob") || has("text") || has("blob") || words.empty());
    const ColumnType fallback{.kind = keepsText ? ColumnType::Kind::Text : ColumnType::Kind::Number};
    ColumnType type = ColumnType::parse(declaration).value_or(fallback);
    type.binary = type.isNumber() && !keepsText;
    type.floating = type.binary && !has("int") && (has("real") || has("floa") || has("doub"));
    return type;
}

std::string declarationOf(const ColumnType& type)
{
    const std::string name = type.toString();
    if (name.starts_with("numeric")) {
        // A numeric column would keep money as a double, with 15 digits.
        return "numeric_text" + name.substr(std::string_view("numeric").size());
    }
    return type.length && !type.isDate() ? "varchar(" + std::to_string(*type.length) + ")" : name;
}

} // namespace

std::optional<TableInfo> SqliteDatabase::describe(const std::string& table)
{
    TableInfo info;
    m_connection.run(R"(SELECT name, type, "notnull", pk = 1 AND lower(type) = 'integer' FROM pragma_table_info(?))",
                     {table}, [&](Row row) {
                         info.columns.push_back(
                             {std::string(row[0].value_or("")), storedType(row[1].value_or("")), row[2] == "1"});
                         if (row[3] == "1") {
                             info.generated.push_back(info.columns.back().name);
                         }
                     });
    m_connection.run(R"(SELECT name FROM pragma_index_info(
                            (SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial ORDER BY seq DESC)))",
                     {table}, [&](Row row) { info.uniqueKey.emplace_back(row[0].value_or("")); });
    m_connection.run(R"(SELECT DISTINCT "table" FROM pragma_foreign_key_list(?))", {table},
                     [&](Row row) { info.parents.emplace_back(row[0].value_or("")); });
    return info.columns.empty() ? std::nullopt : std::optional(std::move(info));
}

/// Nothing if rows should go into the table one by one. Many in one statement are faster, unless SQLite keeps a journal
/// for each statement, and then they take twice as long. It does so for triggers, foreign keys and any function call,
/// even that of a default; so a default that only reads the clock is read here, once for the batch.
std::optional<SqliteDatabase::ClockDefaults> SqliteDatabase::bulkDefaults(const TableView& view)
{
    bool plain = !m_connection.value(R"(SELECT 1 FROM sqlite_schema WHERE tbl_name = ? COLLATE NOCASE
                                        AND (type = 'trigger' OR sql LIKE '%REFERENCES%' OR sql LIKE '%CHECK%(%'))",
                                     {view.table});
    ClockDefaults clocks;
    m_connection.run(
        "SELECT name, lower(replace(dflt_value, ' ', '')) FROM pragma_table_info(?)", {view.table}, [&](Row row) {
            const std::string name(row[0].value_or(""));
            const std::string value(view.position(name) ? "" : row[1].value_or(""));
            if (value == "datetime('now','localtime')" || value == "datetime('now')" || value == "current_timestamp") {
                clocks.emplace_back(name, m_connection.value("SELECT " + value).value_or(""));
            } else if (value.find('(') != std::string::npos) {
                plain = false;
            }
        });
    return plain ? std::optional(clocks) : std::nullopt;
}

/// Conditions that keep a DELETE from cascading into rows of other tables, which are somebody else's work.
std::string SqliteDatabase::cascadeGuards(const std::string& table)
{
    std::string guards;
    m_connection.run(R"(SELECT format(' AND NOT EXISTS (SELECT 1 FROM "%w" AS child WHERE %s)', m.name,
                            group_concat(format('child."%w" = "%w"."%w"', k."from", ?1,
                                coalesce(k."to", (SELECT name FROM pragma_table_info(?1) WHERE pk = k.seq + 1))), ' AND '))
                        FROM sqlite_schema AS m, pragma_foreign_key_list(m.name) AS k
                        WHERE m.type = 'table' AND k."table" = ?1 COLLATE NOCASE
                            AND k.on_delete NOT IN ('NO ACTION', 'RESTRICT')
                        GROUP BY m.name, k.id)",
                     {table}, [&](Row row) { guards += row[0].value_or(""); });
    return guards;
}

void SqliteDatabase::createTable(const TableDesign& design)
{
    const TableView& view = design.view;
    std::vector<std::string> parts;
    const auto addColumn = [&](const std::string& name, const std::string& declaration) {
        if (!name.empty()) {
            parts.push_back(quotedName(name) + " " + declaration);
        }
    };
    addColumn(design.idColumn, "integer PRIMARY KEY");
    for (const Column& column : view.columns) {
        addColumn(column.name, declarationOf(column.type) + (column.required ? " NOT NULL" : ""));
    }
    addColumn(design.timeColumn, "timestamp NOT NULL DEFAULT (datetime('now', 'localtime'))");
    addColumn(design.userColumn, "varchar(60) NOT NULL DEFAULT 'arcferry'");
    std::vector<std::string> key;
    for (const std::size_t column : view.key) {
        key.push_back(quotedName(view.columns[column].name));
    }
    parts.push_back("UNIQUE (" + joined(key, ", ") + ")");
    m_connection.run("CREATE TABLE " + quotedName(view.table) + " (\n    " + joined(parts, ",\n    ") + "\n)");
    for (const std::size_t column : design.indexed) {
        const std::string& name = view.columns[column].name;
        m_connection.run("CREATE INDEX " + quotedName(view.table + "_" + name) + " ON " + quotedName(view.table) +
                         " (" + quotedName(name) + ")");
    }
}

} // namespace arcferry
