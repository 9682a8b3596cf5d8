#pragma once

#include "core/rules/Expression.h"

#include <tuple>

// What the files that define the expression language's functions share.
namespace arcferry {

/// A call whose arguments are compiled already.
struct Call {
    std::string name;
    std::size_t position = 0;
    std::vector<Expression> arguments;
    const Scope& scope;

    std::size_t size() const { return arguments.size(); }
    ValueType type(std::size_t index) const { return arguments[index].type; }
    /// Supplies optional arguments that were left out, from `index` on.
    void defaults(std::size_t index, std::initializer_list<const char*> values);
    /// The text of an argument that has to be known before any row is read, such as a mask.
    const std::string& literal(std::size_t index) const;
    [[noreturn]] void fail(std::size_t index, const std::string& problem) const;
};

struct Function {
    std::size_t leastArguments;
    std::size_t mostArguments;
    std::function<Expression(Call&)> compile;
};

using FunctionTable = std::map<std::string, Function, std::less<>>;
inline constexpr std::size_t AnyNumber = SIZE_MAX;

FunctionTable textFunctions();
FunctionTable numberFunctions();
FunctionTable dateFunctions();
FunctionTable conditionFunctions();
/// TRUNC, where its argument is a date.
Expression truncatedDate(Call& call);

/// The value of a parse, or the Failure that names the text.
template<typename T> T orFail(const Result<T, FaultCode>& parsed, std::string_view text)
{
    if (!parsed) {
        throw Failure({.code = parsed.error(), .value = std::string(text), .details = {"numeric(38)"}});
    }
    return *parsed;
}

/// A count or position: the whole part, kept within a range that no text reaches.
int clampedCount(const Decimal& number);

template<typename T>
inline constexpr ValueType TypeOf = std::is_same_v<T, Decimal> ? ValueType::Number
                                    : std::is_same_v<T, Date>  ? ValueType::Date
                                    : std::is_same_v<T, bool>  ? ValueType::Truth
                                                               : ValueType::Text;

namespace detail {

template<typename... Parameters, typename Body, std::size_t... Index>
Expression strict(std::span<Expression> arguments, Body body, std::index_sequence<Index...> /*unused*/)
{
    using Returned = std::invoke_result_t<Body, Parameters...>;
    const std::array typed{converted(std::move(arguments[Index]), TypeOf<Parameters>).evaluate...};
    return {TypeOf<Returned>, [typed, body](const RowContext& row) -> Value {
                const std::array values{typed[Index](row)...};
                if ((isNull(values[Index]) || ...)) {
                    return {};
                }
                const Returned result = body(std::get<Parameters>(values[Index])...);
                if constexpr (std::is_same_v<Returned, std::string>) {
                    return textValue(row.buffer.keep(result));
                } else if constexpr (std::is_same_v<Returned, std::string_view>) {
                    return textValue(result);
                } else {
                    return result;
                }
            }};
}

} // namespace detail

/// The usual kind of function: its arguments are converted to `Parameters`, and any NULL among them gives NULL.
template<typename... Parameters, typename Body> Expression strict(std::span<Expression> arguments, Body body)
{
    return detail::strict<Parameters...>(arguments, std::move(body), std::index_sequence_for<Parameters...>());
}

/// A table entry for such a function, whose last argument may have a default.
template<typename... Parameters, typename Body> Function plain(Body body, const char* lastDefault = nullptr)
{
    constexpr std::size_t Count = sizeof...(Parameters);
    return {Count - (lastDefault != nullptr ? 1 : 0), Count, [body, lastDefault](Call& call) {
                if (lastDefault != nullptr) {
                    call.defaults(Count - 1, {lastDefault});
                }
                return strict<Parameters...>(call.arguments, body);
            }};
}

/// Converts all to the one type that suits them, and says which. `ordered` means that they are put in order.
ValueType unify(const std::vector<Expression*>& expressions, bool ordered);

} // namespace arcferry
