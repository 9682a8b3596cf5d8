#include "core/database/TypeMap.h"

#include "core/base/Text.h"

#include <re2/re2.h>

namespace arcferry {

namespace {

using Kind = ColumnType::Kind;
using Form = ColumnType::Form;

std::optional<int> greater(std::optional<int> left, std::optional<int> right)
{
    return left && right ? std::max(left, right) : std::nullopt;
}

/// Nothing if there is no limit.
std::optional<int> wholeDigits(const ColumnType& type)
{
    if (type.form == Form::Boolean || type.isInteger()) {
        return type.form == Form::Boolean ? 1 : type.integerBytes <= 2 ? 5 : type.integerBytes <= 4 ? 10 : 19;
    }
    return type.precision ? std::optional(*type.precision - type.scale.value_or(0)) : std::nullopt;
}

ColumnType widerNumber(const ColumnType& held, const ColumnType& wanted)
{
    ColumnType wider = held;
    if (held.floating || wanted.floating) {
        wider.form = held.form == Form::Single && wanted.floating ? wanted.form : held.form;
    } else if (held.isInteger() && wanted.isInteger()) {
        wider.integerBytes = std::max(held.integerBytes, wanted.integerBytes);
    } else if (held.form == Form::Boolean && wanted.isInteger()) {
        wider = wanted;
    } else {
        const std::optional<int> scale = greater(held.scale, wanted.scale);
        const std::optional<int> whole = scale ? greater(wholeDigits(held), wholeDigits(wanted)) : std::nullopt;
        if (scale != held.scale || whole != wholeDigits(held) || (held.binary && !held.scale && !wanted.binary)) {
            wider = {.kind = Kind::Number,
                     .precision = whole ? std::optional(*whole + scale.value_or(0)) : std::nullopt};
            wider.scale = whole ? scale : std::nullopt;
        }
    }
    return wider;
}

} // namespace

ColumnType carriedType(ColumnType type, Engine target)
{
    constexpr int LongestSized = 16'383;
    constexpr int DigitsOfDouble = 15;
    type.emptyIsNull = false;
    type.lengthInBytes = false;
    type.length = type.length <= LongestSized ? type.length : std::nullopt;
    type.form = type.form == Form::Padded || type.form == Form::Foreign ? Form::Plain : type.form;
    if (!type.isNumber() || type.isInteger() || type.floating || type.form == Form::Boolean) {
        return type;
    }
    if (type.scale == 0 && type.precision.value_or(INT_MAX) <= 18 && target != Engine::Oracle) {
        return ColumnType::integer(type.precision <= 9 ? 4 : 8);
    }
    // SQLite keeps as a number what a double can hold, and the rest as text.
    type.binary = target == Engine::Sqlite && (type.binary || type.precision.value_or(INT_MAX) <= DigitsOfDouble);
    type.scale = type.precision ? type.scale : std::nullopt;
    return type;
}

std::optional<ColumnType> widenedType(const ColumnType& held, const ColumnType& wanted)
{
    ColumnType wider = held;
    if (held.isNumber() && wanted.isNumber()) {
        wider = widerNumber(held, wanted);
    } else if (held.kind == Kind::Date && wanted.kind == Kind::Timestamp) {
        wider = wanted;
    } else if (held.kind == Kind::Timestamp && wanted.kind == Kind::Timestamp) {
        constexpr int Microseconds = 6;
        wider.scale =
            held.scale.value_or(Microseconds) < wanted.scale.value_or(Microseconds) ? wanted.scale : held.scale;
    } else if (held.kind == Kind::Text && wanted.kind == Kind::Text && held.length &&
               (wanted.form == Form::Plain || wanted.form == Form::Bytes)) {
        wider.length = greater(held.length, wanted.length);
    }
    return wider == held ? std::nullopt : std::optional(wider);
}

std::optional<std::string> carriedDefault(const Column& column, const SqlDialect& source, const SqlDialect& target)
{
    static const RE2 constant(R"((?is)[(\s]*(?:'((?:[^']|'')*)'|b'([01])'|(-?[\d.]+|true|false))(?:::[a-z ]+)?[)\s]*)");
    static const RE2 clock(
        R"((?i)[(\s]*(now|current_timestamp|localtimestamp|sysdate|systimestamp|datetime\('now', *'localtime')[(\d)\s]*)");
    const std::string& sql = column.defaultSql;
    if (sql.empty() || column.computed || sameIgnoringCase(trimmed(sql), "NULL") || sql.starts_with("NULL::") ||
        sql.starts_with("nextval(")) {
        return "";
    }
    if (RE2::FullMatch(sql, clock)) {
        return column.type.kind != Kind::Timestamp
                   ? std::nullopt
                   : std::optional(&source == &target && source.engine() != Engine::Sqlite ? sql : target.now());
    }
    std::string text;
    std::string bit;
    std::string bare;
    if (!RE2::FullMatch(sql, constant, &text, &bit, &bare) ||
        (source.engine() == Engine::Mysql && text.find('\\') != std::string::npos)) {
        return std::nullopt;
    }
    RE2::GlobalReplace(&text, "''", "'");
    const std::string value = text + bit + bare;
    TextBuffer buffer;
    const Result<std::string_view, FaultCode> fitted = column.type.fitStored(value, buffer);
    // Not all servers let a large column have a default.
    const bool isLarge = column.type.kind == Kind::Text && !column.type.length && target.engine() == Engine::Mysql;
    if (!fitted || column.type.form == Form::Bytes) {
        return std::nullopt;
    }
    return isLarge ? "(" + target.literal(*fitted, column.type) + ")" : target.literal(*fitted, column.type);
}

} // namespace arcferry
