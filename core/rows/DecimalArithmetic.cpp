#include "core/rows/Decimal.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <array>

namespace arcferry {

namespace {

/// Holds 77 digits: the product of two decimals, or one of them brought to the other's scale.
using Wide = boost::multiprecision::int256_t;
constexpr int WideDigits = 77;

const Wide& powerOfTen(int exponent)
{
    static const auto powers = [] {
        std::array<Wide, WideDigits + 1> table{1};
        for (std::size_t at = 1; at < table.size(); ++at) {
            table.at(at) = table.at(at - 1) * 10;
        }
        return table;
    }();
    return powers.at(static_cast<std::size_t>(exponent));
}

/// Drops the last `count` digits, rounding half away from zero.
Wide withoutLastDigits(const Wide& units, int count)
{
    const Wide half = powerOfTen(count - 1) * 5;
    return (units < 0 ? units - half : units + half) / powerOfTen(count);
}

} // namespace

/// An intermediate result, before it is fitted into 38 digits.
struct WideDecimal {
    Wide units;
    int scale;

    static Wide atScale(const Decimal& number, int scale)
    {
        return Wide(number.m_units) * powerOfTen(scale - number.m_scale);
    }

    Decimal narrowed() const
    {
        int excess = std::max(0, scale - Decimal::MaxDigits);
        while (excess + Decimal::MaxDigits <= WideDigits && abs(units) >= powerOfTen(excess + Decimal::MaxDigits)) {
            ++excess;
        }
        if (excess > scale) {
            throw Failure({.code = FaultCode::NumberTooLarge, .value = units.str(), .details = {"numeric(38)"}});
        }
        if (excess > 0) {
            return WideDecimal{withoutLastDigits(units, excess), scale - excess}.narrowed();
        }
        return {static_cast<Decimal::Units>(units), scale};
    }

    /// `units` counts steps of 10^-decimals, where `decimals` may be negative.
    static Decimal ofSteps(const Wide& units, int decimals)
    {
        return WideDecimal{units * powerOfTen(std::max(0, -decimals)), std::max(0, decimals)}.narrowed();
    }
};

Decimal Decimal::rounded(int decimals) const
{
    decimals = std::max(decimals, -MaxDigits - 1);
    return decimals >= m_scale ? *this : WideDecimal::ofSteps(withoutLastDigits(m_units, m_scale - decimals), decimals);
}

Decimal Decimal::truncated(int decimals) const
{
    decimals = std::max(decimals, -MaxDigits);
    return decimals >= m_scale ? *this : WideDecimal::ofSteps(Wide(m_units) / powerOfTen(m_scale - decimals), decimals);
}

Decimal Decimal::operator+(const Decimal& other) const
{
    const int scale = std::max(m_scale, other.m_scale);
    return WideDecimal{WideDecimal::atScale(*this, scale) + WideDecimal::atScale(other, scale), scale}.narrowed();
}

Decimal Decimal::operator*(const Decimal& other) const
{
    return WideDecimal{Wide(m_units) * Wide(other.m_units), m_scale + other.m_scale}.narrowed();
}

Decimal Decimal::operator/(const Decimal& other) const
{
    if (other.isZero()) {
        throw Failure({.code = FaultCode::DivisionByZero, .value = toString()});
    }
    // At least one digit more than is kept, so that cutting the quotient off cannot change how it rounds.
    const int shift = std::min(WideDigits, MaxDigits + 1 + other.significantDigits()) - significantDigits();
    return WideDecimal::ofSteps(Wide(m_units) * powerOfTen(shift) / Wide(other.m_units),
                                m_scale + shift - other.m_scale);
}

Decimal Decimal::operator%(const Decimal& other) const
{
    if (other.isZero()) {
        return *this;
    }
    const int scale = std::max(m_scale, other.m_scale);
    return WideDecimal{WideDecimal::atScale(*this, scale) % WideDecimal::atScale(other, scale), scale}.narrowed();
}

std::strong_ordering Decimal::operator<=>(const Decimal& other) const
{
    if (m_scale == other.m_scale) {
        return m_units <=> other.m_units;
    }
    const int scale = std::max(m_scale, other.m_scale);
    return WideDecimal::atScale(*this, scale).compare(WideDecimal::atScale(other, scale)) <=> 0;
}

} // namespace arcferry
