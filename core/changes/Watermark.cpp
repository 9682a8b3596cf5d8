#include "core/changes/Watermark.h"

#include "core/base/Text.h"

#include <QDate>

namespace arcferry {

namespace {

constexpr std::size_t DayLength = std::string_view("2014-06-09").size();

/// In this form, and in no other, text sorts as its dates do.
bool beginsWithDay(std::string_view text)
{
    return text.size() >= DayLength && allDigits(text.substr(0, 4)) && text[4] == '-' && text[7] == '-';
}

} // namespace

// A stamp from the future is somebody's slip, or means "never". As the mark it would hide every change until then.
Watermark::Watermark(std::string known)
    : m_highest(std::move(known)), m_horizon(QDate::currentDate().addDays(2).toString(Qt::ISODate).toStdString())
{
}

void Watermark::see(const Cell& stamp)
{
    if (!stamp) {
        return;
    }
    const bool isDay = beginsWithDay(*stamp);
    const Result<Decimal, FaultCode> number =
        !isDay && isPlainNumber(*stamp) ? Decimal::parse(*stamp) : FaultCode::BadNumber;
    if ((!isDay && !number) || (!m_highest.empty() && isDay != beginsWithDay(m_highest))) {
        m_unusable = true;
    } else if (isDay ? *stamp > m_highest && *stamp < m_horizon && Date::parse(stamp->substr(0, DayLength))
                     : m_highest.empty() || *number > *Decimal::parse(m_highest)) {
        m_highest = *stamp;
    }
}

std::string Watermark::since(const std::string& mark, std::optional<std::int64_t> overlap, bool byWholeDays)
{
    // More than the hour by which a clock goes back in autumn.
    constexpr std::int64_t UsualMinutes = 90;
    constexpr std::int64_t UsualNumbers = 1000;
    constexpr std::int64_t MinutesPerDay = 1440;
    if (!beginsWithDay(mark)) {
        return (*Decimal::parse(mark) - Decimal(overlap.value_or(UsualNumbers))).toString();
    }
    const Result<Date, FaultCode> time = Date::parse(mark);
    const Date start = time ? *time : *Date::parse(mark.substr(0, DayLength));
    const Result<Date> earlier =
        attempt([&] { return start.plusDays(Decimal(-overlap.value_or(UsualMinutes)) / Decimal(MinutesPerDay)); });
    const Date since = earlier ? *earlier : start;
    return (byWholeDays ? since.midnight() : since).toString(!byWholeDays);
}

} // namespace arcferry
