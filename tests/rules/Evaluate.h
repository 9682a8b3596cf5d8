#pragma once

#include "core/base/Text.h"
#include "core/rules/Expression.h"
#include "core/rules/Syntax.h"

namespace arcferry::test {

/// An expression's value over a row whose fields are named a, b, c and so on. NULL, TRUE and FALSE are spelt out, a
/// fault in the row gives "!" and its code, and a mistake in the expression gives the text with ▶ at its place.
inline std::string evaluated(const std::string& text, const std::vector<Cell>& row)
{
    const Scope scope{[&](std::string_view name) -> std::optional<Expression> {
        const auto field = static_cast<std::size_t>(name.front() - 'a');
        return name.size() == 1 && field < row.size() ? std::optional(cellValue(field, ValueType::Field))
                                                      : std::nullopt;
    }};
    try {
        TextBuffer buffer;
        const Expression expression = compileExpression(text, scope);
        const Value value = expression.evaluate({row, 1, buffer});
        if (const auto* number = std::get_if<Decimal>(&value)) {
            return number->toString();
        }
        if (const auto* date = std::get_if<Date>(&value)) {
            return date->toString();
        }
        if (const auto* truth = std::get_if<bool>(&value)) {
            return *truth ? "TRUE" : "FALSE";
        }
        return isNull(value) ? "NULL" : std::string(std::get<std::string_view>(value));
    } catch (const RuleError& error) {
        return std::string(text).insert(error.position, "▶");
    } catch (const Failure& failure) {
        return "!" + std::string(failure.fault().name());
    }
}

} // namespace arcferry::test
