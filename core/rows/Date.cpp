#include "core/rows/Date.h"

#include "core/base/Clock.h"

#include <chrono>

namespace arcferry {

namespace {

namespace chrono = std::chrono;
using Moment = chrono::sys_time<chrono::microseconds>;

constexpr std::int64_t SecondsPerDay = 86'400;
constexpr std::int64_t MicrosecondsPerSecond = 1'000'000;
constexpr std::int64_t MicrosecondsPerDay = SecondsPerDay * MicrosecondsPerSecond;
constexpr int LastYear = 9999;

int daysInMonth(int year, int month)
{
    const auto last = chrono::year(year) / chrono::month(static_cast<unsigned>(month)) / chrono::last;
    return static_cast<int>(static_cast<unsigned>(last.day()));
}

bool within(std::int64_t value, std::int64_t least, std::int64_t most)
{
    return value >= least && value <= most;
}

[[noreturn]] void throwOutOfRange(const Date& start, const std::string& step)
{
    throw Failure({.code = FaultCode::BadDate, .value = start.toString() + " + " + step});
}

void putDigits(std::string& text, std::size_t last, int number)
{
    for (; number > 0; number /= 10) {
        text[last--] = static_cast<char>('0' + number % 10);
    }
}

} // namespace

Date Date::now()
{
    return *parse(localTime());
}

bool Date::exists(const DateParts& parts)
{
    constexpr int DaysOfEveryMonth = 28;
    return within(parts.year, 1, LastYear) && within(parts.month, 1, 12) &&
           (within(parts.day, 1, DaysOfEveryMonth) || within(parts.day, 1, daysInMonth(parts.year, parts.month))) &&
           within(parts.hour, 0, 23) && within(parts.minute, 0, 59) && within(parts.second, 0, 59);
}

Result<Date, FaultCode> Date::fromParts(const DateParts& parts)
{
    if (!exists(parts)) {
        return FaultCode::BadDate;
    }
    const Moment moment = chrono::sys_days(chrono::year(parts.year) / parts.month / parts.day) +
                          chrono::hours(parts.hour) + chrono::minutes(parts.minute) + chrono::seconds(parts.second) +
                          chrono::microseconds(parts.microsecond);
    return Date(moment.time_since_epoch().count());
}

DateParts Date::parts() const
{
    const Moment moment{chrono::microseconds(m_microseconds)};
    const auto start = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day day(start);
    const chrono::hh_mm_ss time(moment - start);
    return {static_cast<int>(day.year()),
            static_cast<int>(static_cast<unsigned>(day.month())),
            static_cast<int>(static_cast<unsigned>(day.day())),
            static_cast<int>(time.hours().count()),
            static_cast<int>(time.minutes().count()),
            static_cast<int>(time.seconds().count()),
            static_cast<int>(time.subseconds().count())};
}

bool Date::hasTime() const
{
    return m_microseconds % MicrosecondsPerDay != 0;
}

std::string Date::toString(bool alwaysWithTime) const
{
    const DateParts date = parts();
    std::string text = "0000-00-00";
    putDigits(text, 3, date.year);
    putDigits(text, 6, date.month);
    putDigits(text, 9, date.day);
    if (alwaysWithTime || hasTime()) {
        text += date.microsecond == 0 ? " 00:00:00" : " 00:00:00.000000";
        putDigits(text, 12, date.hour);
        putDigits(text, 15, date.minute);
        putDigits(text, 18, date.second);
        putDigits(text, 25, date.microsecond);
    }
    return text;
}

Date Date::midnight() const
{
    return Date(m_microseconds - (m_microseconds % MicrosecondsPerDay + MicrosecondsPerDay) % MicrosecondsPerDay);
}

Date Date::lastDayOfMonth() const
{
    DateParts date = parts();
    date.day = daysInMonth(date.year, date.month);
    return *fromParts(date);
}

Date Date::plusDays(const Decimal& days) const
{
    constexpr std::int64_t WholeRange = SecondsPerDay * 366 * LastYear;
    const std::optional<std::int64_t> seconds = (days * Decimal(SecondsPerDay)).rounded(0).toInteger();
    if (!seconds || !within(*seconds, -WholeRange, WholeRange)) {
        throwOutOfRange(*this, days.toString());
    }
    const Date result(m_microseconds + *seconds * MicrosecondsPerSecond);
    if (!within(result.parts().year, 1, LastYear)) {
        throwOutOfRange(*this, days.toString());
    }
    return result;
}

Date Date::plusMonths(std::int64_t months) const
{
    DateParts date = parts();
    const int start = date.year * 12 + date.month - 1;
    if (!within(months, 12 - start, LastYear * 12 + 11 - start)) {
        throwOutOfRange(*this, std::to_string(months));
    }
    const bool atEnd = date.day == daysInMonth(date.year, date.month);
    date.year = static_cast<int>((start + months) / 12);
    date.month = static_cast<int>((start + months) % 12 + 1);
    const int length = daysInMonth(date.year, date.month);
    date.day = atEnd ? length : std::min(date.day, length);
    return *fromParts(date);
}

Decimal Date::daysSince(const Date& earlier) const
{
    const std::int64_t distance = m_microseconds - earlier.m_microseconds;
    return distance % MicrosecondsPerDay == 0 ? Decimal(distance / MicrosecondsPerDay)
                                              : Decimal(distance) / Decimal(MicrosecondsPerDay);
}

Decimal Date::monthsSince(const Date& earlier) const
{
    const DateParts to = parts();
    const DateParts from = earlier.parts();
    const Decimal months((to.year - from.year) * 12 + to.month - from.month);
    if (to.day == from.day || (*this == lastDayOfMonth() && earlier == earlier.lastDayOfMonth())) {
        return months;
    }
    const Date toStart = *fromParts({to.year, to.month});
    const Date fromStart = *fromParts({from.year, from.month});
    return months + (daysSince(toStart) - earlier.daysSince(fromStart)) / Decimal(31);
}

} // namespace arcferry
