#include "core/rules/Functions.h"

#include <functional>

namespace arcferry {

namespace {

Expression addition(Call& call)
{
    if (call.type(1) == ValueType::Date) {
        std::swap(call.arguments[0], call.arguments[1]);
    }
    return call.type(0) == ValueType::Date ? strict<Date, Decimal>(call.arguments, std::mem_fn(&Date::plusDays))
                                           : strict<Decimal, Decimal>(call.arguments, std::plus<>());
}

Expression subtraction(Call& call)
{
    if (call.type(1) == ValueType::Date) {
        return strict<Date, Date>(call.arguments, std::mem_fn(&Date::daysSince));
    }
    if (call.type(0) == ValueType::Date) {
        return strict<Date, Decimal>(call.arguments,
                                     [](const Date& date, const Decimal& days) { return date.plusDays(-days); });
    }
    return strict<Decimal, Decimal>(call.arguments, std::minus<>());
}

Expression truncation(Call& call)
{
    if (call.type(0) == ValueType::Date) {
        return truncatedDate(call);
    }
    call.defaults(1, {"0"});
    return strict<Decimal, Decimal>(call.arguments, [](const Decimal& number, const Decimal& decimals) {
        return number.truncated(clampedCount(decimals));
    });
}

Decimal floorOf(const Decimal& number)
{
    const Decimal whole = number.truncated(0);
    return whole > number ? whole - Decimal(1) : whole;
}

} // namespace

FunctionTable numberFunctions()
{
    return {
        {"+", {2, 2, addition}},
        {"-", {2, 2, subtraction}},
        {"*", plain<Decimal, Decimal>(std::multiplies<>())},
        {"/", plain<Decimal, Decimal>(std::divides<>())},
        {"MOD", plain<Decimal, Decimal>(std::modulus<>())},
        {"ROUND",
         plain<Decimal, Decimal>(
             [](const Decimal& number, const Decimal& decimals) { return number.rounded(clampedCount(decimals)); },
             "0")},
        {"TRUNC", {1, 2, truncation}},
        {"FLOOR", plain<Decimal>(floorOf)},
        {"CEIL", plain<Decimal>([](const Decimal& number) { return -floorOf(-number); })},
        {"ABS", plain<Decimal>([](const Decimal& number) { return number.isNegative() ? -number : number; })},
        {"SIGN", plain<Decimal>([](const Decimal& number) {
             return Decimal(number.isNegative() ? -1 : number.isZero() ? 0 : 1);
         })},
        {"TO_NUMBER", plain<Decimal>([](const Decimal& number) { return number; })},
    };
}

} // namespace arcferry
