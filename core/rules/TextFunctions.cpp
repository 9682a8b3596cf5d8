#include "core/base/Text.h"
#include "core/rules/CodeList.h"
#include "core/rules/Functions.h"
#include "core/rules/Pattern.h"

#include <QObject>

// All positions and lengths count characters, from 1.
namespace arcferry {

namespace {

using Text = std::string_view;

/// Oracle's longest VARCHAR2. It keeps a length that comes from the data from filling the memory.
constexpr int MaxPaddedLength = 32767;

Text afterCharacters(Text text, std::size_t count)
{
    return text.substr(firstCharacters(text, count).size());
}

Text substring(Text text, const Decimal& from, const Decimal& length)
{
    int start = clampedCount(from);
    start = start < 0 ? static_cast<int>(characterCount(text)) + start : std::max(start, 1) - 1;
    if (start < 0 || length.isNegative()) {
        return {};
    }
    return firstCharacters(afterCharacters(text, static_cast<std::size_t>(start)),
                           static_cast<std::size_t>(clampedCount(length)));
}

Text withoutLeading(Text text, Text characters)
{
    while (!text.empty() && characters.find(firstCharacters(text, 1)) != Text::npos) {
        text = afterCharacters(text, 1);
    }
    return text;
}

Text withoutTrailing(Text text, Text characters)
{
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && isContinuationByte(text[last])) {
            --last;
        }
        if (characters.find(text.substr(last)) == Text::npos) {
            break;
        }
        text = text.substr(0, last);
    }
    return text;
}

template<bool OnTheLeft> std::string padded(Text text, const Decimal& length, Text filler)
{
    if (clampedCount(length) > MaxPaddedLength) {
        throw Failure({.code = FaultCode::OutOfRange,
                       .value = length.toString(),
                       .details = {"0.." + std::to_string(MaxPaddedLength)}});
    }
    const auto wanted = static_cast<std::size_t>(std::max(0, clampedCount(length)));
    const Text kept = firstCharacters(text, wanted);
    std::string padding;
    for (std::size_t missing = wanted - characterCount(kept); missing > 0;) {
        padding += firstCharacters(filler, missing);
        missing -= std::min(missing, characterCount(filler));
    }
    return OnTheLeft ? padding.append(kept) : padding.insert(0, kept);
}

template<bool Upper> std::string inCase(Text text)
{
    // Character by character, as Oracle does it: QString::toUpper would turn one ß into two letters.
    std::u32string characters = toQString(text).toStdU32String();
    for (char32_t& character : characters) {
        character = Upper ? QChar::toUpper(character) : QChar::toLower(character);
    }
    return QString::fromStdU32String(characters).toStdString();
}

/// A negative `from` counts from the end, and the search then runs backwards.
Decimal position(Text text, Text wanted, const Decimal& from, const Decimal& occurrence)
{
    const int start = clampedCount(from);
    const int skipped = start < 0 ? static_cast<int>(characterCount(text)) + start : start - 1;
    if (skipped < 0 || clampedCount(occurrence) < 1) {
        return {};
    }
    std::size_t at = firstCharacters(text, static_cast<std::size_t>(skipped)).size();
    at = start < 0 ? text.rfind(wanted, at) : text.find(wanted, at);
    for (int left = clampedCount(occurrence) - 1; left > 0 && at != Text::npos; --left) {
        at = start > 0 ? text.find(wanted, at + 1) : at == 0 ? Text::npos : text.rfind(wanted, at - 1);
    }
    return Decimal(at == Text::npos ? 0 : static_cast<std::int64_t>(characterCount(text.substr(0, at))) + 1);
}

Expression positionOfText(Call& call)
{
    call.defaults(2, {"1", "1"});
    return strict<Text, Text, Decimal, Decimal>(call.arguments, position);
}

/// For the functions that take NULL as empty text.
std::function<Text(const RowContext&)> textOrEmpty(Expression expression)
{
    return [text = converted(std::move(expression), ValueType::Text).evaluate](const RowContext& row) {
        const Value value = text(row);
        return isNull(value) ? Text() : std::get<Text>(value);
    };
}

Expression concatenation(Call& call)
{
    return {ValueType::Text,
            [left = textOrEmpty(call.arguments[0]), right = textOrEmpty(call.arguments[1])](const RowContext& row) {
                return textValue(row.buffer.keep(std::string(left(row)).append(right(row))));
            }};
}

Expression replacement(Call& call)
{
    call.defaults(2, {""});
    return {ValueType::Text, [subject = textOrEmpty(call.arguments[0]), wanted = textOrEmpty(call.arguments[1]),
                              substitute = textOrEmpty(call.arguments[2])](const RowContext& row) {
                Text rest = subject(row);
                const Text from = wanted(row);
                std::string result;
                for (std::size_t at = rest.find(from); !from.empty() && at != Text::npos; at = rest.find(from)) {
                    result.append(rest.substr(0, at)).append(substitute(row));
                    rest.remove_prefix(at + from.size());
                }
                return textValue(result.empty() ? rest : row.buffer.keep(result.append(rest)));
            }};
}

Pattern patternOf(const Call& call, const std::string& source, const std::string& flags)
{
    Result<Pattern, std::string> pattern = Pattern::compile(source, flags);
    if (!pattern) {
        call.fail(1, pattern.error());
    }
    return *pattern;
}

Expression regexpSubstring(Call& call)
{
    call.defaults(2, {"1", "1", "", "0"});
    const Pattern pattern = patternOf(call, call.literal(1), call.literal(4));
    std::array arguments{call.arguments[0], call.arguments[2], call.arguments[3], call.arguments[5]};
    return strict<Text, Decimal, Decimal, Decimal>(
        arguments, [pattern](Text text, const Decimal& from, const Decimal& occurrence, const Decimal& group) {
            const std::size_t start =
                firstCharacters(text, static_cast<std::size_t>(std::max(1, clampedCount(from)) - 1)).size();
            return pattern.find(text, start, clampedCount(occurrence), clampedCount(group)).value_or(Text());
        });
}

Expression regexpLike(Call& call)
{
    call.defaults(2, {""});
    return strict<Text>(call.arguments, [pattern = patternOf(call, call.literal(1), call.literal(2))](Text text) {
        return pattern.find(text, 0, 1, 0).has_value();
    });
}

Expression like(Call& call)
{
    const Pattern pattern = patternOf(call, Pattern::fromWildcards(call.literal(1), {{"%", ".*"}, {"_", "."}}), "n");
    return strict<Text>(call.arguments, [pattern](Text text) { return pattern.matchesWhole(text); });
}

Expression lookup(Call& call)
{
    const std::string& name = call.literal(0);
    if (call.scope.lists == nullptr || !call.scope.lists->contains(name)) {
        call.fail(0, worded(QObject::tr("The mapping has no code list %1."), name));
    }
    return strict<Text>({&call.arguments[1], 1},
                        [list = call.scope.lists->at(name)](Text code) { return list->lookUp(code); });
}

} // namespace

FunctionTable textFunctions()
{
    return {
        {"||", {2, 2, concatenation}},
        {"CONCAT", {2, 2, concatenation}},
        {"SUBSTR", plain<Text, Decimal, Decimal>(substring, "1000000000")},
        {"LTRIM", plain<Text, Text>(withoutLeading, " ")},
        {"RTRIM", plain<Text, Text>(withoutTrailing, " ")},
        {"TRIM",
         plain<Text, Text>([](Text text, Text cut) { return withoutLeading(withoutTrailing(text, cut), cut); }, " ")},
        {"LPAD", plain<Text, Decimal, Text>(padded<true>, " ")},
        {"RPAD", plain<Text, Decimal, Text>(padded<false>, " ")},
        {"REPLACE", {2, 3, replacement}},
        {"UPPER", plain<Text>(inCase<true>)},
        {"LOWER", plain<Text>(inCase<false>)},
        {"TO_SINGLE_BYTE", plain<Text>(halfWidth)},
        {"LENGTH", plain<Text>([](Text text) { return Decimal(static_cast<std::int64_t>(characterCount(text))); })},
        {"INSTR", {2, 4, positionOfText}},
        {"REGEXP_SUBSTR", {2, 6, regexpSubstring}},
        {"REGEXP_LIKE", {2, 3, regexpLike}},
        {"LIKE", {2, 2, like}},
        {"LOOKUP", {2, 2, lookup}},
    };
}

} // namespace arcferry
