#include "core/database/oracle/OracleSql.h"

#include "core/base/Fault.h"
#include "core/base/Text.h"

#include <QObject>

namespace arcferry::oracle {

namespace {

using Form = ColumnType::Form;

/// A DATE has a time of day, but no fraction of a second.
bool hasFraction(const ColumnType& type)
{
    return type.kind == ColumnType::Kind::Timestamp && (type.scale != 0 || type.form == Form::Zoned);
}

} // namespace

Statements Staging::creation()
{
    std::string sql = "CREATE TABLE " + exact(Name) +
                      " (\n    LOAD_ID VARCHAR2(32) NOT NULL,\n    LINE_NO NUMBER(18) NOT NULL,\n"
                      "    SEEN_SEQUENCE NUMBER(19),\n    STAGED_AT DATE NOT NULL,";
    for (std::size_t position = 0; position < Width; ++position) {
        sql.append(position % 5 == 0 ? "\n    " : " ").append(column(position)).append(" VARCHAR2(4000),");
    }
    return {sql + "\n    PRIMARY KEY (LOAD_ID, LINE_NO)\n)"};
}

std::string exact(std::string_view name)
{
    return enclosed(name, '"');
}

std::string exact(const TableInfo& table)
{
    return (table.schema.empty() ? "" : exact(table.schema) + ".") + exact(table.name);
}

std::string upperAscii(std::string_view text)
{
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
    return upper;
}

std::string textLiteral(const Cell& text)
{
    constexpr std::size_t CharactersPerLine = 200;
    const auto isControl = [](char c) { return c >= 0 && c < ' '; };
    std::vector<std::string> parts;
    for (std::string_view rest = text.value_or(""); !rest.empty();) {
        const std::string_view line = firstCharacters(rest, CharactersPerLine);
        const std::string_view plain(line.begin(), std::ranges::find_if(line, isControl));
        parts.push_back(plain.empty() ? "CHR(" + std::to_string(rest.front()) + ")" : enclosed(plain, '\''));
        rest.remove_prefix(std::max<std::size_t>(plain.size(), 1));
    }
    return parts.empty() ? "NULL" : joined(parts, "\n  || ");
}

std::string fromText(const std::string& text, const ColumnType& type)
{
    if (type.isDate()) {
        return hasFraction(type) ? "TO_TIMESTAMP(" + text + ", 'YYYY-MM-DD HH24:MI:SS.FF')"
                                 : "TO_DATE(" + text + ", 'YYYY-MM-DD HH24:MI:SS')";
    }
    return type.isNumber() ? "TO_NUMBER(" + text + ")" : type.form == Form::Bytes ? "HEXTORAW(" + text + ")" : text;
}

std::string comparable(const std::string& text, const ColumnType& type)
{
    // Oracle overlooks the blanks that fill a CHAR only when the other side is a CHAR too.
    return type.form == Form::Padded ? "CAST(" + text + " AS CHAR(2000))" : fromText(text, type);
}

bool isReadable(const Column& column)
{
    return !positionOf({"BLOB", "BFILE", "LONG", "LONG RAW"}, column.declaration);
}

Selected asText(const std::string& name, const Column& column)
{
    const ColumnType& type = column.type;
    if (!isReadable(column)) {
        throw Failure({.code = FaultCode::BadSettings,
                       .value = worded(QObject::tr("The column %1 has the type %2, which cannot be read from Oracle."),
                                       column.name, column.declaration)});
    }
    if (type.isDate()) {
        return {"TO_CHAR(" + name + (type.form == Form::Zoned ? " AT LOCAL" : "") + ", 'YYYY-MM-DD HH24:MI:SS" +
                    (hasFraction(type) ? ".FF')" : "')"),
                32};
    }
    if (type.isNumber()) {
        return {"TO_CHAR(" + name + ", 'TM9')", 64};
    }
    if (type.form == Form::Bytes) {
        return {"LOWER(RAWTOHEX(" + name + "))", 2 * type.length.value_or(OracleTextLength / 2)};
    }
    return {type.form == Form::Foreign ? "TO_CHAR(" + name + ")" : name, type.length.value_or(OracleTextLength)};
}

std::string columnList(const TableView& view, std::span<const std::size_t> positions, const std::string& owner)
{
    return listOf(positions, [&](std::size_t column) { return owner + exact(view.columns[column].name); });
}

} // namespace arcferry::oracle
