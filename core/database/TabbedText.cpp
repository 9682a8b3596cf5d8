#include "core/database/TabbedText.h"

#include <array>

namespace arcferry {

namespace {

constexpr std::size_t PieceBytes = 16'000;

/// For each byte, what follows the backslash that it needs; zero if it needs none.
constexpr std::array<char, 256> Escapes = [] {
    std::array<char, 256> letters{};
    letters['\\'] = '\\';
    letters['\t'] = 't';
    letters['\n'] = 'n';
    letters['\r'] = 'r';
    return letters;
}();

char* appendEscaped(char* end, std::string_view text)
{
    for (const char c : text) {
        if (const char letter = Escapes[static_cast<unsigned char>(c)]; letter != '\0') [[unlikely]] {
            *end++ = '\\';
            *end++ = letter;
        } else {
            *end++ = c;
        }
    }
    return end;
}

} // namespace

std::string_view TabbedText::next()
{
    constexpr std::string_view Null = R"(\N)";
    constexpr std::string_view BytesStart = R"(\\x)";
    std::size_t size = 0;
    for (; !m_rows.empty() && size < PieceBytes; m_rows = m_rows.subspan(1)) {
        const Row row = m_rows.front();
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            if (const std::size_t most = size + 2 * cell.value_or("").size() + BytesStart.size() + 1;
                most > m_text.size()) {
                m_text.resize(most + PieceBytes);
            }
            const bool isBytes = m_view.columns[column].type.form == ColumnType::Form::Bytes;
            char* end = std::ranges::copy(!cell ? Null : isBytes ? BytesStart : "", &m_text[size]).out;
            end = appendEscaped(end, cell.value_or(""));
            *end++ = column + 1 < row.size() ? '\t' : '\n';
            size = static_cast<std::size_t>(end - m_text.data());
        }
    }
    return {m_text.data(), size};
}

} // namespace arcferry
