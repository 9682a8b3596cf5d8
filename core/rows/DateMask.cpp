#include "core/rows/DateMask.h"

#include "core/base/Text.h"
#include "core/rows/DateScanner.h"

#include <set>
#include <span>

namespace arcferry {

Result<DateMask, std::string> DateMask::compile(std::string_view mask)
{
    using enum Element;
    // Longer names stand before those that they begin with.
    static constexpr std::pair<std::string_view, Element> Names[]{
        {"yyyy", Year},      {"yy", ShortYear}, {"rrrr", RoundedLongYear},
        {"rr", RoundedYear}, {"mm", Month},     {"mon", MonthName},
        {"dd", Day},         {"hh24", Hour},    {"hh12", ClockHour},
        {"hh", ClockHour},   {"mi", Minute},    {"ss", Second},
        {"ff6", Fraction},   {"ff", Fraction},  {"am", HalfOfDay},
        {"pm", HalfOfDay}};
    DateMask compiled;
    compiled.m_padded = !sameIgnoringCase(mask.substr(0, 2), "fm");
    mask.remove_prefix(compiled.m_padded ? 0 : 2);
    while (!mask.empty()) {
        const std::string lower = lowerAscii(mask);
        const auto* name =
            std::ranges::find_if(Names, [&](const auto& known) { return lower.starts_with(known.first); });
        std::size_t length = firstCharacters(mask, 1).size();
        if (name != std::end(Names)) {
            length = name->first.size();
            compiled.m_parts.push_back({name->second, {}});
        } else if (const std::size_t end = mask.find('"', 1); mask.front() == '"' && end != std::string_view::npos) {
            length = end + 1;
            compiled.m_parts.push_back({Literal, std::string(mask.substr(1, end - 1))});
        } else if (length > 1 || isDateSign(mask.substr(0, 1))) {
            compiled.m_parts.push_back({Literal, std::string(mask.substr(0, length))});
        } else {
            return std::string(mask);
        }
        mask.remove_prefix(length);
    }
    return compiled;
}

DateMask::Element DateMask::kindOf(Element element)
{
    switch (element) {
    case Element::ShortYear:
    case Element::RoundedYear:
    case Element::RoundedLongYear:
        return Element::Year;
    case Element::MonthName:
        return Element::Month;
    case Element::ClockHour:
        return Element::Hour;
    default:
        return element;
    }
}

bool DateMask::hasYear() const
{
    return std::ranges::any_of(m_parts, [](const Part& part) { return kindOf(part.element) == Element::Year; });
}

bool DateMask::repeatsElement() const
{
    std::set<Element> seen;
    return std::ranges::any_of(m_parts, [&](const Part& part) {
        return part.element != Element::Literal && !seen.insert(kindOf(part.element)).second;
    });
}

bool DateMask::read(const Part& part, bool beforeNumber, DateScanner& text, DateParts& date,
                    std::optional<bool>& afternoon)
{
    switch (part.element) {
    case Element::Literal:
        return text.take(part.literal) || (isDateSign(part.literal) && text.takeSign());
    case Element::Year:
        return text.takeNumber(4, 4, date.year);
    case Element::ShortYear:
        return text.takeNumber(2, 2, date.year) && (date.year += 2000) > 0;
    case Element::RoundedYear:
    case Element::RoundedLongYear:
        // Before another number the digits cannot tell: RRMM reads 1406 as June 2014.
        if (beforeNumber && part.element == Element::RoundedLongYear) {
            return text.takeNumber(4, 4, date.year);
        }
        return beforeNumber ? text.takeShortYear(date.year) : text.takeRoundedYear(date.year);
    case Element::Month:
        return text.takeNumber(1, 2, date.month);
    case Element::MonthName:
        return text.takeMonthName(date.month);
    case Element::Day:
        return text.takeNumber(1, 2, date.day);
    case Element::Hour:
    case Element::ClockHour:
        return text.takeNumber(1, 2, date.hour);
    case Element::Minute:
        return text.takeNumber(1, 2, date.minute);
    case Element::Second:
        return text.takeNumber(1, 2, date.second);
    case Element::Fraction:
        return text.takeFraction(date.microsecond);
    case Element::HalfOfDay:
        afternoon = text.takeHalfOfDay();
        return afternoon.has_value();
    }
    return false;
}

/// True if nothing but the time of day is left, and not its AM or PM alone.
bool DateMask::mayEndBefore(std::size_t part) const
{
    const std::span<const Part> rest = std::span(m_parts).subspan(part);
    const auto holds = [&](Element kind) {
        return std::ranges::any_of(rest, [kind](const Part& other) { return kindOf(other.element) == kind; });
    };
    return !holds(Element::Year) && !holds(Element::Month) && !holds(Element::Day) &&
           (holds(Element::Hour) || !holds(Element::HalfOfDay));
}

Result<Date, FaultCode> DateMask::parse(std::string_view text) const
{
    const auto isNumber = [](const Part& part) {
        return part.element != Element::Literal && part.element != Element::MonthName &&
               part.element != Element::HalfOfDay;
    };
    DateScanner scanner(text);
    DateParts date;
    std::optional<bool> afternoon;
    for (std::size_t at = 0; at < m_parts.size(); ++at) {
        // Numbers that touch need all their digits: 2014111 could be in January or in November.
        const bool touches = at > 0 && isNumber(m_parts[at]) && isNumber(m_parts[at - 1]);
        if (touches && scanner.digitsAhead() == 1) {
            return FaultCode::BadDate;
        }
        if (scanner.atEnd() && mayEndBefore(at)) {
            break;
        }
        if (!read(m_parts[at], at + 1 < m_parts.size() && isNumber(m_parts[at + 1]), scanner, date, afternoon)) {
            return FaultCode::BadDate;
        }
    }
    if (!scanner.atEnd() || (afternoon && !applyHalfOfDay(date.hour, *afternoon))) {
        return FaultCode::BadDate;
    }
    return Date::fromParts(date);
}

std::string DateMask::written(const Part& part, const DateParts& date) const
{
    const std::size_t pair = m_padded ? 2 : 1;
    switch (part.element) {
    case Element::Literal:
        break;
    case Element::Year:
    case Element::RoundedLongYear:
        return zeroPadded(date.year, m_padded ? 4 : 1);
    case Element::ShortYear:
    case Element::RoundedYear:
        return zeroPadded(date.year % 100, pair);
    case Element::Month:
        return zeroPadded(date.month, pair);
    case Element::MonthName:
        return std::string(MonthAbbreviations.at(static_cast<std::size_t>(date.month - 1)));
    case Element::Day:
        return zeroPadded(date.day, pair);
    case Element::Hour:
        return zeroPadded(date.hour, pair);
    case Element::ClockHour:
        return zeroPadded((date.hour + 11) % 12 + 1, pair);
    case Element::Minute:
        return zeroPadded(date.minute, pair);
    case Element::Second:
        return zeroPadded(date.second, pair);
    case Element::Fraction:
        return zeroPadded(date.microsecond, 6);
    case Element::HalfOfDay:
        return date.hour < 12 ? "AM" : "PM";
    }
    return part.literal;
}

std::string DateMask::format(const Date& date) const
{
    const DateParts parts = date.parts();
    std::string text;
    for (const Part& part : m_parts) {
        text += written(part, parts);
    }
    return text;
}

} // namespace arcferry
