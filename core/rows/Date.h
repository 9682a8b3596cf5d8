#pragma once

#include "core/base/Result.h"
#include "core/rows/Decimal.h"

namespace arcferry {

struct DateParts {
    int year = 1;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int microsecond = 0;
};

/// A day of the years 1 to 9999 with a time of day, as on a wall clock: no time zone ever touches it.
class Date {
public:
    Date() = default;

    /// The wall clock, to the second.
    static Date now();
    static bool exists(const DateParts& parts);
    static Result<Date, FaultCode> fromParts(const DateParts& parts);
    /// Reads every spelling that has one meaning: 2014-06-09, 2014/6/9, 2014.6.9, 20140609, 2014年6月9日, and
    /// Oracle's 09-JUN-14 and "09-6月 -14", each with an optional time of day.
    static Result<Date, FaultCode> parse(std::string_view text);

    DateParts parts() const;
    bool hasTime() const;
    /// "2014-06-09", followed by the time if there is one or `alwaysWithTime` is set.
    std::string toString(bool alwaysWithTime = false) const;

    Date midnight() const;
    Date lastDayOfMonth() const;
    /// A fraction of a day counts to the nearest second. This and plusMonths() throw BadDate for a result outside
    /// the years 1 to 9999.
    Date plusDays(const Decimal& days) const;
    /// As Oracle's ADD_MONTHS: the last day of a month stays the last day.
    Date plusMonths(std::int64_t months) const;
    Decimal daysSince(const Date& earlier) const;
    /// As Oracle's MONTHS_BETWEEN: left-over days count as 31sts of a month.
    Decimal monthsSince(const Date& earlier) const;

    auto operator<=>(const Date&) const = default;

private:
    explicit Date(std::int64_t microseconds) : m_microseconds(microseconds) {}

    std::int64_t m_microseconds = 0; ///< Since the start of 1970.
};

} // namespace arcferry
