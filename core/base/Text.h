#pragma once

#include <QString>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Helpers for the UTF-8 text that the core passes around.
namespace arcferry {

inline constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool allDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

constexpr bool isContinuationByte(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

constexpr std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\f'; };
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::size_t characterCount(std::string_view text);
/// The first `count` characters, or all if there are fewer.
std::string_view firstCharacters(std::string_view text, std::size_t count);
std::string shortened(std::string_view text, std::size_t characters);
/// Control characters spelt out, so that a value cannot forge a log line or steer a terminal.
std::string printable(std::string_view text);
/// Full-width digits, letters and signs, as Chinese input methods type them, in their ASCII forms.
std::string halfWidth(std::string_view text);
std::string lowerAscii(std::string_view text);
bool sameIgnoringCase(std::string_view left, std::string_view right);
/// Where a name stands among others, in any letter case.
std::optional<std::size_t> positionOf(const std::vector<std::string>& names, std::string_view name);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string zeroPadded(std::int64_t number, std::size_t width);
/// The fewest digits that tell the number from its neighbours.
std::string shortestText(float number);
/// For people: "1.2 GB".
std::string sizeText(std::uint64_t bytes);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQString(std::integral auto number)
{
    return QString::number(number);
}

/// A translated pattern with its %1, %2... filled in.
template<typename... Arguments> std::string worded(const QString& pattern, const Arguments&... arguments)
{
    if constexpr (sizeof...(arguments) == 0) {
        return pattern.toStdString();
    } else {
        return pattern.arg(toQString(arguments)...).toStdString();
    }
}

} // namespace arcferry
