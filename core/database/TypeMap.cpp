#include "core/database/TypeMap.h"

#include "core/base/Text.h"
#include "core/database/EngineLimits.h"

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
    if (held.isInteger() && wanted.floating) {
        // A double holds every whole number of four bytes, but not those of eight.
        wider = held.integerBytes <= 4 ? *ColumnType::parse("double") : ColumnType{.kind = Kind::Number};
    } else if (held.floating || wanted.floating) {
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

/// In characters of four bytes: the VARCHARs of a row of MySQL share 65,535.
constexpr int MysqlRowLength = 15'000;

/// What a long text may take of each index that it is in.
int mysqlKeyShare(const TableInfo& table, const std::string& name)
{
    constexpr int OtherTypes = 36;
    const auto isLong = [&](const Column& column) {
        return sameIgnoringCase(column.name, name) || isTooLongForIndex(column.type, Engine::Mysql);
    };
    const auto longKeys = std::ranges::count_if(
        table.columns, [&](const Column& column) { return isLong(column) && table.hasKeyOn(column.name); });
    int share = std::min(MysqlKeyLength, MysqlRowLength / 2 / std::max(static_cast<int>(longKeys), 1));
    for (const Index& index : table.indexes) {
        int room = MysqlKeyLength;
        int sharers = 0;
        for (const std::string& part : index.columns) {
            const Column& column = *table.column(part);
            isLong(column) ? ++sharers : room -= column.type.length.value_or(OtherTypes);
        }
        // An index that has no room anyway must not cost the column its length.
        share = positionOf(index.columns, name) && room > OtherTypes ? std::min(share, room / sharers) : share;
    }
    return share;
}

/// True if the row has room for this VARCHAR beside those of keys and all that are no longer.
bool fitsMysqlRow(const TableInfo& table, int length)
{
    int taken = 0;
    for (const Column& column : table.columns) {
        const int own = column.type.length.value_or(INT_MAX);
        const bool counts = column.type.kind == Kind::Text && (own <= length || table.hasKeyOn(column.name));
        taken += !counts ? 0 : own <= MysqlKeyLength ? own : mysqlKeyShare(table, column.name);
    }
    return taken <= MysqlRowLength;
}

/// How many bits an integer has below zero and above it. MySQL has more sizes than ColumnType tells apart.
std::pair<int, int> integerBits(const Column& column)
{
    const std::string& sql = column.declaration;
    const int bits = sql.starts_with("tinyint") ? 8 : sql.starts_with("mediumint") ? 24 : 0;
    if (sql.find("unsigned") != std::string::npos) {
        return {0, bits > 0 ? bits : column.type.integerBytes * 4};
    }
    const int each = (bits > 0 ? bits : column.type.integerBytes * 8) - 1;
    return {each, each};
}

bool isListOfChoices(const Column& column)
{
    return column.declaration.starts_with("enum(") || column.declaration.starts_with("set(");
}

/// Those of MySQL's types that can be too narrow although their ColumnType is not.
bool isOutgrown(const Column& held, const Column& wanted)
{
    if (held.type.isInteger() && wanted.type.isInteger()) {
        return integerBits(held).first < integerBits(wanted).first ||
               integerBits(held).second < integerBits(wanted).second;
    }
    return isListOfChoices(held) && !wanted.declaration.empty() && held.declaration != wanted.declaration;
}

/// True if the source's own declaration holds all that the target's does.
bool covers(const Column& wanted, const Column& held, const ColumnType& wider, Engine engine)
{
    if (wanted.declaration.empty() || wider != wanted.type) {
        return false;
    }
    if (engine == Engine::Mysql && isListOfChoices(wanted)) {
        return isListOfChoices(held) &&
               wanted.declaration.starts_with(held.declaration.substr(0, held.declaration.rfind(')')));
    }
    return engine != Engine::Mysql || !isOutgrown(wanted, held);
}

/// A type for all that either holds; nothing if `held` is left as it is. It is left when it is wide enough, and
/// also when it is of another kind, since somebody then chose it so. Each value is checked anyway.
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
               (wanted.form == Form::Plain || wanted.form == Form::Padded || wanted.form == Form::Bytes)) {
        wider.length = greater(held.length, wanted.length);
    }
    return wider == held ? std::nullopt : std::optional(wider);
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

bool isTooLongForIndex(const ColumnType& type, Engine target)
{
    return target == Engine::Mysql && type.kind == Kind::Text && type.form != Form::Uuid && type.form != Form::Time &&
           type.length.value_or(INT_MAX) > MysqlKeyLength;
}

ColumnType carriedType(const TableInfo& table, const Column& column, Engine target)
{
    ColumnType type = carriedType(column.type, target);
    if (table.hasKeyOn(column.name) && isTooLongForIndex(type, target)) {
        type.form = type.form == Form::Json ? Form::Plain : type.form;
        type.length = mysqlKeyShare(table, column.name);
    } else if (target == Engine::Mysql && type.length && !table.hasKeyOn(column.name) &&
               !fitsMysqlRow(table, std::min(*type.length, MysqlKeyLength))) {
        type.length.reset();
    }
    return type;
}

std::optional<Column> widenedColumn(const TableInfo& table, const Column& held, const Column& wanted,
                                    const SqlDialect& target)
{
    const bool isMysql = target.engine() == Engine::Mysql;
    const bool outgrown = isMysql && isOutgrown(held, wanted);
    Column wider = held;
    wider.type = widenedType(held.type, wanted.type).value_or(held.type);
    if (wider.type == held.type && !outgrown) {
        return std::nullopt;
    }
    if (covers(wanted, held, wider.type, target.engine())) {
        wider.declaration = wanted.declaration;
        return wider;
    }
    wider.type = carriedType(table, wider, target.engine());
    // Where the engine's widest type has a limit, what is there comes first.
    if (isMysql && wider.type.isNumber() && !wider.type.binary) {
        const int whole =
            std::max(*wholeDigits(held.type), std::min(wholeDigits(wider.type).value_or(INT_MAX),
                                                       wider.type.precision ? MysqlDigits - held.type.scale.value_or(0)
                                                                            : MysqlDigits - MysqlDecimals));
        wider.type.scale = std::min({wider.type.scale.value_or(INT_MAX), MysqlDecimals, MysqlDigits - whole});
        wider.type.precision = whole + *wider.type.scale;
    }
    // What Oracle would give an indexed text may be less than it has, and none is longer than the longest.
    const bool isOracle = target.engine() == Engine::Oracle;
    const bool indexed = table.hasKeyOn(held.name) && !isOracle;
    if (isOracle && !wider.type.length &&
        held.type.length >= (table.hasKeyOn(held.name) ? OracleKeyLength : OracleTextLength)) {
        return std::nullopt;
    }
    wider.declaration = target.typeName(wider.type, indexed);
    const bool isShorter = wider.type.length && wider.type.length < held.type.length;
    // The engine may have nothing wider. MySQL's TEXT and BLOB do, although we would never choose them.
    const bool hasLargerSize = isMysql && held.type.length && !indexed;
    const bool isSame = !outgrown && !hasLargerSize && wider.declaration == target.typeName(held.type, indexed);
    return isShorter || isSame ? std::nullopt : std::optional(wider);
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
