#include "core/rows/ColumnType.h"

#include "core/base/Text.h"

#include <re2/re2.h>

#include <map>

namespace arcferry {

namespace {

using Kind = ColumnType::Kind;
using Fitted = Result<std::string_view, FaultCode>;

/// "9.90101E+17": an identifier that a spreadsheet or SQL*Plus took for a number.
bool isExponentForm(std::string_view text)
{
    static const RE2 exponentForm(R"(\d(\.\d+)?[Ee]\+[1-9]\d)");
    return text.size() >= 5 && text[text.size() - 3] == '+' && RE2::FullMatch({text.data(), text.size()}, exponentForm);
}

/// "##########": what SQL*Plus and spreadsheets print for a number that is wider than its column.
bool isOverflowMark(std::string_view text)
{
    return text.size() >= 8 && text.find_first_not_of('#') == std::string_view::npos;
}

Fitted fitText(const ColumnType& type, std::string_view text)
{
    if (type.length && std::cmp_greater(text.size(), *type.length) &&
        (type.lengthInBytes || std::cmp_greater(characterCount(text), *type.length))) {
        return FaultCode::TooLong;
    }
    return text;
}

template<typename Value>
Fitted fitParsed(const ColumnType& type, const Result<Value, FaultCode>& parsed, TextBuffer& buffer)
{
    return parsed ? type.fit(*parsed, buffer) : parsed.error();
}

} // namespace

bool hasLostDigits(std::string_view text)
{
    return isOverflowMark(text) || (isExponentForm(text) && !Decimal::parse(text));
}

std::optional<ColumnType> ColumnType::parse(std::string_view declaration)
{
    static const RE2 form(
        R"(\s*([a-z][a-z0-9_ ]*?)\s*(?:\(\s*(\d{1,9})\s*(byte|char)?\s*(?:,\s*(\d{1,2})\s*)?\))?\s*)");
    static const std::map<std::string, Kind> kinds{
        {"text", Kind::Text},          {"varchar", Kind::Text},        {"varchar2", Kind::Text},
        {"nvarchar", Kind::Text},      {"nvarchar2", Kind::Text},      {"char", Kind::Text},
        {"nchar", Kind::Text},         {"character", Kind::Text},      {"character varying", Kind::Text},
        {"clob", Kind::Text},          {"numeric", Kind::Number},      {"decimal", Kind::Number},
        {"number", Kind::Number},      {"numeric_text", Kind::Number}, {"date", Kind::Date},
        {"datetime", Kind::Timestamp}, {"timestamp", Kind::Timestamp}};
    std::string name;
    std::string size;
    std::string unit;
    std::string scale;
    if (!RE2::FullMatch(lowerAscii(declaration), form, &name, &size, &unit, &scale)) {
        return std::nullopt;
    }
    if (name == "integer" || name == "int" || name == "bigint" || name == "smallint") {
        return ColumnType{.kind = Kind::Number, .scale = 0, .binary = true};
    }
    const auto known = kinds.find(name);
    if (known == kinds.end()) {
        return std::nullopt;
    }
    ColumnType type{.kind = known->second};
    if (type.kind == Kind::Text && !size.empty()) {
        type.length = std::stoi(size);
        type.lengthInBytes = unit == "byte";
    } else if (type.isNumber() && !size.empty()) {
        type.precision = std::stoi(size);
        type.scale = scale.empty() ? 0 : std::stoi(scale);
    }
    return type;
}

std::string ColumnType::toString() const
{
    if (isDate()) {
        return kind == Kind::Date ? "date" : "timestamp";
    }
    if (kind == Kind::Text) {
        return length ? "varchar(" + std::to_string(*length) + (lengthInBytes ? " byte)" : ")") : "text";
    }
    if (precision) {
        return "numeric(" + std::to_string(*precision) + "," + std::to_string(scale.value_or(0)) + ")";
    }
    return scale == 0 ? "integer" : "numeric";
}

Fitted ColumnType::fit(std::string_view text, TextBuffer& buffer) const
{
    if (isNumber()) {
        return fitParsed(*this, Decimal::parse(text), buffer);
    }
    if (isDate()) {
        return fitParsed(*this, Date::parse(text), buffer);
    }
    if (text.find('\0') != std::string_view::npos) {
        return FaultCode::NulByte;
    }
    return isExponentForm(text) || isOverflowMark(text) ? FaultCode::LostDigits : fitText(*this, text);
}

Fitted ColumnType::fit(const Decimal& number, TextBuffer& buffer) const
{
    constexpr int DigitsOfDouble = 15;
    if (!isNumber()) {
        return fit(buffer.keep(number.toString()), buffer);
    }
    if (scale && number.decimals() > *scale) {
        return FaultCode::TooManyDecimals;
    }
    if ((precision && number.wholeDigits() > *precision - scale.value_or(0)) ||
        (binary && (floating || !number.toInteger()) && number.significantDigits() > DigitsOfDouble)) {
        return FaultCode::NumberTooLarge;
    }
    return fitText(*this, buffer.keep(number.toString(scale.value_or(0))));
}

Fitted ColumnType::fit(const Date& date, TextBuffer& buffer) const
{
    if (kind == Kind::Date && date.hasTime()) {
        return FaultCode::TimeInDate;
    }
    return fitText(*this, buffer.keep(date.toString(kind == Kind::Timestamp)));
}

Cell ColumnType::respelt(const Cell& stored, TextBuffer& buffer) const
{
    if (!stored || kind == Kind::Text) {
        return stored;
    }
    const Fitted fitted = fit(*stored, buffer);
    return fitted ? Cell(*fitted) : stored;
}

} // namespace arcferry
