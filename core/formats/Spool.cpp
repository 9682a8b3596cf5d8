#include "core/formats/Spool.h"

#include "core/base/Text.h"

#include <re2/re2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace arcferry {

namespace {

constexpr std::size_t TabStop = 8;

re2::StringPiece piece(std::string_view text)
{
    return {text.data(), text.size()};
}

/// The screen columns that a character takes when it stands at `column`.
std::size_t widthOf(std::string_view character, std::size_t column)
{
    if (character.size() == 1) {
        return character == "\t" ? TabStop - column % TabStop : 1;
    }
    UChar32 code = 0;
    U8_GET_UNSAFE(reinterpret_cast<const std::uint8_t*>(character.data()), 0, code);
    // Characters of ambiguous width, such as the middle dot in names, are wide in Chinese sessions.
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH || width == U_EA_AMBIGUOUS ? 2 : 1;
}

} // namespace

std::optional<std::int64_t> spoolFooterCount(std::string_view line)
{
    static const RE2 some(R"((?:已选择\s*)?(\d{1,15})\s*(?:rows? selected\.|行。))");
    line = trimmed(line);
    if (line == "no rows selected" || line == "未选定行") {
        return 0;
    }
    std::int64_t count = 0;
    return RE2::FullMatch(piece(line), some, &count) ? std::optional(count) : std::nullopt;
}

bool isSessionNote(std::string_view line)
{
    static const RE2 note(R"(Session altered\.|会话已更改。|(?:Elapsed|已用时间):[ 0-9:.]+)");
    return RE2::FullMatch(piece(trimmed(line)), note);
}

bool isUnderline(std::string_view line, std::string_view separator)
{
    line = trimmed(line);
    return line.starts_with('-') && line.find("--") != std::string_view::npos &&
           line.find_first_not_of("- " + std::string(separator)) == std::string_view::npos;
}

bool isPrompt(std::string_view line)
{
    return trimmed(line).starts_with("SQL>");
}

bool isPromptContinuation(std::string_view line, int number)
{
    const std::string label = std::to_string(number);
    const std::string_view rest = trimmed(line);
    return line.starts_with(' ') && (rest == label || rest.starts_with(label + "  ") || rest.starts_with(label + "* "));
}

bool isOracleError(std::string_view text)
{
    static const RE2 error(R"(^\s*(?:ORA-\d{5}|SP2-\d{4}|ERROR(?: at line \d+)?:\s*$|第 \d+ 行出现错误))");
    return RE2::PartialMatch(piece(text), error);
}

SpoolColumns::SpoolColumns(std::string_view underline) : m_underline(underline) {}

std::vector<Cell> SpoolColumns::cut(std::string_view line) const
{
    std::vector<Cell> fields;
    std::size_t column = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const char* start = line.data();
        while (!line.empty() && column < end) {
            const std::string_view character = firstCharacters(line, 1);
            column += widthOf(character, column);
            line.remove_prefix(character.size());
        }
        const std::string_view text = trimmed({start, line.data()});
        return text.empty() ? Cell() : text;
    };
    for (std::size_t gap = 0;;) {
        const std::size_t start = m_underline.find('-', gap);
        if (const Cell stray = takeUpTo(start)) {
            fields.push_back(stray);
        }
        if (start == std::string::npos) {
            break;
        }
        gap = std::min(m_underline.find(' ', start), m_underline.size());
        fields.push_back(takeUpTo(gap));
    }
    return fields;
}

} // namespace arcferry
