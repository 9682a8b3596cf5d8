#include "core/base/Text.h"
#include "core/database/mysql/MysqlDatabase.h"

#include <QObject>

// What MySQL's information_schema says of tables and rights.
namespace arcferry {

namespace {

using Form = ColumnType::Form;

std::string text(std::string_view value)
{
    return mysqlDialect().literal(value, {});
}

std::optional<int> numberIn(const Cell& cell)
{
    bool fits = false;
    const int number = toQString(cell.value_or("")).toInt(&fits);
    return fits ? std::optional(number) : std::nullopt;
}

/// An unsigned integer takes the next wider signed one.
std::optional<ColumnType> integerNamed(const std::string& name, const std::string& declaration)
{
    static const std::map<std::string, int> bits{{"tinyint", 8}, {"smallint", 16}, {"year", 16}, {"mediumint", 24},
                                                 {"int", 32},    {"bigint", 64},   {"bit", 65}};
    if (!bits.contains(name)) {
        return std::nullopt;
    }
    const int needed = bits.at(name) + (declaration.find("unsigned") == std::string::npos ? 0 : 1);
    return declaration == "bit(1)" ? ColumnType::parse("boolean")
           : needed > 64           ? ColumnType::parse("numeric(20)")
                                   : ColumnType::integer(needed <= 16   ? 2
                                                         : needed <= 32 ? 4
                                                                        : 8);
}

ColumnType typeNamed(const std::string& name, const std::string& declaration, std::optional<int> length)
{
    static const std::map<std::string, std::string> spellings{{"float", "single"}, {"double", "double"},
                                                              {"json", "json"},    {"uuid", "uuid"},
                                                              {"time", "time"},    {"date", "date"}};
    const std::size_t open = declaration.find('(');
    const std::string size =
        open == std::string::npos ? "" : declaration.substr(open, declaration.find(')') - open + 1);
    std::optional<ColumnType> type = integerNamed(name, declaration);
    if (name == "datetime" || name == "timestamp") {
        type = ColumnType::parse((name == "datetime" ? name : "timestamptz") + (size.empty() ? "(0)" : size));
    } else if (name == "decimal" || spellings.contains(name)) {
        type = ColumnType::parse(name == "decimal" ? name + size : spellings.at(name));
    } else if (name.ends_with("char") || name == "enum" || name == "set") {
        type = {.length = length, .form = name == "char" ? Form::Padded : Form::Plain};
    } else if (name.ends_with("text")) {
        type = {.length = length, .lengthInBytes = length.has_value()};
    } else if (name.ends_with("blob") || name.ends_with("binary") || name.starts_with("geom") ||
               name.ends_with("point") || name.ends_with("polygon") || name.ends_with("linestring")) {
        type = {.length = length, .form = Form::Bytes};
    }
    return type.value_or(ColumnType{.form = Form::Foreign});
}

std::string tablesOfType(const std::string& condition)
{
    return "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type " +
           condition + " ORDER BY BINARY table_name";
}

} // namespace

std::vector<std::string> MysqlDatabase::tables()
{
    return values(tablesOfType("IN ('BASE TABLE', 'SYSTEM VERSIONED')"));
}

std::vector<std::string> MysqlDatabase::views()
{
    return values(tablesOfType("= 'VIEW'"));
}

/// With constants for both names, the server opens only that table's files.
std::string MysqlDatabase::isTable(const TableInfo& table, const std::string& prefix) const
{
    return prefix + "table_schema = " + text(table.schema.empty() ? m_url.database : table.schema) + " AND " + prefix +
           "table_name = " + text(table.name);
}

std::optional<TableInfo> MysqlDatabase::readSchema(const std::string& table)
{
    std::optional<TableInfo> info;
    const auto look = [&](const std::string& condition) {
        run("SELECT table_name, IF(e.transactions = 'YES', '', COALESCE(t.engine, 'VIEW')), table_schema FROM "
            "information_schema.tables t "
            "LEFT JOIN information_schema.engines e ON e.engine = t.engine WHERE " +
                condition + " LIMIT 1",
            [&](Row row) {
                info = {.name = owned(row[0]),
                        .unsafe = owned(row[1]),
                        .schema = row[2] == m_url.database ? "" : owned(row[2])};
            });
    };
    const auto lookLoosely = [&] {
        look("table_schema = DATABASE() AND LOWER(table_name) = BINARY LOWER(" + text(table) + ")");
    };
    // A name with a character that no name can have is an error to the server.
    tryOut([&] {
        look(isTable({.name = table}));
        if (!info) {
            lookLoosely();
        }
        if (const std::size_t dot = table.find('.'); !info && dot != std::string::npos && dot > 0) {
            look(isTable({.name = table.substr(dot + 1), .schema = table.substr(0, dot)}));
        }
    });
    if (!info) {
        return std::nullopt;
    }
    readColumnsOf(*info);
    readIndexesOf(*info);
    const std::string schema = text(info->schema.empty() ? m_url.database : info->schema);
    const std::string ofTable = "constraint_schema = " + schema + " AND table_name = " + text(info->name);
    info->foreignKeys = foreignKeysWhere(isTable(*info) + " AND referenced_table_schema = table_schema", ofTable);
    run("SELECT CONCAT('trigger ', trigger_name) FROM information_schema.triggers WHERE event_object_schema = " +
            schema + " AND event_object_table = " + text(info->name) +
            " UNION ALL SELECT CONCAT('check ', constraint_name) "
            "FROM information_schema.table_constraints WHERE constraint_type = 'CHECK' AND " +
            isTable(*info),
        [&](Row row) { info->extras.push_back(owned(row[0])); });
    if (m_isMariadb &&
        std::ranges::any_of(info->extras, [](const std::string& extra) { return extra.starts_with("check"); })) {
        run("SELECT constraint_name, check_clause FROM information_schema.check_constraints WHERE level = 'Column' "
            "AND " +
                ofTable,
            [&](Row row) {
                if (const auto column = std::ranges::find(info->columns, owned(row[0]), &Column::name);
                    column != info->columns.end()) {
                    column->clauses += " CHECK (" + owned(row[1]) + ")";
                }
            });
    }
    return info;
}

void MysqlDatabase::readColumnsOf(TableInfo& table)
{
    run("SELECT column_name, data_type, column_type, character_maximum_length, is_nullable, column_default, extra, "
        "collation_name, column_comment FROM information_schema.columns WHERE " +
            isTable(table) + " ORDER BY ordinal_position",
        [&](Row row) {
            const std::string extra = lowerAscii(row[6].value_or(""));
            table.columns.push_back({owned(row[0]), typeNamed(owned(row[1]), owned(row[2]), numberIn(row[3])),
                                     row[4] == "NO", owned(row[2]) + (row[7] ? " COLLATE " + owned(row[7]) : ""),
                                     row[5] == "NULL" ? "" : owned(row[5]),
                                     extra.find(" generated") != std::string::npos});
            Column& column = table.columns.back();
            // MySQL gives a default's value where MariaDB gives its SQL.
            if (!m_isMariadb && row[5] && !extra.starts_with("default_generated")) {
                column.defaultSql = dialect().literal(row[5], column.type);
            }
            if (const std::size_t update = extra.find("on update "); update != std::string::npos) {
                column.clauses = " " + extra.substr(update);
            }
            column.clauses += owned(row[8]).empty() ? "" : " COMMENT " + text(owned(row[8]));
            if (extra.find("auto_increment") != std::string::npos) {
                table.generated.push_back(column.name);
            }
        });
}

void MysqlDatabase::readIndexesOf(TableInfo& table)
{
    struct Named {
        std::string name;
        Index index;
        bool plain = true;
    };
    std::vector<Named> indexes;
    auto& uniqueTrees = m_uniqueTrees[dialect().tableName(table)] = {};
    run("SELECT index_name, column_name, non_unique, sub_part IS NULL AND index_type IN ('BTREE', 'HASH'), "
        "index_type = 'BTREE' "
        "FROM information_schema.statistics WHERE " +
            isTable(table) + " ORDER BY index_name <> 'PRIMARY', index_name, seq_in_index",
        [&](Row row) {
            if (indexes.empty() || row[0] != indexes.back().name) {
                const auto use = row[0] == "PRIMARY" ? Index::Use::Primary
                                 : row[2] == "0"     ? Index::Use::Unique
                                                     : Index::Use::Plain;
                indexes.push_back({owned(row[0]), {.use = use}});
                if (use != Index::Use::Plain && row[4] == "1") {
                    uniqueTrees.emplace_back(owned(row[0]), owned(row[1]));
                }
            }
            indexes.back().index.columns.push_back(owned(row[1]));
            indexes.back().plain = indexes.back().plain && row[1] && row[3] == "1";
        });
    for (const Named& found : indexes) {
        found.plain ? table.indexes.push_back(found.index) : table.extras.push_back("index " + found.name);
    }
}

std::string MysqlDatabase::shownName(const Cell& schema, const Cell& table) const
{
    return (schema == m_url.database ? "" : owned(schema) + ".") + owned(table);
}

/// Two queries, since for a join of these views the server would open every table that it has. The second shows less:
/// nothing of a table that the user may only read.
std::vector<ForeignKey> MysqlDatabase::foreignKeysWhere(const std::string& keyCondition,
                                                        const std::string& ruleCondition,
                                                        const std::string& unknownRule)
{
    std::map<std::pair<std::string, std::string>, ForeignKey> keys;
    run("SELECT table_schema, table_name, constraint_name, column_name, referenced_table_name, referenced_column_name "
        "FROM information_schema.key_column_usage WHERE " +
            keyCondition + " ORDER BY ordinal_position",
        [&](Row row) {
            ForeignKey& key = keys[{shownName(row[0], row[1]), owned(row[2])}];
            key.table = shownName(row[0], row[1]);
            key.name = owned(row[2]);
            key.columns.push_back(owned(row[3]));
            key.parent = owned(row[4]);
            key.parentColumns.push_back(owned(row[5]));
            key.onDelete = unknownRule;
        });
    if (!keys.empty()) {
        run("SELECT constraint_schema, table_name, constraint_name, delete_rule "
            "FROM information_schema.referential_constraints WHERE " +
                ruleCondition,
            [&](Row row) {
                if (const auto key = keys.find({shownName(row[0], row[1]), owned(row[2])}); key != keys.end()) {
                    key->second.onDelete = row[3] == "RESTRICT" || row[3] == "NO ACTION" ? "" : owned(row[3]);
                }
            });
    }
    std::vector<ForeignKey> found;
    std::ranges::transform(keys, std::back_inserter(found), [](const auto& named) { return named.second; });
    return found;
}

std::vector<ForeignKey> MysqlDatabase::cascadesFrom(const TableInfo& table)
{
    const std::string pointsAtIt = "referenced_table_name = BINARY " + text(table.name);
    std::vector<ForeignKey> keys =
        foreignKeysWhere(isTable(table, "referenced_") + " AND " + pointsAtIt, pointsAtIt, "CASCADE");
    std::erase_if(keys, [](const ForeignKey& key) { return key.onDelete.empty(); });
    return keys;
}

std::vector<std::string> MysqlDatabase::concerns(const std::vector<std::string>& tables)
{
    std::vector<std::string> found;
    for (const std::string& table : tables) {
        // The views of rights miss those that come through roles, so each right is tried on no rows.
        const std::string name = dialect().tableName(live(table));
        const std::string column = dialect().quoted(live(table).columns.back().name);
        const std::pair<const char*, Statements> trials[]{
            {"SELECT", {"SELECT * FROM", name}},
            {"INSERT", {"INSERT INTO", name, "(", column, ") SELECT NULL FROM dual"}},
            {"UPDATE", {"UPDATE", name, "SET", column, "= DEFAULT"}},
            {"DELETE", {"DELETE FROM", name}}};
        for (const auto& trial : trials) {
            if (const auto tried = attempt([&] { run("EXPLAIN " + joined(trial.second, " ") + " WHERE FALSE"); });
                !tried && tried.error().code == FaultCode::StatementRefused) {
                found.push_back(worded(QObject::tr("The user lacks the right %1 on %2."), trial.first, table));
            }
        }
    }
    return found;
}

} // namespace arcferry
