#include "core/database/oracle/Dictionary.h"

#include "core/base/Text.h"

#include <QObject>

namespace arcferry::oracle {

namespace {

using Kind = ColumnType::Kind;
using Form = ColumnType::Form;
using Texts = std::vector<std::string>;

enum ColumnFact : std::size_t { Name, Type, Bytes, Precision, Scale, Characters, Unit, Nullable, Virtual, Identity };

std::optional<int> numberIn(const std::string& text)
{
    return text.empty() ? std::nullopt : std::optional(toQString(text).section(u'.', 0, 0).toInt());
}

std::string parameter(Session& session, const std::string& name)
{
    return session.values("value", "nls_database_parameters WHERE parameter = " + textLiteral(name)).at(0);
}

void setNumberType(Column& column, const Texts& facts)
{
    column.type.kind = Kind::Number;
    // Without a scale it is a floating decimal; INTEGER has a scale but no precision.
    if (const std::optional<int> scale = numberIn(facts[Scale])) {
        const int precision = numberIn(facts[Precision]).value_or(OracleDigits);
        column.declaration = "NUMBER(" + std::to_string(precision) + "," + facts[Scale] + ")";
        column.type.precision = std::max(precision - std::min(*scale, 0), *scale);
        column.type.scale = std::max(*scale, 0);
    } else if (facts[Type] == "FLOAT") {
        column.declaration += "(" + facts[Precision] + ")";
    }
}

Column columnFrom(const Texts& facts, bool isUtf8)
{
    const std::string& type = facts[Type];
    Column column{facts[Name], {.emptyIsNull = true}, facts[Nullable] == "N", type, {}, facts[Virtual] == "YES"};
    if (type == "NUMBER" || type == "FLOAT") {
        setNumberType(column, facts);
    } else if (type == "BINARY_DOUBLE" || type == "BINARY_FLOAT") {
        column.type = ColumnType::parse(type == "BINARY_FLOAT" ? "single" : "double").value_or(column.type);
    } else if (type == "DATE" || type.starts_with("TIMESTAMP")) {
        column.type.kind = Kind::Timestamp;
        column.type.scale = std::min(numberIn(facts[Scale]).value_or(0), 6);
        column.type.form = type.ends_with("TIME ZONE") ? Form::Zoned : Form::Plain;
    } else if (positionOf({"VARCHAR2", "NVARCHAR2", "CHAR", "NCHAR"}, type)) {
        const bool inBytes = facts[Unit] != "C";
        column.type.length = numberIn(facts[inBytes ? Bytes : Characters]);
        // In another character set that is only a bound, and CharacterSet counts the bytes.
        column.type.lengthInBytes = inBytes && isUtf8;
        column.type.form = type.ends_with("CHAR") ? Form::Padded : Form::Plain;
        column.declaration += "(" + facts[inBytes ? Bytes : Characters] +
                              (type.starts_with('N') ? ")"
                               : inBytes             ? " BYTE)"
                                                     : " CHAR)");
    } else if (type == "RAW") {
        column.type.form = Form::Bytes;
        column.type.length = numberIn(facts[Bytes]);
        column.declaration += "(" + facts[Bytes] + ")";
    } else if (!type.ends_with("CLOB")) {
        column.type.form = Form::Foreign;
    }
    return column;
}

} // namespace

Dictionary::Dictionary(Session& session)
    : m_session(session), m_release(parameter(session, "NLS_RDBMS_VERSION")),
      m_characterSet(parameter(session, "NLS_CHARACTERSET")),
      m_schema(session.values("SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')", "dual").at(0))
{
}

std::string Dictionary::isTable(const TableInfo& table, const std::string& owner, const std::string& name) const
{
    return owner + " = " + textLiteral(table.schema.empty() ? m_schema : table.schema) + " AND " + name + " = " +
           textLiteral(table.name);
}

std::vector<std::string> Dictionary::tables()
{
    // Dropped tables linger under names that begin with BIN$.
    return m_session.values("table_name", "all_tables WHERE owner = " + textLiteral(m_schema) +
                                              " AND table_name NOT LIKE 'BIN$%' AND table_name <> " +
                                              textLiteral(Staging::Name) + " ORDER BY table_name");
}

std::vector<std::string> Dictionary::views()
{
    return m_session.values("view_name", "all_views WHERE owner = " + textLiteral(m_schema) + " ORDER BY view_name");
}

std::optional<TableInfo> Dictionary::locate(const std::string& name)
{
    const std::size_t dot = name.find('.');
    const std::string owner = textLiteral(dot == std::string::npos ? m_schema : upperAscii(name.substr(0, dot)));
    const std::string given = textLiteral(name.substr(dot + 1));
    const std::string upper = textLiteral(upperAscii(name.substr(dot + 1)));
    const std::string tables = "all_tab_columns WHERE column_id = 1 AND owner = " + owner + " AND ";
    // The last look cannot use the dictionary's index.
    const std::pair<const char*, std::string> looks[]{
        {"owner", tables + "table_name IN (" + given + ", " + upper + ") ORDER BY table_name DESC"},
        {"table_owner", "all_synonyms WHERE db_link IS NULL AND synonym_name = " + upper + " AND owner IN (" + owner +
                            (dot == std::string::npos ? ", 'PUBLIC'" : "") +
                            ") ORDER BY DECODE(owner, 'PUBLIC', 1, 0)"},
        {"owner", tables + "UPPER(table_name) = " + upper}};
    for (const auto& [ownerColumn, from] : looks) {
        for (const Texts& row : m_session.rows({ownerColumn, "table_name"}, from)) {
            return TableInfo{.name = row[1], .schema = row[0] == m_schema ? "" : row[0]};
        }
    }
    return std::nullopt;
}

std::optional<TableInfo> Dictionary::describe(const std::string& name)
{
    std::optional<TableInfo> table = locate(name);
    if (table) {
        readColumns(*table);
    }
    if (!table || table->columns.empty()) {
        return std::nullopt;
    }
    readIndexes(*table);
    readTriggers(*table);
    table->foreignKeys = foreignKeysWhere(isTable(*table, "c.owner", "c.table_name"));
    // The checks that Oracle has named itself are mostly NOT NULL, and only a LONG would tell.
    for (const std::string& check :
         m_session.values("constraint_name", "all_constraints WHERE constraint_type = 'C' AND constraint_name NOT LIKE "
                                             "'SYS_C%' AND " +
                                                 isTable(*table, "owner", "table_name"))) {
        table->extras.push_back("check " + check);
    }
    return table;
}

void Dictionary::readColumns(TableInfo& table)
{
    const bool hasVirtual = numberIn(m_release) >= 11;
    const bool hasIdentity = numberIn(m_release) >= 12;
    for (const Texts& facts :
         m_session.rows({"column_name", "data_type", "TO_CHAR(data_length)", "TO_CHAR(data_precision)",
                         "TO_CHAR(data_scale)", "TO_CHAR(char_length)", "char_used", "nullable",
                         hasVirtual ? "virtual_column" : "'NO'", hasIdentity ? "identity_column" : "'NO'"},
                        (hasVirtual ? "all_tab_cols WHERE hidden_column = 'NO' AND " : "all_tab_columns WHERE ") +
                            isTable(table, "owner", "table_name") + " ORDER BY column_id")) {
        table.columns.push_back(columnFrom(facts, m_characterSet.isUtf8()));
        if (facts[Identity] == "YES") {
            table.generated.push_back(facts[Name]);
        }
    }
}

/// A key may rest on an index that is not unique or has further columns, so both are read.
void Dictionary::readIndexes(TableInfo& table)
{
    std::vector<Texts> parts = m_session.rows(
        {"c.constraint_name", "c.constraint_type", "k.column_name", "c.deferrable"},
        "all_constraints c, all_cons_columns k WHERE k.owner = c.owner AND k.constraint_name = c.constraint_name AND "
        "c.constraint_type IN ('P', 'U') AND c.status = 'ENABLED' AND " +
            isTable(table, "c.owner", "c.table_name") + " ORDER BY c.constraint_type, c.constraint_name, k.position");
    std::ranges::move(m_session.rows({"i.index_name", "i.uniqueness", "k.column_name", "'NO'"},
                                     "all_indexes i, all_ind_columns k WHERE k.index_owner = i.owner AND "
                                     "k.index_name = i.index_name AND " +
                                         isTable(table, "i.table_owner", "i.table_name") +
                                         " ORDER BY i.uniqueness DESC, i.index_name, k.column_position"),
                      std::back_inserter(parts));
    for (auto part = parts.begin(); part != parts.end();) {
        const Texts first = *part;
        Index index{.use = first[1] == "P"             ? Index::Use::Primary
                           : first[1].starts_with('U') ? Index::Use::Unique
                                                       : Index::Use::Plain,
                    .deferrable = first[3] == "DEFERRABLE"};
        for (; part != parts.end() && (*part)[0] == first[0] && (*part)[1] == first[1]; ++part) {
            index.columns.push_back((*part)[2]);
        }
        if (!std::ranges::all_of(index.columns, [&](const std::string& name) { return table.column(name); })) {
            table.extras.push_back("index " + first[0]);
        } else if (std::ranges::count(table.indexes, index.columns, &Index::columns) == 0) {
            table.indexes.push_back(std::move(index));
        }
    }
}

/// A number that a trigger sets and that is a key by itself is taken to come from a sequence.
void Dictionary::readTriggers(TableInfo& table)
{
    const std::string ofTable = isTable(table, "table_owner", "table_name");
    const Texts triggers = m_session.values("trigger_name", "all_triggers WHERE " + ofTable + " ORDER BY trigger_name");
    for (const std::string& trigger : triggers) {
        table.extras.push_back("trigger " + trigger);
    }
    if (triggers.empty()) {
        return;
    }
    for (const std::string& name :
         m_session.values("column_name", "all_trigger_cols WHERE column_usage LIKE '%OUT%' AND " + ofTable)) {
        const Column* column = table.column(name);
        if (column != nullptr && column->type.isNumber() && table.isUniqueIn({name}) &&
            !positionOf(table.generated, name)) {
            table.generated.push_back(name);
        }
    }
}

std::vector<ForeignKey> Dictionary::foreignKeysWhere(const std::string& condition)
{
    const auto shown = [&](const std::string& owner, const std::string& name) {
        return owner == m_schema ? name : owner + "." + name;
    };
    std::vector<ForeignKey> keys;
    for (const Texts& row : m_session.rows(
             {"c.owner", "c.table_name", "k.column_name", "p.owner", "p.table_name", "p.column_name", "c.delete_rule",
              "TO_CHAR(k.position)"},
             "all_constraints c, all_cons_columns k, all_cons_columns p\n"
             "WHERE c.constraint_type = 'R' AND c.status = 'ENABLED'\n"
             "AND k.owner = c.owner AND k.constraint_name = c.constraint_name\n"
             "AND p.owner = c.r_owner AND p.constraint_name = c.r_constraint_name AND p.position = k.position\nAND " +
                 condition + " ORDER BY c.owner, c.constraint_name, k.position")) {
        if (row[7] == "1") {
            keys.push_back({shown(row[0], row[1]), {}, shown(row[3], row[4]), {}, row[6] == "NO ACTION" ? "" : row[6]});
        }
        keys.back().columns.push_back(row[2]);
        keys.back().parentColumns.push_back(row[5]);
    }
    return keys;
}

std::vector<ForeignKey> Dictionary::cascadesFrom(const TableInfo& table)
{
    return foreignKeysWhere("c.delete_rule <> 'NO ACTION' AND " + isTable(table, "p.owner", "p.table_name"));
}

std::vector<std::string> Dictionary::lackingRights(const TableInfo& table)
{
    if (m_session.values("USER", "dual").at(0) == (table.schema.empty() ? m_schema : table.schema)) {
        return {};
    }
    const Texts granted =
        m_session.values("privilege", "all_tab_privs WHERE " + isTable(table, "table_schema", "table_name"));
    const Texts general = m_session.values("privilege", "session_privs");
    Texts lacking;
    for (const std::string right : {"SELECT", "INSERT", "UPDATE", "DELETE"}) {
        if (!positionOf(granted, right) && !positionOf(general, right + " ANY TABLE")) {
            lacking.push_back(worded(QObject::tr("The user lacks the right %1 on %2."), right, table.name));
        }
    }
    return lacking;
}

} // namespace arcferry::oracle
