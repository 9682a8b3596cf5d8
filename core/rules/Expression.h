#pragma once

#include "core/rows/Batch.h"
#include "core/rows/Date.h"

#include <functional>
#include <map>
#include <variant>

namespace arcferry {

class CodeList;

/// As in Oracle, empty text is NULL inside an expression.
using Value = std::variant<std::monostate, std::string_view, Decimal, Date, bool>;

/// A Field is text from a source, which may stand for a number or a date: the place where it is used decides.
enum class ValueType { Null, Field, Text, Number, Date, Truth };

struct ScanValues {
    std::string storedPath;
    std::string_view sha256;
    std::uint64_t size = 0;
    std::size_t index = 0;
};

/// What an expression sees of one row.
struct RowContext {
    Row row;
    std::int64_t line = 0;
    TextBuffer& buffer;
    const ScanValues* scan = nullptr;
    std::span<const Value> aggregates;
};

/// Checked and ready to run. A value that does not suit, such as "five" in a sum, throws a Failure.
struct Expression {
    ValueType type = ValueType::Null;
    std::function<Value(const RowContext&)> evaluate;
    std::size_t position = 0;
    std::optional<std::string> literal; ///< Set for a plain number or text.
    /// Set if it gives a field's text on. While compiling, it is told that the text is read as a number or a date.
    std::function<void(ValueType)> noteUse;

    /// False for NULL too, as in a WHERE clause.
    bool holds(const RowContext& row) const { return evaluate(row) == Value(true); }
};

struct Aggregate {
    enum class Kind { Sum, Count, Average, Least, Greatest };

    Kind kind = Kind::Sum;
    Expression argument;
};

/// The names that an expression may use.
struct Scope {
    std::function<std::optional<Expression>(std::string_view name)> resolve;
    const std::map<std::string, std::shared_ptr<const CodeList>>* lists = nullptr;
    /// Gains each aggregate that the expression uses. Null where they are not allowed.
    std::vector<Aggregate>* aggregates = nullptr;
};

/// Throws RuleError.
Expression compileExpression(std::string_view text, const Scope& scope);
/// `expression` as a value of `type`, converted the way Oracle would. Throws RuleError if that has no meaning.
Expression converted(Expression expression, ValueType type);
Expression constantText(std::string text);
/// A cell of the row, read as `type`.
Expression cellValue(std::size_t index, ValueType type);
/// The names of the functions, for an editor to offer.
std::vector<std::string> functionNames();

inline bool isNull(const Value& value)
{
    return value.index() == 0;
}

inline Value textValue(std::string_view text)
{
    return text.empty() ? Value() : text;
}

} // namespace arcferry
