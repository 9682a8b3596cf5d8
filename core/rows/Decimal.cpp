#include "core/rows/Decimal.h"

#include "core/base/Text.h"

#include <array>
#include <charconv>

namespace arcferry {

namespace {

using Units = Decimal::Units;

constexpr auto PowersOfTen = [] {
    std::array<Units, Decimal::MaxDigits + 1> powers{1};
    for (std::size_t exponent = 1; exponent < powers.size(); ++exponent) {
        powers[exponent] = powers[exponent - 1] * 10;
    }
    return powers;
}();

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

bool take(std::string_view& text, char wanted)
{
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

struct Spelling {
    bool negative = false;
    std::string whole;
    std::string_view fraction;
    int exponent = 0;
};

bool takeWholePart(std::string_view& text, std::string& whole)
{
    whole = takeDigits(text);
    // Only groups of three after a proper first group: "1,5" and "0,125" have a decimal comma, which is not ours.
    if (text.starts_with(',') && (whole.empty() || whole.size() > 3 || whole.starts_with('0'))) {
        return false;
    }
    while (take(text, ',')) {
        const std::string_view group = takeDigits(text);
        if (group.size() != 3) {
            return false;
        }
        whole += group;
    }
    return true;
}

std::optional<Spelling> spell(std::string_view text)
{
    Spelling number;
    number.negative = !take(text, '+') && take(text, '-');
    if (!takeWholePart(text, number.whole)) {
        return std::nullopt;
    }
    if (take(text, '.')) {
        number.fraction = takeDigits(text);
    }
    if (take(text, 'E') || take(text, 'e')) {
        const bool negative = !take(text, '+') && take(text, '-');
        const std::string_view digits = takeDigits(text);
        if (digits.empty() || digits.size() > 3) {
            return std::nullopt;
        }
        std::from_chars(digits.begin(), digits.end(), number.exponent);
        number.exponent *= negative ? -1 : 1;
    }
    const bool hasDigits = !number.whole.empty() || !number.fraction.empty();
    return text.empty() && hasDigits ? std::optional(std::move(number)) : std::nullopt;
}

} // namespace

Decimal::Decimal(Units units, int scale) : m_units(units), m_scale(scale)
{
    while (m_scale > 0 && m_units % 10 == 0) {
        m_units /= 10;
        --m_scale;
    }
}

Result<Decimal, FaultCode> Decimal::parse(std::string_view text)
{
    std::optional<Spelling> number = spell(trimmed(text));
    if (!number) {
        const std::string narrow = halfWidth(text);
        return narrow != text ? parse(narrow) : FaultCode::BadNumber;
    }
    // An exponent that reaches past the written digits stands for digits that the exporter threw away.
    if (std::cmp_greater(number->exponent, number->fraction.size())) {
        return FaultCode::LostDigits;
    }
    while (number->fraction.ends_with('0') && std::cmp_greater(number->fraction.size(), number->exponent)) {
        number->fraction.remove_suffix(1);
    }
    Units units = 0;
    for (const std::string_view digits : {std::string_view(number->whole), number->fraction}) {
        for (const char digit : digits) {
            if (units >= PowersOfTen[MaxDigits - 1]) {
                return FaultCode::NumberTooLarge;
            }
            units = units * 10 + (digit - '0');
        }
    }
    const Decimal value(number->negative ? -units : units,
                        static_cast<int>(number->fraction.size()) - number->exponent);
    if (value.m_scale > MaxDigits) {
        return FaultCode::TooManyDecimals;
    }
    return value;
}

std::string Decimal::toString(int decimals) const
{
    std::array<char, MaxDigits + 1> buffer{};
    const Units magnitude = isNegative() ? -m_units : m_units;
    std::string text(buffer.data(), magnitude <= UINT64_MAX
                                        ? std::to_chars(buffer.begin(), buffer.end(), std::uint64_t(magnitude)).ptr
                                        : std::to_chars(buffer.begin(), buffer.end(), magnitude).ptr);
    const auto scale = static_cast<std::size_t>(m_scale);
    if (text.size() <= scale) {
        text.insert(0, scale + 1 - text.size(), '0');
    }
    if (std::max(m_scale, decimals) > 0) {
        text.insert(text.size() - scale, 1, '.');
        text.append(static_cast<std::size_t>(std::max(0, decimals - m_scale)), '0');
    }
    return isNegative() ? "-" + text : text;
}

std::optional<std::int64_t> Decimal::toInteger() const
{
    if (m_scale > 0 || m_units > INT64_MAX || m_units < INT64_MIN) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(m_units);
}

int Decimal::significantDigits() const
{
    return static_cast<int>(std::ranges::upper_bound(PowersOfTen, m_units < 0 ? -m_units : m_units) -
                            PowersOfTen.begin());
}

} // namespace arcferry
