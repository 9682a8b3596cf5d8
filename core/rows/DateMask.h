#pragma once

#include "core/rows/Date.h"

namespace arcferry {

class DateScanner;

/// A date format as Oracle's TO_DATE and TO_CHAR spell it, such as 'YYYY-MM-DD HH24:MI:SS'.
class DateMask {
public:
    /// The error is the part of the mask that is not understood.
    static Result<DateMask, std::string> compile(std::string_view mask);

    /// Reading needs a year: Oracle would take today's, and a rerun must give the same result.
    bool hasYear() const;
    /// True for 'YYYY-MM-DD HH24:MM', which would read the minutes as the month.
    bool repeatsElement() const;
    /// As in Oracle, any sign matches any other, and a time at the mask's end may be left out.
    Result<Date, FaultCode> parse(std::string_view text) const;
    std::string format(const Date& date) const;

private:
    enum class Element {
        Literal,
        Year,
        ShortYear,
        RoundedYear,
        RoundedLongYear,
        Month,
        MonthName,
        Day,
        Hour,
        ClockHour,
        Minute,
        Second,
        Fraction,
        HalfOfDay
    };
    struct Part {
        Element element;
        std::string literal;
    };

    /// The element that stands for all that fill the same part of a date.
    static Element kindOf(Element element);
    static bool read(const Part& part, bool beforeNumber, DateScanner& text, DateParts& date,
                     std::optional<bool>& afternoon);
    bool mayEndBefore(std::size_t part) const;
    std::string written(const Part& part, const DateParts& date) const;

    std::vector<Part> m_parts;
    bool m_padded = true;
};

} // namespace arcferry
