#include "core/base/Text.h"
#include "core/database/sqlite/SqliteDatabase.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

/// What a column really keeps. SQLite goes by words in the declaration, and turns "000417" into 417 unless it finds
/// one that means text.
ColumnType storedType(std::string_view declaration)
{
    std::string words = lowerAscii(declaration);
    const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    const bool keepsText = !has("int") && (has("char") || has("clob") || has("text") || has("blob") || words.empty());
    const bool floating = !keepsText && !has("int") && (has("real") || has("floa") || has("doub"));
    ColumnType fallback{.kind = keepsText ? ColumnType::Kind::Text : ColumnType::Kind::Number};
    if (has("int") && !has("point") && !has("interval")) {
        fallback = ColumnType::integer();
    } else if (has("blob") || has("binary")) {
        fallback = {.form = ColumnType::Form::Bytes};
    }
    if (words.ends_with("_text") && !has("numeric")) {
        words.resize(words.rfind('_'));
    }
    ColumnType type = ColumnType::parse(words).value_or(fallback);
    type.binary = type.isNumber() && !keepsText;
    type.floating = floating;
    type.form = words == "numeric_text" ? ColumnType::Form::Unbounded : type.form;
    return type;
}

} // namespace

std::vector<std::string> SqliteDatabase::namesOfType(std::string_view type)
{
    std::vector<std::string> names;
    m_connection.run(
        R"(SELECT name FROM pragma_table_list WHERE schema = 'main' AND name NOT LIKE 'sqlite\_%' ESCAPE '\'
                        AND replace(type, 'virtual', 'view') = ? ORDER BY name)",
        {type}, [&](Row row) { names.push_back(owned(row[0])); });
    return names;
}

std::optional<TableInfo> SqliteDatabase::readSchema(const std::string& table)
{
    TableInfo info;
    m_connection.run(R"(SELECT name, type, sql FROM sqlite_schema WHERE tbl_name = ? COLLATE NOCASE AND sql IS NOT NULL
                        ORDER BY type NOT IN ('table', 'view'))",
                     {table}, [&](Row row) {
                         info.name = info.definition.empty() ? owned(row[0]) : info.name;
                         info.definition.push_back(owned(row[2]));
                         if (row[1] == "trigger") {
                             info.extras.push_back("trigger " + owned(row[0]));
                         }
                     });
    if (info.definition.empty()) {
        return std::nullopt;
    }
    if (m_connection.value("SELECT 1 WHERE ?1 LIKE '% CHECK (%' OR ?1 LIKE '% CHECK(%'", {info.definition.front()})) {
        info.extras.emplace_back("check");
    }
    std::map<std::string, std::string> key;
    m_connection.run(
        R"(SELECT name, iif(type = 'ANY' AND (SELECT strict FROM pragma_table_list(?1)), '', type),
                  "notnull", dflt_value, hidden, iif(pk, format('%04d', pk), NULL)
           FROM pragma_table_xinfo(?1) WHERE hidden <> 1)",
        {table}, [&](Row row) {
            info.columns.push_back({owned(row[0]), storedType(row[1].value_or("")), row[2] == "1", owned(row[1]),
                                    owned(row[3]), row[4] != "0"});
            if (row[5]) {
                key[owned(row[5])] = owned(row[0]);
            }
        });
    if (!key.empty()) {
        Index& primary = info.indexes.emplace_back(Index{.use = Index::Use::Primary});
        std::ranges::transform(key, std::back_inserter(primary.columns), [](const auto& part) { return part.second; });
        if (key.size() == 1 && sameIgnoringCase(info.column(primary.columns.front())->declaration, "integer")) {
            info.generated = primary.columns;
        }
    }
    readIndexesOf(info);
    info.foreignKeys = foreignKeysWhere("m.name = ?1", info.name);
    return info;
}

void SqliteDatabase::readIndexesOf(TableInfo& table)
{
    std::vector<std::array<std::string, 4>> listed;
    m_connection.run(R"(SELECT name, "unique", partial, (SELECT sql FROM sqlite_schema s WHERE s.name = l.name)
                        FROM pragma_index_list(?) l WHERE origin <> 'pk' ORDER BY seq DESC)",
                     {table.name}, [&](Row row) { std::ranges::transform(row, listed.emplace_back().begin(), owned); });
    for (const auto& [name, unique, partial, sql] : listed) {
        Index index{.use = unique == "1" ? Index::Use::Unique : Index::Use::Plain};
        m_connection.run("SELECT name FROM pragma_index_info(?)", {name},
                         [&](Row row) { index.columns.push_back(owned(row[0])); });
        if (!table.generated.empty() &&
            sql.find("(" + quotedName(table.generated.front()).append(StretchOfRow) + ",") != std::string::npos) {
            index = {{index.columns.begin() + 1, index.columns.end()}, Index::Use::Search};
        }
        if (partial == "1" || std::ranges::count(index.columns, "") > 0) {
            table.extras.push_back("index " + name);
        } else {
            table.indexes.push_back(std::move(index));
        }
    }
}

std::vector<ForeignKey> SqliteDatabase::foreignKeysWhere(const std::string& condition, const std::string& table)
{
    std::vector<ForeignKey> keys;
    m_connection.run(
        R"(SELECT k.seq, m.name, k."from", k."table",
               coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)),
               iif(k.on_delete IN ('NO ACTION', 'RESTRICT'), '', k.on_delete) AS acts
           FROM sqlite_schema AS m, pragma_foreign_key_list(m.name) AS k
           WHERE m.type = 'table' AND )" +
            condition + " ORDER BY m.name, k.id DESC, k.seq",
        {table}, [&](Row row) {
            if (row[0] == "0") {
                keys.push_back({.table = owned(row[1]), .parent = owned(row[3]), .onDelete = owned(row[5])});
            }
            keys.back().columns.push_back(owned(row[2]));
            keys.back().parentColumns.push_back(owned(row[4]));
        });
    return keys;
}

std::vector<ForeignKey> SqliteDatabase::cascadesFrom(const TableInfo& table)
{
    return foreignKeysWhere(R"(k."table" = ?1 COLLATE NOCASE AND acts <> '')", table.name);
}

void SqliteDatabase::runDefinitions(const Statements& statements)
{
    // A table that is made anew must neither take the references to it along, nor cascade when the old one goes.
    m_connection.run("PRAGMA foreign_keys = OFF");
    m_connection.run("PRAGMA legacy_alter_table = ON");
    const auto restore = qScopeGuard([this] {
        rollBack();
        std::ignore = attempt([this] { m_connection.run("PRAGMA foreign_keys = ON"); });
    });
    begin();
    std::ranges::for_each(statements, [this](const std::string& sql) { m_connection.run(sql); });
    commit();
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
    for (const Column& column : live(view.table).columns) {
        std::string value = view.position(column.name) ? "" : lowerAscii(column.defaultSql);
        std::erase(value, ' ');
        if (value == "datetime('now','localtime')" || value == "datetime('now')" || value == "current_timestamp") {
            clocks.emplace_back(column.name, m_connection.value("SELECT " + value).value_or(""));
        } else if (value.find('(') != std::string::npos) {
            plain = false;
        }
    }
    return plain ? std::optional(clocks) : std::nullopt;
}

} // namespace arcferry
