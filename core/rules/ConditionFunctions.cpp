#include "core/rules/Functions.h"

// Conditions have SQL's three values: a comparison with NULL is neither true nor false.
namespace arcferry {

namespace {

/// The arguments from `first` on, `step` apart, that stand before `end`.
std::vector<Expression*> every(Call& call, std::size_t first = 0, std::size_t step = 1, std::size_t end = AnyNumber)
{
    std::vector<Expression*> chosen;
    for (std::size_t index = first; index < std::min(end, call.size()); index += step) {
        chosen.push_back(&call.arguments[index]);
    }
    return chosen;
}

template<typename Compare, bool Ordered = true> Expression comparison(Call& call)
{
    unify(every(call), Ordered);
    return {ValueType::Truth, [sides = call.arguments](const RowContext& row) {
                const Value left = sides[0].evaluate(row);
                const Value right = sides[1].evaluate(row);
                return isNull(left) || isNull(right) ? Value() : Value(Compare()(left, right));
            }};
}

/// AND and OR: one operand that equals `Deciding` settles it, and the rest are not looked at.
template<bool Deciding> Expression junction(Call& call)
{
    for (Expression& operand : call.arguments) {
        operand = converted(std::move(operand), ValueType::Truth);
    }
    return {ValueType::Truth, [operands = call.arguments](const RowContext& row) {
                Value result(!Deciding);
                for (const Expression& operand : operands) {
                    const Value value = operand.evaluate(row);
                    if (value == Value(Deciding)) {
                        return value;
                    }
                    result = isNull(value) ? value : result;
                }
                return result;
            }};
}

template<typename Compare, bool Ordered> Expression compareFirstWith(const Call& call, std::size_t other)
{
    Call pair{call.name, call.position, {call.arguments[0], call.arguments[other]}, call.scope};
    return comparison<Compare, Ordered>(pair);
}

Expression membership(Call& call)
{
    Call tests{call.name, call.position, {}, call.scope};
    for (std::size_t index = 1; index < call.size(); ++index) {
        tests.arguments.push_back(compareFirstWith<std::equal_to<>, false>(call, index));
    }
    return junction<true>(tests);
}

Expression between(Call& call)
{
    Call tests{
        call.name,
        call.position,
        {compareFirstWith<std::greater_equal<>, true>(call, 1), compareFirstWith<std::less_equal<>, true>(call, 2)},
        call.scope};
    return junction<false>(tests);
}

Expression nullTest(Call& call)
{
    return {ValueType::Truth,
            [subject = call.arguments[0].evaluate](const RowContext& row) { return Value(isNull(subject(row))); }};
}

/// The type of a choice among results. As in Oracle, the first that has one decides: NVL(account, 0) stays text.
ValueType unifyResults(const std::vector<Expression*>& results)
{
    const auto first =
        std::ranges::find_if(results, [](const Expression* result) { return result->type != ValueType::Null; });
    const ValueType type = first == results.end() ? ValueType::Null : (*first)->type;
    const bool onlyFields =
        std::ranges::all_of(results, [](const Expression* result) { return result->type <= ValueType::Field; });
    for (Expression* result : results) {
        *result = converted(std::move(*result), type == ValueType::Field && !onlyFields ? ValueType::Text : type);
    }
    return type;
}

Expression firstNotNull(Call& call)
{
    return {unifyResults(every(call)), [choices = call.arguments](const RowContext& row) {
                Value value;
                for (auto choice = choices.begin(); choice != choices.end() && isNull(value); ++choice) {
                    value = choice->evaluate(row);
                }
                return value;
            }};
}

/// The arguments are conditions and results in turn, then perhaps the result for none.
Expression branches(Call& call)
{
    call.defaults(call.size() / 2 * 2, {""});
    for (Expression* condition : every(call, 0, 2, call.size() - 1)) {
        *condition = converted(std::move(*condition), ValueType::Truth);
    }
    std::vector<Expression*> results = every(call, 1, 2);
    results.push_back(&call.arguments.back());
    return {unifyResults(results), [parts = call.arguments](const RowContext& row) {
                std::size_t index = 0;
                while (index + 1 < parts.size() && !parts[index].holds(row)) {
                    index += 2;
                }
                return parts[std::min(index + 1, parts.size() - 1)].evaluate(row);
            }};
}

Expression decode(Call& call)
{
    const Expression subject = call.arguments.front();
    call.arguments.erase(call.arguments.begin());
    for (Expression* search : every(call, 0, 2, call.size() - 1)) {
        Expression value = subject;
        unify({search, &value}, false);
        // Unlike "=", DECODE takes two NULLs as equal.
        *search = {ValueType::Truth, [left = value.evaluate, right = search->evaluate](const RowContext& row) {
                       return Value(left(row) == right(row));
                   }};
    }
    return branches(call);
}

Expression nullIf(Call& call)
{
    call.arguments = {compareFirstWith<std::equal_to<>, false>(call, 1), constantText(""), call.arguments[0]};
    return branches(call);
}

Expression nullOrNot(Call& call)
{
    call.arguments = {nullTest(call), call.arguments[2], call.arguments[1]};
    return branches(call);
}

template<typename Better> Expression extreme(Call& call)
{
    return {unify(every(call), true), [choices = call.arguments](const RowContext& row) {
                Value best;
                for (const Expression& choice : choices) {
                    const Value value = choice.evaluate(row);
                    if (isNull(value)) {
                        return value;
                    }
                    best = isNull(best) || Better()(value, best) ? value : best;
                }
                return best;
            }};
}

} // namespace

FunctionTable conditionFunctions()
{
    return {
        {"=", {2, 2, comparison<std::equal_to<>, false>}},
        {"<>", {2, 2, comparison<std::not_equal_to<>, false>}},
        {"!=", {2, 2, comparison<std::not_equal_to<>, false>}},
        {"<", {2, 2, comparison<std::less<>>}},
        {"<=", {2, 2, comparison<std::less_equal<>>}},
        {">", {2, 2, comparison<std::greater<>>}},
        {">=", {2, 2, comparison<std::greater_equal<>>}},
        {"AND", {2, 2, junction<false>}},
        {"OR", {2, 2, junction<true>}},
        {"NOT", plain<bool>(std::logical_not<>())},
        {"IS NULL", {1, 1, nullTest}},
        {"IN", {2, AnyNumber, membership}},
        {"BETWEEN", {3, 3, between}},
        {"CASE", {2, AnyNumber, branches}},
        {"DECODE", {3, AnyNumber, decode}},
        {"NVL", {2, 2, firstNotNull}},
        {"COALESCE", {2, AnyNumber, firstNotNull}},
        {"NVL2", {3, 3, nullOrNot}},
        {"NULLIF", {2, 2, nullIf}},
        {"GREATEST", {1, AnyNumber, extreme<std::greater<>>}},
        {"LEAST", {1, AnyNumber, extreme<std::less<>>}},
    };
}

} // namespace arcferry
