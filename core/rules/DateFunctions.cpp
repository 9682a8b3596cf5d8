#include "core/base/Text.h"
#include "core/rows/DateMask.h"
#include "core/rules/Functions.h"

#include <QObject>

namespace arcferry {

namespace {

DateMask maskOf(const Call& call)
{
    const Result<DateMask, std::string> mask = DateMask::compile(call.literal(1));
    if (!mask) {
        call.fail(1, worded(QObject::tr("A date mask cannot hold %1. It takes YYYY, RR, MM, MON, DD, HH24, MI, SS, FF, "
                                        "AM, signs, and text in double quotes."),
                            mask.error()));
    }
    return *mask;
}

Expression toDate(Call& call)
{
    if (call.size() == 1) {
        if (call.type(0) == ValueType::Number) {
            call.arguments[0] = converted(call.arguments[0], ValueType::Text);
        }
        return strict<Date>(call.arguments, [](const Date& date) { return date; });
    }
    const DateMask mask = maskOf(call);
    if (!mask.hasYear()) {
        call.fail(1, worded(QObject::tr("The mask has no year.")));
    }
    if (mask.repeatsElement()) {
        call.fail(1, worded(QObject::tr("The mask names a part of the date twice. Minutes are MI, and months MM.")));
    }
    return strict<std::string_view>(call.arguments,
                                    [mask](std::string_view text) { return orFail(mask.parse(text), text); });
}

Expression toText(Call& call)
{
    if (call.size() == 1) {
        return strict<std::string_view>(call.arguments, [](std::string_view text) { return text; });
    }
    return strict<Date>(call.arguments, [mask = maskOf(call)](const Date& date) { return mask.format(date); });
}

} // namespace

Expression truncatedDate(Call& call)
{
    call.defaults(1, {"DD"});
    const std::string unit = lowerAscii(call.literal(1));
    if (unit != "dd" && unit != "mm" && unit != "yyyy") {
        call.fail(1, worded(QObject::tr("A date is cut to 'DD', 'MM' or 'YYYY'.")));
    }
    return strict<Date>(call.arguments, [unit](const Date& date) {
        const DateParts parts = date.parts();
        return *Date::fromParts({parts.year, unit == "yyyy" ? 1 : parts.month, unit == "dd" ? parts.day : 1});
    });
}

FunctionTable dateFunctions()
{
    return {
        {"TO_DATE", {1, 2, toDate}},
        {"TO_CHAR", {1, 2, toText}},
        {"ADD_MONTHS", plain<Date, Decimal>([](const Date& date, const Decimal& months) {
             return date.plusMonths(clampedCount(months));
         })},
        {"MONTHS_BETWEEN", plain<Date, Date>(std::mem_fn(&Date::monthsSince))},
        {"LAST_DAY", plain<Date>(std::mem_fn(&Date::lastDayOfMonth))},
    };
}

} // namespace arcferry
