#pragma once

#include "core/base/Result.h"

#include <compare>

namespace arcferry {

/// An exact decimal number of up to 38 digits, like Oracle's NUMBER. As there, a result that needs more digits (a
/// third, say) is rounded to 38; one that is too large throws NumberTooLarge.
class Decimal {
public:
    using Units = __int128_t;
    static constexpr int MaxDigits = 38;

    Decimal() = default;
    explicit Decimal(std::int64_t whole) : m_units(whole) {}

    /// Reads a number as people and exports write it: ".5", "+3", "1,234.50", "2.6E-02", full-width digits.
    static Result<Decimal, FaultCode> parse(std::string_view text);

    /// With at least `decimals` digits after the point; never rounded.
    std::string toString(int decimals = 0) const;
    std::optional<std::int64_t> toInteger() const;

    int significantDigits() const;
    bool isZero() const { return m_units == 0; }
    bool isNegative() const { return m_units < 0; }

    /// Half away from zero. Negative `decimals` round to tens, hundreds and so on.
    Decimal rounded(int decimals) const;
    Decimal truncated(int decimals) const;

    Decimal operator-() const { return {-m_units, m_scale}; }
    Decimal operator+(const Decimal& other) const;
    Decimal operator-(const Decimal& other) const { return *this + -other; }
    Decimal operator*(const Decimal& other) const;
    Decimal operator/(const Decimal& other) const;
    /// Takes the sign of the dividend, as Oracle's MOD does.
    Decimal operator%(const Decimal& other) const;
    bool operator==(const Decimal& other) const = default;
    std::strong_ordering operator<=>(const Decimal& other) const;

private:
    friend struct WideDecimal;
    Decimal(Units units, int scale);

    // The value is m_units / 10^m_scale. Trailing zeros are stripped, so that equal numbers have equal members.
    Units m_units = 0;
    int m_scale = 0;
};

} // namespace arcferry
