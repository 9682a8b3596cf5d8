#include "core/database/SqlDialect.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"

namespace arcferry {

std::string enclosed(std::string_view text, char mark)
{
    std::string sql(1, mark);
    for (const char c : text) {
        sql.append(c == mark ? 2 : 1, c);
    }
    return sql + mark;
}

std::string SqlDialect::quoted(std::string_view name) const
{
    return enclosed(name, '"');
}

std::string SqlDialect::quotedList(const std::vector<std::string>& names) const
{
    std::vector<std::string> parts;
    std::ranges::transform(names, std::back_inserter(parts), [this](const std::string& name) { return quoted(name); });
    return joined(parts, ", ");
}

std::string SqlDialect::tableName(const TableInfo& table) const
{
    return (table.schema.empty() ? "" : quoted(table.schema) + ".") + quoted(table.name);
}

std::string SqlDialect::literal(const Cell& cell, const ColumnType& type) const
{
    if (!cell) {
        return "NULL";
    }
    return type.isNumber() && isPlainNumber(*cell)
               ? std::string(*cell)
               : (type.form == ColumnType::Form::Bytes ? "x" : "") + enclosed(*cell, '\'');
}

std::string SqlDialect::typeOf(const TableInfo& table, const Column& column) const
{
    return column.declaration.empty() ? typeName(column.type, table.hasKeyOn(column.name)) : column.declaration;
}

std::string SqlDialect::columnDefinition(const TableInfo& table, const Column& column) const
{
    return quoted(column.name) + " " + typeOf(table, column) +
           (column.defaultSql.empty() ? "" : " DEFAULT " + column.defaultSql) + (column.required ? " NOT NULL" : "");
}

std::string SqlDialect::foreignKeyClause(const ForeignKey& key) const
{
    return "FOREIGN KEY (" + quotedList(key.columns) + ") REFERENCES " + quoted(key.parent) + " (" +
           quotedList(key.parentColumns) + ")" + (key.onDelete.empty() ? "" : " ON DELETE " + key.onDelete);
}

std::string SqlDialect::derivedName(const std::string& stem, const std::string& suffix) const
{
    constexpr std::size_t DigestDigits = 6;
    if (stem.size() + suffix.size() <= longestName()) {
        return stem + suffix;
    }
    std::size_t kept = longestName() - suffix.size() - DigestDigits - 1;
    while (isContinuationByte(stem[kept])) {
        --kept;
    }
    return stem.substr(0, kept) + "_" + Sha256::of(stem).substr(0, DigestDigits) + suffix;
}

std::string SqlDialect::indexName(const TableInfo& table, const Index& index) const
{
    // Table "a" with column "b_c" must not take the name that table "a_b" needs for its column "c".
    const std::string digest = Sha256::of(quoted(table.name) + quotedList(index.columns)).substr(0, 4);
    return derivedName(table.name + "_" + joined(index.columns, "_"), (index.isUnique() ? "_u" : "_i") + digest);
}

Statements SqlDialect::createTable(const TableDesign& design) const
{
    TableInfo table = design.table;
    if (!design.timeColumn.empty()) {
        table.columns.push_back({design.timeColumn, {.kind = ColumnType::Kind::Timestamp}, true, {}, now()});
    }
    if (!design.userColumn.empty()) {
        table.columns.push_back({design.userColumn, {.length = 60}, true, {}, "'arcferry'"});
    }
    std::vector<std::string> parts;
    if (!design.idColumn.empty()) {
        parts.push_back(quoted(design.idColumn) + " " + idDeclaration());
    }
    for (const Column& column : table.columns) {
        parts.push_back(columnDefinition(table, column));
    }
    Statements statements(1);
    for (const Index& index : table.indexes) {
        if (index.isUnique()) {
            parts.push_back((index.use == Index::Use::Primary ? "PRIMARY KEY (" : "UNIQUE (") +
                            quotedList(index.columns) + ")");
        } else {
            std::ranges::move(addIndex(table, index), std::back_inserter(statements));
        }
    }
    for (const ForeignKey& key : table.foreignKeys) {
        parts.push_back(foreignKeyClause(key));
    }
    statements.front() =
        "CREATE TABLE " + tableName(table) + " (\n    " + joined(parts, ",\n    ") + "\n)" + tableOptions();
    return statements;
}

std::string SqlDialect::script(const Statements& statements) const
{
    return statements.empty() ? "" : joined(statements, ";\n") + ";";
}

std::string SqlDialect::firstRowOf(const TableInfo& table) const
{
    return "SELECT 1 AS " + quoted("one") + " FROM " + tableName(table) +
           (engine() == Engine::Oracle ? " WHERE ROWNUM = 1" : " LIMIT 1");
}

Statements SqlDialect::dropTable(const TableInfo& table) const
{
    return {"DROP TABLE " + tableName(table)};
}

Statements SqlDialect::addIndex(const TableInfo& table, const Index& index) const
{
    const std::string columns = " (" + quotedList(index.columns) + ")";
    if (index.use == Index::Use::Primary) {
        return {"ALTER TABLE " + tableName(table) + " ADD PRIMARY KEY" + columns};
    }
    return {(index.isUnique() ? "CREATE UNIQUE INDEX " : "CREATE INDEX ") + quoted(indexName(table, index)) + " ON " +
            tableName(table) + columns};
}

Statements SqlDialect::addForeignKey(const TableInfo& table, const ForeignKey& key) const
{
    return {"ALTER TABLE " + tableName(table) + " ADD " + foreignKeyClause(key)};
}

Statements SqlDialect::addColumn(const TableInfo& table, const Column& column) const
{
    return {"ALTER TABLE " + tableName(table) + " ADD " + columnDefinition(table, column)};
}

} // namespace arcferry
