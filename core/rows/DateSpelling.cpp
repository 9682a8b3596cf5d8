#include "core/rows/DateScanner.h"

namespace arcferry {

namespace {

std::optional<std::string_view> takeSeparator(DateScanner& text)
{
    for (const std::string_view separator : {"-", "/", "."}) {
        if (text.take(separator)) {
            return separator;
        }
    }
    return std::nullopt;
}

bool takeYearFirst(DateScanner& text, DateParts& date)
{
    const std::size_t digits = text.digitsAhead();
    if (digits == 8 || digits == 14) {
        return text.takeNumber(4, 4, date.year) && text.takeNumber(2, 2, date.month) && text.takeNumber(2, 2, date.day);
    }
    if (!text.takeNumber(4, 4, date.year)) {
        return false;
    }
    if (const std::optional<std::string_view> separator = takeSeparator(text)) {
        return text.takeNumber(1, 2, date.month) && text.take(*separator) && text.digitsAhead() <= 2 &&
               text.takeNumber(1, 2, date.day);
    }
    return text.take("年") && text.takeNumber(1, 2, date.month) && text.take("月") && text.takeNumber(1, 2, date.day) &&
           (text.take("日") || text.take("号"));
}

bool takeOracleDefault(DateScanner& text, DateParts& date)
{
    return text.takeNumber(1, 2, date.day) && text.take("-") && text.takeMonthName(date.month) && text.take("-") &&
           text.takeRoundedYear(date.year);
}

bool takeClock(DateScanner& text, DateParts& date)
{
    if (text.digitsAhead() == 6) {
        return text.takeNumber(2, 2, date.hour) && text.takeNumber(2, 2, date.minute) &&
               text.takeNumber(2, 2, date.second);
    }
    const auto takeColon = [&] { return text.take(":") || text.take("."); };
    if (!text.takeNumber(1, 2, date.hour) || !takeColon() || !text.takeNumber(2, 2, date.minute)) {
        return false;
    }
    return !takeColon() ||
           (text.takeNumber(2, 2, date.second) && (!text.take(".") || text.takeFraction(date.microsecond)));
}

bool takeTime(DateScanner& text, DateParts& date)
{
    text.take("T");
    text.skipSpaces();
    std::optional<bool> afternoon = text.takeHalfOfDay();
    text.skipSpaces();
    if (!takeClock(text, date)) {
        return false;
    }
    text.skipSpaces();
    afternoon = afternoon ? afternoon : text.takeHalfOfDay();
    return text.atEnd() && (!afternoon || applyHalfOfDay(date.hour, *afternoon));
}

/// 06/09/2014, 14-6-9 or 200408: numbers that a mask could make a date of.
bool lacksOrder(std::string_view spelling)
{
    DateScanner text(spelling);
    int number = 0;
    return text.digitsAhead() == 6 || (text.takeNumber(1, 2, number) && takeSeparator(text) &&
                                       text.takeNumber(1, 2, number) && takeSeparator(text) && text.digitsAhead() > 0);
}

} // namespace

Result<Date, FaultCode> Date::parse(std::string_view text)
{
    DateScanner scanner(text);
    DateParts date;
    const bool hasDay = scanner.digitsAhead() > 2 ? takeYearFirst(scanner, date) : takeOracleDefault(scanner, date);
    if (hasDay && (scanner.atEnd() || takeTime(scanner, date))) {
        return fromParts(date);
    }
    if (const std::string narrow = halfWidth(text); narrow != text) {
        return parse(narrow);
    }
    return lacksOrder(text) ? FaultCode::AmbiguousDate : FaultCode::BadDate;
}

} // namespace arcferry
