#include "core/base/Text.h"
#include "core/rows/ColumnType.h"

#include <re2/re2.h>

#include <array>
#include <charconv>
#include <cmath>

// How a value gets the one spelling that its column's type gives it.
namespace arcferry {

namespace {

using Form = ColumnType::Form;
using Fitted = Result<std::string_view, FaultCode>;

constexpr std::size_t DigitsOfDouble = 15;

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

std::string_view withoutTrailing(std::string_view text, char unwanted)
{
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

bool isTooLong(const ColumnType& type, std::string_view text)
{
    return type.length && std::cmp_greater(text.size(), *type.length) &&
           (type.lengthInBytes || std::cmp_greater(characterCount(text), *type.length));
}

Fitted fitLength(const ColumnType& type, std::string_view text)
{
    return isTooLong(type, text) ? Fitted(FaultCode::TooLong) : text;
}

Fitted fitText(const ColumnType& type, std::string_view text, TextBuffer& buffer)
{
    const auto isHex = [](char c) { return isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F'); };
    switch (type.form) {
    case Form::Bytes:
        if (text.size() % 2 != 0 || !std::ranges::all_of(text, isHex)) {
            return FaultCode::BadValue;
        }
        return std::cmp_greater(text.size() / 2, type.length.value_or(INT_MAX)) ? Fitted(FaultCode::TooLong)
                                                                                : buffer.keep(lowerAscii(text));
    case Form::Uuid:
        return buffer.keep(lowerAscii(text));
    case Form::Time:
        return text.find('.') == std::string_view::npos ? text : withoutTrailing(withoutTrailing(text, '0'), '.');
    case Form::Padded:
        return fitLength(type, withoutTrailing(text, ' '));
    default:
        return fitLength(type, text);
    }
}

/// The digits from the first to the last that is not zero.
std::string significantDigits(std::string_view number)
{
    std::string digits;
    std::ranges::copy_if(number.substr(0, number.find_first_of("eE")), std::back_inserter(digits),
                         [&](char c) { return isDigit(c) && (c != '0' || !digits.empty()); });
    return std::string(withoutTrailing(digits, '0'));
}

/// It fits if the nearest floating-point number reads back with the same digits.
template<typename Floating> Fitted fitFloating(std::string_view text, TextBuffer& buffer)
{
    Floating number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || !std::isfinite(number)) {
        return error == std::errc::result_out_of_range ? FaultCode::NumberTooLarge : FaultCode::BadNumber;
    }
    std::array<char, 400> digits{};
    const auto spelt = [&](std::chars_format format) {
        return std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number + 0, format).ptr);
    };
    // A large number is spelt out with more digits than it takes to tell it from its neighbours.
    const std::string wanted = significantDigits(text);
    const bool isShortest = significantDigits(spelt(std::chars_format::scientific)) == wanted;
    const std::string_view plain = spelt(std::chars_format::fixed);
    return isShortest || significantDigits(plain) == wanted ? Fitted(buffer.keep(plain)) : FaultCode::NumberTooLarge;
}

bool fitsInteger(std::string_view digits, int bytes)
{
    std::int64_t number = 0;
    const std::int64_t most = INT64_MAX >> (64 - 8 * bytes);
    return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc() && number <= most &&
           number >= -most - 1;
}

/// Takes what isPlainNumber() accepts. Most such text has the right spelling already, and is then not even copied.
Fitted fitPlainNumber(const ColumnType& type, std::string_view text, TextBuffer& buffer)
{
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view given = text.substr(std::min(whole.size() + 1, text.size()));
    const std::string_view fraction = withoutTrailing(given, '0');
    const std::string_view digits = whole.substr(whole.starts_with('-') ? 1 : 0);
    const std::size_t wholeDigits = digits == "0" ? 0 : digits.size();
    if (type.scale && std::cmp_greater(fraction.size(), *type.scale)) {
        return FaultCode::TooManyDecimals;
    }
    const bool isWide = type.form == Form::Unbounded || type.precision > Decimal::MaxDigits;
    const bool isInteger = type.binary && fraction.empty() && fitsInteger(whole, type.integerBytes);
    const auto exceeds = [&](std::size_t most) {
        return wholeDigits + fraction.size() > most && significantDigits(text).size() > most;
    };
    if ((type.precision && std::cmp_greater(wholeDigits, *type.precision - type.scale.value_or(0))) ||
        (!isWide && (wholeDigits > Decimal::MaxDigits || exceeds(Decimal::MaxDigits))) ||
        (type.binary && !isInteger && (type.isInteger() || exceeds(DigitsOfDouble)))) {
        return FaultCode::NumberTooLarge;
    }
    const std::size_t decimals = type.scale ? static_cast<std::size_t>(*type.scale) : fraction.size();
    const std::size_t start = wholeDigits == 0 && fraction.empty() ? whole.size() - 1 : 0; // Zero has no sign.
    if (decimals <= given.size()) {
        return fitLength(type, text.substr(start, whole.size() - start + (decimals > 0 ? decimals + 1 : 0)));
    }
    std::string padded = std::string(whole.substr(start)).append(".").append(fraction);
    return fitLength(type, buffer.keep(padded.append(decimals - fraction.size(), '0')));
}

Fitted fitNumber(const ColumnType& type, std::string_view text, TextBuffer& buffer)
{
    if (type.form == Form::Boolean) {
        const std::optional<std::size_t> word = positionOf({"0", "1", "false", "true", "f", "t"}, text);
        return word ? Fitted(*word % 2 == 0 ? "0" : "1") : FaultCode::BadValue;
    }
    if (!isPlainNumber(text)) {
        const Result<Decimal, FaultCode> number = Decimal::parse(text);
        if (!number) {
            return number.error();
        }
        text = buffer.keep(number->toString());
    }
    if (type.floating) {
        return type.form == Form::Single ? fitFloating<float>(text, buffer) : fitFloating<double>(text, buffer);
    }
    return fitPlainNumber(type, text, buffer);
}

bool isSpeltAsDate(std::string_view text, bool withTime)
{
    constexpr std::string_view Pattern = "0000-00-00 00:00:00";
    bool matches = text.size() == (withTime ? Pattern.size() : Pattern.find(' '));
    for (std::size_t at = 0; matches && at < text.size(); ++at) {
        matches = Pattern[at] == '0' ? isDigit(text[at]) : text[at] == Pattern[at];
    }
    const auto pair = [&](std::size_t at) {
        return at < text.size() ? (text[at] - '0') * 10 + (text[at + 1] - '0') : 0;
    };
    return matches && Date::exists({pair(0) * 100 + pair(2), pair(5), pair(8), pair(11), pair(14), pair(17)});
}

/// Not below zero, and too short to be too large for anything but its precision.
bool isSpeltAsNumber(const ColumnType& type, std::string_view text)
{
    const std::size_t decimals = static_cast<std::size_t>(type.scale.value_or(0));
    const std::size_t whole = text.size() - (decimals > 0 ? decimals + 1 : 0);
    const std::size_t most = type.precision
                                 ? static_cast<std::size_t>(std::max(*type.precision - type.scale.value_or(0), 0))
                             : type.isInteger() ? 2 * static_cast<std::size_t>(type.integerBytes)
                                                : DigitsOfDouble;
    return text.size() <= DigitsOfDouble && whole <= std::min(most, text.size()) && allDigits(text.substr(0, whole)) &&
           (whole == 1 || text.front() != '0') &&
           (decimals == 0 || (text[whole] == '.' && allDigits(text.substr(whole + 1))));
}

} // namespace

bool ColumnType::holdsAsItIs(std::string_view text) const
{
    if (form != Form::Plain || text.empty() || isTooLong(*this, text)) {
        return false;
    }
    if (kind == Kind::Text) {
        return text.front() != '#' && (text.size() < 3 || text[text.size() - 3] != '+') &&
               text.find('\0') == std::string_view::npos;
    }
    return isNumber() ? !floating && isSpeltAsNumber(*this, text) : isSpeltAsDate(text, kind == Kind::Timestamp);
}

bool hasLostDigits(std::string_view text)
{
    return isOverflowMark(text) || (isExponentForm(text) && !Decimal::parse(text));
}

bool isPlainNumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    return (digits == 1 || (digits > 1 && text.front() != '0')) &&
           (digits == text.size() || (text[digits] == '.' && allDigits(text.substr(digits + 1))));
}

Fitted ColumnType::fit(std::string_view text, TextBuffer& buffer) const
{
    if (kind == Kind::Text) {
        return isExponentForm(text) || isOverflowMark(text) ? FaultCode::LostDigits : fitStored(text, buffer);
    }
    if (isNumber()) {
        return fitNumber(*this, text, buffer);
    }
    const Result<Date, FaultCode> date = Date::parse(text);
    return date ? fit(*date, buffer) : date.error();
}

Fitted ColumnType::fitStored(std::string_view text, TextBuffer& buffer) const
{
    if (kind == Kind::Text) {
        return text.find('\0') != std::string_view::npos ? FaultCode::NulByte : fitText(*this, text, buffer);
    }
    // An engine's floating-point numbers have exponents without having lost anything.
    if (isNumber() && text.find_first_of("eE") != std::string_view::npos && form != Form::Boolean) {
        const Fitted plain =
            form == Form::Single ? fitFloating<float>(text, buffer) : fitFloating<double>(text, buffer);
        return plain ? fit(*plain, buffer) : plain;
    }
    return fit(text, buffer);
}

Fitted ColumnType::fit(const Decimal& number, TextBuffer& buffer) const
{
    return fit(buffer.keep(number.toString()), buffer);
}

Fitted ColumnType::fit(const Date& date, TextBuffer& buffer) const
{
    constexpr std::size_t FractionStart = std::string_view("2014-06-09 17:30:00.").size();
    if (kind == Kind::Date && date.hasTime()) {
        return FaultCode::TimeInDate;
    }
    const std::string_view text = buffer.keep(date.toString(kind == Kind::Timestamp));
    if (isDate() && scale && withoutTrailing(text, '0').size() > FractionStart + static_cast<std::size_t>(*scale)) {
        return FaultCode::TooManyDecimals;
    }
    return fitLength(*this, text);
}

Cell ColumnType::respelt(const Cell& stored, TextBuffer& buffer) const
{
    if (!stored || verbatim || (kind == Kind::Text && form == Form::Plain) || holdsAsItIs(*stored)) {
        return stored;
    }
    const Fitted fitted = fitStored(*stored, buffer);
    return fitted ? Cell(*fitted) : stored;
}

} // namespace arcferry
