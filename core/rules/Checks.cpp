#include "core/rules/Checks.h"

#include "core/base/Text.h"
#include "core/rules/CodeList.h"
#include "core/rules/Syntax.h"

#include <QObject>

namespace arcferry {

namespace {

using Kind = CheckRule::Kind;

/// "1..360", "0.." or "..2014-12-31", with both ends included; or one value.
template<typename T> std::function<bool(const T&)> rangeTest(const Rule& range)
{
    const std::size_t dots = range.text.find("..");
    const auto bound = [&](std::string_view text) -> std::optional<T> {
        const Result<T, FaultCode> value = T::parse(text);
        if (!value && (dots == std::string::npos || !trimmed(text).empty())) {
            failMapping(
                range.place,
                worded(QObject::tr("%1 is no range for this column. Write it like 1..360, 0.. or ..2030-12-31."),
                       range.text));
        }
        return value ? std::optional(*value) : std::nullopt;
    };
    const std::optional<T> least = bound(range.text.substr(0, dots));
    const std::optional<T> most = dots == std::string::npos ? least : bound(range.text.substr(dots + 2));
    return [least, most](const T& value) {
        T judged = value;
        if constexpr (std::is_same_v<T, Date>) {
            // The last day counts to its end.
            judged = most && !most->hasTime() ? value.midnight() : value;
        }
        return (!least || value >= *least) && (!most || judged <= *most);
    };
}

template<typename T> std::function<bool(std::string_view)> parsedRangeTest(const Rule& range)
{
    return [inRange = rangeTest<T>(range)](std::string_view text) {
        const Result<T, FaultCode> value = T::parse(text);
        return value && inRange(*value);
    };
}

FaultCode faultOf(Kind kind)
{
    using enum FaultCode;
    constexpr std::array Codes{BadFormat,   BadLength,        OutOfRange,    Required,
                               UnknownCode, UnknownReference, BadResidentId, Inconsistent};
    return Codes.at(static_cast<std::size_t>(kind));
}

} // namespace

bool isResidentId(std::string_view text)
{
    constexpr std::array Weights{7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2};
    if (text.size() != Weights.size() + 1 || !allDigits(text.substr(0, Weights.size()))) {
        return text.size() == 15 && allDigits(text);
    }
    int sum = 0;
    for (std::size_t at = 0; at < Weights.size(); ++at) {
        sum += (text[at] - '0') * Weights.at(at);
    }
    return sameIgnoringCase(text.substr(Weights.size()),
                            std::string_view("10X98765432").substr(static_cast<std::size_t>(sum % 11), 1));
}

ValueType valueTypeOf(const ColumnType& type)
{
    return type.isNumber() ? ValueType::Number : type.isDate() ? ValueType::Date : ValueType::Text;
}

Expression compileRule(const Rule& rule, const Scope& scope, ValueType type, bool convert)
{
    try {
        Expression expression = compileExpression(rule.text, scope);
        Expression typed = converted(expression, type);
        return convert ? typed : expression;
    } catch (const RuleError& error) {
        constexpr std::size_t Context = 60;
        const std::string_view before = std::string_view(rule.text).substr(0, error.position);
        const std::size_t count = characterCount(before);
        const std::string excerpt =
            std::string(before.substr(firstCharacters(before, count - std::min(count, Context)).size())) + "▶" +
            shortened(rule.text.substr(before.size()), Context);
        throw Failure({.code = FaultCode::BadMapping,
                       .file = rule.place.file,
                       .line = rule.place.line,
                       .column = std::to_string(count + 1),
                       .value = error.problem + " [" + excerpt + "]"});
    }
}

std::size_t CheckBuilder::columnOf(const CheckRule& rule) const
{
    const std::optional<std::size_t> column = m_target.position(rule.column);
    if (!column) {
        failMapping(rule.argument.place, worded(QObject::tr("%1 is not among the mapping's columns."), rule.column));
    }
    return *column;
}

std::optional<Expression> CheckBuilder::condition(const Rule& rule, std::vector<std::size_t>* used) const
{
    const auto resolve = [&](std::string_view name) -> std::optional<Expression> {
        const std::optional<std::size_t> column = m_target.position(name);
        if (!column) {
            return std::nullopt;
        }
        if (used != nullptr && std::ranges::count(*used, *column) == 0) {
            used->push_back(*column);
        }
        return cellValue(*column, valueTypeOf(m_target.columns[*column].type));
    };
    if (rule.text.empty() && used == nullptr) {
        return std::nullopt;
    }
    return compileRule(rule, {resolve, &m_lists}, ValueType::Truth);
}

std::function<bool(std::string_view)> CheckBuilder::valueTest(const CheckRule& rule, const ColumnType& type) const
{
    const Rule& argument = rule.argument;
    switch (rule.kind) {
    case Kind::Format: {
        const Result<Pattern, std::string> pattern = Pattern::compile(argument.text);
        if (!pattern) {
            failMapping(argument.place, pattern.error());
        }
        return [form = *pattern](std::string_view text) { return form.matchesWhole(text); };
    }
    case Kind::Length:
        return [inRange = rangeTest<Decimal>(argument), inBytes = type.lengthInBytes](std::string_view text) {
            return inRange(Decimal(static_cast<std::int64_t>(inBytes ? text.size() : characterCount(text))));
        };
    case Kind::Range:
        return type.isDate() ? parsedRangeTest<Date>(argument) : parsedRangeTest<Decimal>(argument);
    case Kind::List:
        if (!m_lists.contains(argument.text)) {
            failMapping(argument.place, worded(QObject::tr("The mapping has no code list %1."), argument.text));
        }
        return [list = m_lists.at(argument.text)](std::string_view code) { return list->contains(code); };
    default:
        return isResidentId;
    }
}

Check CheckBuilder::check(const CheckRule& rule) const
{
    Check check{.code = faultOf(rule.kind),
                .detail = rule.argument.text,
                .when = condition(rule.when, nullptr),
                .warning = rule.warning};
    if (rule.kind == Kind::Expression) {
        check.passes = [test = condition(rule.argument, &check.shown).value_or(Expression()).evaluate](
                           const RowContext& row) { return test(row) != Value(false); };
        if (!rule.column.empty() || !check.shown.empty()) {
            check.column = rule.column.empty() ? check.shown.front() : columnOf(rule);
        }
        return check;
    }
    const std::size_t column = columnOf(rule);
    check.column = column;
    if (rule.kind == Kind::NotNull) {
        check.passes = [column](const RowContext& row) { return !row.row[column].value_or("").empty(); };
        return check;
    }
    check.shown = {column};
    check.passes = [column, test = valueTest(rule, m_target.columns[column].type)](const RowContext& row) {
        const std::string_view text = row.row[column].value_or("");
        return text.empty() || test(text);
    };
    return check;
}

Reference CheckBuilder::reference(const CheckRule& rule, RowLookup& lookup) const
{
    return {columnOf(rule), referredView(rule, lookup), condition(rule.when, nullptr), rule.warning};
}

TableView referredView(const CheckRule& rule, RowLookup& lookup)
{
    const std::string& name = rule.argument.text;
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos) {
        failMapping(rule.argument.place, worded(QObject::tr("Write a reference as table.column.")));
    }
    const std::string table = name.substr(0, dot);
    return {table, {liveColumn(lookup, table, name.substr(dot + 1), rule.argument.place)}, {0}};
}

} // namespace arcferry
