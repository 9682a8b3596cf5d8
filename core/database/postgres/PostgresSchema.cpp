#include "core/base/Json.h"
#include "core/database/postgres/PostgresDatabase.h"

#include <QObject>

// What PostgreSQL's catalogue says of tables and rights.
namespace arcferry {

namespace {

using Form = ColumnType::Form;

std::string text(std::string_view value)
{
    return enclosed(value, '\'');
}

/// The names of the columns of `table` whose numbers are in an array, as JSON.
std::string columnNames(const std::string& table, const std::string& numbers)
{
    return "(SELECT json_agg(attname ORDER BY o) FROM unnest(" + numbers +
           ") WITH ORDINALITY AS k(n, o) JOIN pg_attribute ON attnum = n AND attrelid = " + table + ")";
}

/// As a user would name it: with its schema only if the search path does not find it.
std::string shownName(const std::string& table)
{
    return "(SELECT CASE WHEN pg_table_is_visible(r.oid) THEN '' ELSE nspname || '.' END || relname FROM pg_class r "
           "JOIN pg_namespace s ON s.oid = relnamespace WHERE r.oid = " +
           table + ")";
}

std::string foreignKeysWhere(const std::string& condition)
{
    return "SELECT json_build_object('part', 'foreign', 'table', " + shownName("conrelid") + ", 'columns', " +
           columnNames("conrelid", "conkey") + ", 'parent', " + shownName("confrelid") + ", 'parent_columns', " +
           columnNames("confrelid", "confkey") + R"(, 'on_delete', CASE confdeltype WHEN 'c' THEN 'CASCADE'
                WHEN 'n' THEN 'SET NULL' WHEN 'd' THEN 'SET DEFAULT' END)
           FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 AND )" +
           condition;
}

/// One JSON object for each column, index, foreign key and extra of the table with this number.
std::string partsOf(const std::string& table)
{
    return R"((SELECT json_build_object('part', 'column', 'name', attname, 'required', attnotnull, 'type', b.typname,
                  'cast', b.typnamespace::regnamespace || '.' || quote_ident(b.typname), 'computed', attgenerated <> '',
                  'declaration', format_type(b.oid, greatest(atttypmod, t.typtypmod)),
                  'built_in', b.typnamespace = 'pg_catalog'::regnamespace, 'identity', attidentity <> '',
                  'default', (SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE (adrelid, adnum) = (attrelid, attnum)))
               FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
                   JOIN pg_type b ON b.oid = CASE WHEN t.typtype = 'd' THEN t.typbasetype ELSE t.oid END
               WHERE attnum > 0 AND NOT attisdropped AND attrelid = )" +
           table + R"( ORDER BY attnum)
        UNION ALL (SELECT json_build_object('part', CASE WHEN indexprs IS NULL AND indpred IS NULL AND indisvalid AND
                       amname = 'btree' THEN 'columns' ELSE 'index' END, 'name', relname, 'primary', indisprimary,
                       'unique', indisunique, 'deferrable', NOT indimmediate, 'columns', )" +
           columnNames("indrelid", "(indkey::int2[])[0:indnkeyatts - 1]") + R"()
                   FROM pg_index JOIN pg_class c ON c.oid = indexrelid JOIN pg_am a ON a.oid = relam
                   WHERE indrelid = )" +
           table + R"( ORDER BY NOT indisprimary, indexrelid)
        UNION ALL )" +
           foreignKeysWhere("conrelid = " + table) + R"(
        UNION ALL SELECT json_build_object('part', 'trigger', 'name', tgname) FROM pg_trigger
                  WHERE NOT tgisinternal AND tgrelid = )" +
           table + R"(
        UNION ALL SELECT json_build_object('part', 'check', 'name', conname) FROM pg_constraint
                  WHERE contype IN ('c', 'x') AND conrelid = )" +
           table;
}

ColumnType typeNamed(const std::string& name, const std::string& declaration)
{
    static const std::map<std::string, std::string> spellings{
        {"int8", "integer"}, {"bool", "boolean"}, {"float4", "single"}, {"float8", "double"},
        {"bytea", "bytes"},  {"json", "json"},    {"jsonb", "json"},    {"uuid", "uuid"},
        {"time", "time"},    {"date", "date"},    {"text", "text"}};
    if (name == "int2" || name == "int4") {
        return ColumnType::integer(name.back() - '0');
    }
    const std::size_t open = declaration.find('(');
    const std::string size =
        open == std::string::npos ? "" : declaration.substr(open, declaration.find(')') - open + 1);
    const bool isSized = positionOf({"varchar", "bpchar", "numeric", "timestamp", "timestamptz"}, name).has_value();
    const std::string spelling = isSized                    ? (name == "bpchar" ? "char" : name) + size
                                 : spellings.contains(name) ? spellings.at(name)
                                                            : "";
    ColumnType type = ColumnType::parse(spelling).value_or(ColumnType{.form = Form::Foreign});
    type.form = name == "bpchar" ? Form::Padded : spelling == "numeric" ? Form::Unbounded : type.form;
    return type;
}

std::vector<std::string> textsOf(const QJsonValue& array)
{
    std::vector<std::string> texts;
    for (const auto& item : array.toArray()) {
        texts.push_back(textOf(item));
    }
    return texts;
}

ForeignKey foreignKeyFrom(const QJsonObject& json)
{
    return {textOf(json["table"]), textsOf(json["columns"]), textOf(json["parent"]), textsOf(json["parent_columns"]),
            textOf(json["on_delete"])};
}

/// Those that the table's defaults draw from, and the user may not.
std::string unusableSequencesOf(const std::string& table)
{
    return R"(SELECT seqrelid::regclass FROM pg_attrdef a
                  JOIN pg_depend ON classid = 'pg_attrdef'::regclass AND objid = a.oid
                  JOIN pg_sequence ON seqrelid = refobjid AND refclassid = 'pg_class'::regclass
              WHERE NOT has_sequence_privilege(seqrelid, 'USAGE, UPDATE') AND adrelid = )" +
           table + "::regclass";
}

std::string relationsOfKind(const std::string& kinds)
{
    return "SELECT relname FROM pg_class WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) "
           "AND NOT relispartition AND relkind IN (" +
           kinds + ") ORDER BY relname";
}

} // namespace

std::vector<std::string> PostgresDatabase::tables()
{
    return values(relationsOfKind("'r', 'p'"));
}

std::vector<std::string> PostgresDatabase::views()
{
    return values(relationsOfKind("'v', 'm', 'f'"));
}

std::optional<TableInfo> PostgresDatabase::readSchema(const std::string& table)
{
    std::optional<TableInfo> info;
    std::string number;
    const auto look = [&](const std::string& condition) {
        run(R"(SELECT c.oid, relname, CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE nspname END,
                   (SELECT max(CASE WHEN relkind = 'f' THEN 'FOREIGN' WHEN relpersistence = 'u' THEN 'UNLOGGED' END)
                    FROM pg_class WHERE oid = ANY (c.oid || ARRAY(SELECT relid::oid FROM pg_partition_tree(c.oid))))
               FROM pg_class c JOIN pg_namespace s ON s.oid = relnamespace
               WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND )" +
                condition + " ORDER BY relname DESC LIMIT 1",
            [&](Row row) {
                number = row[0].value_or("");
                info = {.name = std::string(row[1].value_or("")),
                        .unsafe = std::string(row[3].value_or("")),
                        .schema = std::string(row[2].value_or(""))};
            });
    };
    look("relname = " + text(table) + " AND pg_table_is_visible(c.oid)");
    if (!info) {
        look("lower(" + text(table) +
             ") IN (lower(nspname || '.' || relname), "
             "CASE WHEN pg_table_is_visible(c.oid) THEN lower(relname) END)");
    }
    if (info) {
        run(partsOf(number), [&](Row part) { addPart(*info, part); });
    }
    return info;
}

void PostgresDatabase::addPart(TableInfo& table, Row part)
{
    const QJsonObject json = parseJson(part.front().value_or(""));
    const std::string name = textOf(json["name"]);
    if (const std::string kind = textOf(json["part"]); kind == "foreign") {
        table.foreignKeys.push_back(foreignKeyFrom(json));
    } else if (kind == "columns") {
        table.indexes.push_back({textsOf(json["columns"]),
                                 json["primary"].toBool()  ? Index::Use::Primary
                                 : json["unique"].toBool() ? Index::Use::Unique
                                                           : Index::Use::Plain,
                                 json["deferrable"].toBool()});
    } else if (kind != "column") {
        table.extras.push_back(kind + " " + name);
    } else {
        const std::string declaration = textOf(json["declaration"]);
        Column& column = table.columns.emplace_back(
            Column{name, typeNamed(textOf(json["type"]), declaration), json["required"].toBool(),
                   json["built_in"].toBool() ? declaration : "", textOf(json["default"]), json["computed"].toBool()});
        column.type.lengthInBytes = column.type.length && m_connection.setting("server_encoding") == "SQL_ASCII";
        m_casts[{dialect().tableName(table), name}] = textOf(json["cast"]);
        if (json["identity"].toBool() || column.defaultSql.starts_with("nextval(")) {
            table.generated.push_back(name);
        }
    }
}

std::vector<ForeignKey> PostgresDatabase::cascadesFrom(const TableInfo& table)
{
    std::vector<ForeignKey> keys;
    run(foreignKeysWhere("confdeltype IN ('c', 'n', 'd') AND confrelid = " + text(dialect().tableName(table)) +
                         "::regclass"),
        [&](Row row) { keys.push_back(foreignKeyFrom(parseJson(row.front().value_or("")))); });
    return keys;
}

std::vector<std::string> PostgresDatabase::concerns(const std::vector<std::string>& tables)
{
    std::vector<std::string> found;
    if (values("SHOW fsync").front() == "off") {
        found.push_back(worded(QObject::tr("The server runs with fsync off, so a power cut can lose a commit.")));
    }
    for (const std::string& table : tables) {
        for (const std::string& right :
             values("SELECT r FROM unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) r WHERE NOT has_table_privilege(" +
                    text(dialect().tableName(live(table))) + ", r)")) {
            found.push_back(worded(QObject::tr("The user lacks the right %1 on %2."), right, table));
        }
        for (const std::string& sequence : values(unusableSequencesOf(text(dialect().tableName(live(table)))))) {
            found.push_back(worded(QObject::tr("The user lacks the right %1 on %2."), "USAGE", sequence));
        }
    }
    return found;
}

} // namespace arcferry
