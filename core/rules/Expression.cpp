#include "core/rules/Expression.h"

#include "core/base/Text.h"
#include "core/rules/Functions.h"
#include "core/rules/Syntax.h"

#include <QObject>

namespace arcferry {

namespace {

const std::map<std::string, Aggregate::Kind, std::less<>>& aggregateKinds()
{
    using enum Aggregate::Kind;
    static const std::map<std::string, Aggregate::Kind, std::less<>> kinds{
        {"SUM", Sum}, {"COUNT", Count}, {"AVG", Average}, {"MIN", Least}, {"MAX", Greatest}};
    return kinds;
}

const FunctionTable& functions()
{
    static const FunctionTable table = [] {
        FunctionTable all = textFunctions();
        all.merge(numberFunctions());
        all.merge(dateFunctions());
        all.merge(conditionFunctions());
        return all;
    }();
    return table;
}

std::string typeName(ValueType type)
{
    return worded(type == ValueType::Number  ? QObject::tr("a number")
                  : type == ValueType::Date  ? QObject::tr("a date")
                  : type == ValueType::Truth ? QObject::tr("a condition")
                                             : QObject::tr("text"));
}

template<typename T> Expression parsedFromText(Expression text)
{
    if (text.literal) {
        const Result<T, FaultCode> value = T::parse(*text.literal);
        if (!value) {
            throw RuleError(text.position, worded(QObject::tr("'%1' is not %2."), *text.literal, typeName(TypeOf<T>)));
        }
        return {TypeOf<T>, [constant = Value(*value)](const RowContext&) { return constant; }, text.position,
                text.literal};
    }
    return {TypeOf<T>,
            [source = std::move(text.evaluate)](const RowContext& row) -> Value {
                const Value value = source(row);
                const auto* spelling = std::get_if<std::string_view>(&value);
                return spelling == nullptr || trimmed(*spelling).empty() ? Value()
                                                                         : orFail(T::parse(*spelling), *spelling);
            },
            text.position};
}

class Compiler {
public:
    explicit Compiler(const Scope& scope) : m_scope(scope) {}

    Expression whole(const Syntax& syntax)
    {
        Expression expression = compile(syntax);
        if (m_aggregated && m_looseField) {
            throw RuleError(
                *m_looseField,
                worded(QObject::tr("Beside SUM, COUNT, AVG, MIN or MAX, a field must stand inside one of them.")));
        }
        return expression;
    }

private:
    Expression compile(const Syntax& syntax)
    {
        Expression expression = syntax.kind == Syntax::Kind::Call   ? call(syntax)
                                : syntax.kind == Syntax::Kind::Name ? name(syntax)
                                                                    : constantText(syntax.text);
        expression.position = syntax.position;
        return syntax.kind == Syntax::Kind::Number ? converted(std::move(expression), ValueType::Number) : expression;
    }

    Expression name(const Syntax& syntax)
    {
        std::optional<Expression> found = m_scope.resolve(syntax.text);
        if (!found) {
            throw RuleError(syntax.position,
                            worded(QObject::tr("Nothing is named %1 here. Text needs 'single quotes'."), syntax.text));
        }
        if (found->type == ValueType::Field && !m_inAggregate) {
            m_looseField = syntax.position;
        }
        return std::move(*found);
    }

    Expression call(const Syntax& syntax)
    {
        if (const auto kind = aggregateKinds().find(syntax.text); kind != aggregateKinds().end()) {
            return aggregate(kind->second, syntax);
        }
        const auto function = functions().find(syntax.text);
        if (function == functions().end()) {
            throw RuleError(syntax.position, worded(QObject::tr("There is no function %1."), syntax.text));
        }
        checkArgumentCount(syntax, function->second.leastArguments, function->second.mostArguments);
        Call call{syntax.text, syntax.position, {}, m_scope};
        for (const Syntax& argument : syntax.arguments) {
            call.arguments.push_back(compile(argument));
        }
        std::vector<std::function<void(ValueType)>> passed;
        for (std::size_t at = 0; at < call.size(); ++at) {
            // What DECODE compares has nothing to do with the type of what it gives.
            const bool isCompared = syntax.text == "DECODE" && (at == 0 || (at % 2 == 1 && at + 1 < call.size()));
            if (call.arguments[at].noteUse && !isCompared) {
                passed.push_back(call.arguments[at].noteUse);
            }
        }
        Expression result = function->second.compile(call);
        if (result.type == ValueType::Field || positionOf({"TRIM", "LTRIM", "RTRIM", "NVL", "COALESCE"}, syntax.text)) {
            result.noteUse = [passed](ValueType type) {
                std::ranges::for_each(passed, [type](const auto& note) { note(type); });
            };
        }
        return result;
    }

    static void checkArgumentCount(const Syntax& syntax, std::size_t least, std::size_t most)
    {
        if (syntax.arguments.size() < least || syntax.arguments.size() > most) {
            const std::string range = std::to_string(least) + (most == least       ? ""
                                                               : most == AnyNumber ? "+"
                                                                                   : "-" + std::to_string(most));
            throw RuleError(syntax.position, worded(QObject::tr("%1 takes %2 arguments, not %3."), syntax.text, range,
                                                    syntax.arguments.size()));
        }
    }

    Expression aggregate(Aggregate::Kind kind, const Syntax& syntax)
    {
        using enum Aggregate::Kind;
        if (m_scope.aggregates == nullptr || m_inAggregate) {
            throw RuleError(syntax.position, worded(QObject::tr("%1 cannot be used here."), syntax.text));
        }
        checkArgumentCount(syntax, 1, 1);
        m_aggregated = m_inAggregate = true;
        Expression argument = compile(syntax.arguments.front());
        m_inAggregate = false;
        ValueType type = ValueType::Number;
        if (kind == Least || kind == Greatest) {
            type = unify({&argument}, true);
        } else if (kind != Count) {
            argument = converted(std::move(argument), type);
        }
        const std::size_t slot = m_scope.aggregates->size();
        m_scope.aggregates->push_back({kind, std::move(argument)});
        return {type, [slot](const RowContext& row) { return row.aggregates[slot]; }};
    }

    const Scope& m_scope;
    bool m_aggregated = false;
    bool m_inAggregate = false;
    std::optional<std::size_t> m_looseField;
};

} // namespace

Expression compileExpression(std::string_view text, const Scope& scope)
{
    return Compiler(scope).whole(parseExpression(text));
}

Expression converted(Expression expression, ValueType type)
{
    const ValueType from = expression.type;
    const bool isText = from == ValueType::Text || from == ValueType::Field;
    if (from == type || from == ValueType::Null || (isText && type == ValueType::Text)) {
        expression.type = type;
        return expression;
    }
    if (isText && type != ValueType::Truth) {
        if (expression.noteUse) {
            expression.noteUse(type);
        }
        return type == ValueType::Number ? parsedFromText<Decimal>(std::move(expression))
                                         : parsedFromText<Date>(std::move(expression));
    }
    if (type == ValueType::Text && from != ValueType::Truth) {
        const auto spell = [](const auto& value) { return value.toString(); };
        return from == ValueType::Number ? strict<Decimal>({&expression, 1}, spell)
                                         : strict<Date>({&expression, 1}, spell);
    }
    throw RuleError(expression.position,
                    worded(QObject::tr("This is %1, where %2 is needed."), typeName(from), typeName(type)));
}

Expression constantText(std::string text)
{
    if (text.empty()) {
        return {ValueType::Null, [](const RowContext&) { return Value(); }, 0, text};
    }
    // Shared, so that the text stays where it is when the function is moved or copied.
    const auto kept = std::make_shared<const std::string>(text);
    return {ValueType::Text, [kept](const RowContext&) { return Value(std::string_view(*kept)); }, 0, std::move(text)};
}

Expression cellValue(std::size_t index, ValueType type)
{
    return converted(
        {ValueType::Field, [index](const RowContext& row) { return textValue(row.row[index].value_or("")); }}, type);
}

std::vector<std::string> functionNames()
{
    std::vector<std::string> names;
    for (const auto& [name, function] : functions()) {
        if (name.front() >= 'A' && name.front() <= 'Z') {
            names.push_back(name);
        }
    }
    for (const auto& [name, kind] : aggregateKinds()) {
        names.push_back(name);
    }
    return names;
}

} // namespace arcferry
