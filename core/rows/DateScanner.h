#pragma once

#include "core/base/Text.h"
#include "core/rows/Date.h"

#include <array>

namespace arcferry {

inline constexpr std::array<std::string_view, 12> MonthAbbreviations{"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                                                     "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};

inline bool isDateSign(std::string_view text)
{
    return text.size() == 1 && std::string_view("-/.,:; ").find(text) != std::string_view::npos;
}

/// Takes the parts of a date off the front of a text, for free spellings and for masks alike.
class DateScanner {
public:
    explicit DateScanner(std::string_view text) : m_rest(trimmed(text)) {}

    bool atEnd() const { return m_rest.empty(); }
    void skipSpaces() { m_rest = trimmed(m_rest); }

    std::size_t digitsAhead() const
    {
        return static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin());
    }

    /// Takes `word`, in any letter case, if it comes next.
    bool take(std::string_view word)
    {
        const bool found = m_rest.starts_with(word) || sameIgnoringCase(m_rest.substr(0, word.size()), word);
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    bool takeSign() { return isDateSign(m_rest.substr(0, 1)) && take(m_rest.substr(0, 1)); }

    bool takeNumber(std::size_t leastDigits, std::size_t mostDigits, int& number)
    {
        std::size_t count = 0;
        for (number = 0; count < std::min(mostDigits, m_rest.size()) && isDigit(m_rest[count]); ++count) {
            number = number * 10 + (m_rest[count] - '0');
        }
        m_rest.remove_prefix(count);
        return count >= leastDigits;
    }

    /// Oracle's RR: 00 to 49 are this century, 50 to 99 the last. Four digits stand as they are.
    bool takeRoundedYear(int& year) { return digitsAhead() == 4 ? takeNumber(4, 4, year) : takeShortYear(year); }

    bool takeShortYear(int& year)
    {
        const bool found = takeNumber(2, 2, year);
        year += year < 50 ? 2000 : 1900;
        return found;
    }

    /// "JUN", or "6月" with the blank that SQL*Plus pads it with.
    bool takeMonthName(int& month)
    {
        if (digitsAhead() > 0) {
            const bool found = takeNumber(1, 2, month) && take("月");
            skipSpaces();
            return found;
        }
        const auto* name =
            std::ranges::find_if(MonthAbbreviations, [this](std::string_view word) { return take(word); });
        month = static_cast<int>(name - MonthAbbreviations.begin()) + 1;
        return name != MonthAbbreviations.end();
    }

    /// Digits after the seconds. More than six are taken only if they are zeros.
    bool takeFraction(int& microsecond)
    {
        const std::size_t digits = std::min<std::size_t>(digitsAhead(), 6);
        takeNumber(0, digits, microsecond);
        for (std::size_t missing = digits; missing < 6; ++missing) {
            microsecond *= 10;
        }
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of('0'), m_rest.size()));
        return digits > 0;
    }

    /// True for the afternoon, false for the morning.
    std::optional<bool> takeHalfOfDay()
    {
        if (take("AM") || take("上午")) {
            return false;
        }
        return take("PM") || take("下午") ? std::optional(true) : std::nullopt;
    }

private:
    std::string_view m_rest;
};

/// Turns the hour of a twelve-hour clock into that of the day; false if it is none.
inline bool applyHalfOfDay(int& hour, bool afternoon)
{
    const bool valid = hour >= 1 && hour <= 12;
    hour = hour % 12 + (afternoon ? 12 : 0);
    return valid;
}

} // namespace arcferry
