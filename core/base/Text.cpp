#include "core/base/Text.h"

#include <QLocale>
#include <QObject>

#include <array>
#include <charconv>

namespace arcferry {

namespace {

char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isContinuationByte));
}

std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!isContinuationByte(text[at]) && count-- == 0) {
            return text.substr(0, at);
        }
    }
    return text;
}

std::string shortened(std::string_view text, std::size_t characters)
{
    const std::string_view head = firstCharacters(text, characters);
    return std::string(head) + (head.size() < text.size() ? "…" : "");
}

std::string printable(std::string_view text)
{
    std::string shown;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
            shown += "\\x" + QByteArray(1, c).toHex().toUpper().toStdString();
        } else {
            shown += c;
        }
    }
    return shown;
}

std::string halfWidth(std::string_view text)
{
    constexpr char16_t Distance = u'！' - u'!';
    QString narrow = toQString(text);
    for (QChar& c : narrow) {
        if (c >= u'！' && c <= u'～') {
            c = QChar(c.unicode() - Distance);
        } else if (c.isSpace()) {
            c = u' ';
        }
    }
    return narrow.toStdString();
}

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

bool sameIgnoringCase(std::string_view left, std::string_view right)
{
    return std::ranges::equal(left, right, {}, lowered, lowered);
}

std::optional<std::size_t> positionOf(const std::vector<std::string>& names, std::string_view name)
{
    const auto found =
        std::ranges::find_if(names, [&](const std::string& known) { return sameIgnoringCase(known, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names.begin()));
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        text += &part == parts.data() ? "" : separator;
        text += part;
    }
    return text;
}

std::string shortestText(float number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

std::string sizeText(std::uint64_t bytes)
{
    // QLocale would say "bytes" in English whatever our language.
    if (bytes < 1000) {
        return worded(QObject::tr("%1 bytes"), bytes);
    }
    const auto shown = static_cast<qint64>(std::min<std::uint64_t>(bytes, INT64_MAX));
    return QLocale::c().formattedDataSize(shown, 1, QLocale::DataSizeSIFormat).toStdString();
}

std::string zeroPadded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

} // namespace arcferry
