#include "core/rules/Functions.h"

#include "core/base/Text.h"
#include "core/rules/Syntax.h"

#include <QObject>

namespace arcferry {

ValueType unify(const std::vector<Expression*>& expressions, bool ordered)
{
    ValueType type = ValueType::Null;
    for (const Expression* expression : expressions) {
        // Numbers, dates and conditions outrank text, which can be converted to them. Of those, the first decides.
        type = type > ValueType::Text ? type : std::max(type, expression->type);
    }
    // As text, 60 comes after 120, which nobody means.
    if (ordered && type == ValueType::Field) {
        throw RuleError(
            expressions.front()->position,
            worded(QObject::tr("Say how to put these fields in order: with TO_NUMBER, TO_DATE or TO_CHAR.")));
    }
    for (Expression* expression : expressions) {
        *expression = converted(std::move(*expression), type);
    }
    return type;
}

void Call::defaults(std::size_t index, std::initializer_list<const char*> values)
{
    for (const char* value : values) {
        if (index++ == arguments.size()) {
            arguments.push_back(constantText(value));
        }
    }
}

const std::string& Call::literal(std::size_t index) const
{
    const std::optional<std::string>& text = arguments[index].literal;
    if (!text) {
        fail(index, worded(QObject::tr("%1 needs a constant here."), name));
    }
    return *text;
}

void Call::fail(std::size_t index, const std::string& problem) const
{
    throw RuleError(arguments[index].position, problem);
}

int clampedCount(const Decimal& number)
{
    constexpr std::int64_t Bound = 1'000'000'000;
    return static_cast<int>(
        std::clamp(number.truncated(0).toInteger().value_or(number.isNegative() ? -Bound : Bound), -Bound, Bound));
}

} // namespace arcferry
