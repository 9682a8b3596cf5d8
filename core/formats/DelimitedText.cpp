#include "core/formats/DelimitedText.h"

#include "core/base/ByteSearch.h"
#include "core/base/Text.h"
#include "core/formats/Spool.h"

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;

bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

std::string undoubled(std::string_view quoted)
{
    std::string text(quoted);
    auto end = text.begin();
    for (std::size_t at = 0; at < quoted.size(); at += quoted[at] == '"' ? 2 : 1) {
        *end++ = quoted[at];
    }
    text.erase(end, text.end());
    return text;
}

} // namespace

DelimitedReader::DelimitedReader(ByteSource& bytes, Dialect dialect, std::string file)
    : m_bytes(bytes), m_dialect(std::move(dialect)), m_file(std::move(file)), m_chunk(std::size_t{64} << 10U, '\0')
{
}

void DelimitedReader::readMore()
{
    m_text.erase(0, std::exchange(m_position, 0));
    // An unfinished record is parsed again from its start, so that must be rare however long the records are.
    m_chunk.resize(std::max(m_chunk.size(), 4 * m_text.size()));
    const std::string_view bytes = m_bytes.fill(m_chunk);
    m_atEnd = bytes.size() < m_chunk.size();
    if (!m_decoder) {
        m_dialect.encoding = Decoder::declaredByMark(bytes).value_or(m_dialect.encoding);
        m_decoder.emplace(m_dialect.encoding);
    }
    m_decoder->decode(bytes, m_atEnd, m_text);
    // DOS programs end a text file with Ctrl-Z.
    if (m_atEnd && m_text.ends_with('\x1a')) {
        m_text.pop_back();
    }
}

const Record* DelimitedReader::next()
{
    while (!m_atEnd || m_position < m_text.size()) {
        const std::string_view rest = std::string_view(m_text).substr(m_position);
        // Before any line, not just the first: files that were copied end to end keep their marks.
        if (rest.starts_with(ByteOrderMark)) {
            m_position += ByteOrderMark.size();
            continue;
        }
        const std::optional<std::size_t> length = parseRecord(rest);
        if (m_record.text.size() > m_dialect.maxLineBytes) {
            throw Failure({.code = FaultCode::LineTooLong,
                           .file = m_file,
                           .line = m_nextLine,
                           .value = sizeText(m_dialect.maxLineBytes)});
        }
        if (!length) {
            readMore();
            continue;
        }
        m_position += *length;
        m_echoLine = !m_record.isEcho ? 0 : isPrompt(m_record.text) ? 1 : m_echoLine + 1;
        m_record.line = std::exchange(m_nextLine, m_nextLine + 1 + m_innerLines);
        if (m_decoder && m_decoder->sawBadBytes() && m_record.text.find(Decoder::BadBytesMark) != None) {
            m_record.problem = FaultCode::BadEncoding;
        }
        return &m_record;
    }
    return nullptr;
}

/// The record's length with its line end; nothing if more text could still change it.
std::optional<std::size_t> DelimitedReader::parseRecord(std::string_view text)
{
    m_record.fields.clear();
    m_record.problem.reset();
    m_record.isEcho = m_dialect.echoes && beginsWithEcho(text);
    m_innerLines = 0;
    m_unescaped.clear();
    std::size_t end = parseField(text, 0);
    while (end < text.size() && !isLineEnd(text[end])) {
        end = parseField(text, end + m_dialect.separator.size());
    }
    m_record.text = text.substr(0, end);
    // A carriage return at the very end may be the first half of a line end.
    if (!m_atEnd && end + 1 >= text.size()) {
        return std::nullopt;
    }
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

bool DelimitedReader::beginsWithEcho(std::string_view text) const
{
    constexpr std::size_t Label = 16;
    const std::string_view head = text.substr(0, Label);
    return isPrompt(head) ||
           (m_echoLine > 0 && isPromptContinuation(head.substr(0, head.find_first_of("\r\n")), m_echoLine + 1));
}

std::size_t DelimitedReader::fieldEnd(std::string_view text, std::size_t from) const
{
    const std::string_view separator = m_dialect.separator;
    const char lead = separator.empty() ? '\n' : separator.front();
    for (std::size_t at = from; (at = firstOf(text, at, '\r', '\n', lead)) < text.size(); ++at) {
        if (separator.size() == 1 || isLineEnd(text[at]) || text.substr(at).starts_with(separator)) {
            return at;
        }
    }
    return text.size();
}

std::size_t DelimitedReader::parseField(std::string_view text, std::size_t start)
{
    const std::size_t end = fieldEnd(text, start);
    const std::string_view padded = text.substr(start, end - start);
    const std::string_view value = m_dialect.trim ? trimmed(padded) : padded;
    if (value.starts_with('"') && m_dialect.quoting && !m_record.isEcho) {
        return parseQuoted(text, static_cast<std::size_t>(value.data() - text.data()));
    }
    value.empty() ? m_record.fields.emplace_back()
                  : m_record.fields.emplace_back(std::in_place, value.data(), value.size());
    return end;
}

std::size_t DelimitedReader::parseQuoted(std::string_view text, std::size_t quote)
{
    std::size_t closing = text.find('"', quote + 1);
    const std::size_t firstInner = closing;
    while (closing != None && text.substr(closing).starts_with("\"\"")) {
        closing = text.find('"', closing + 2);
    }
    std::string_view value = text.substr(quote + 1, closing - quote - 1);
    m_innerLines += lineEndsIn(value);
    if (closing != firstInner) {
        value = m_unescaped.keep(undoubled(value));
    }
    m_record.fields.emplace_back(value);
    const std::size_t end = closing == None ? text.size() : fieldEnd(text, closing + 1);
    if (closing == None || !trimmed(text.substr(closing + 1, end - closing - 1)).empty()) {
        m_record.problem = FaultCode::BadQuoting;
    }
    return end;
}

std::string typedSeparator(std::string_view typed)
{
    return sameIgnoringCase(typed, "tab") || typed == "\\t" ? "\t" : std::string(typed);
}

std::int64_t lineEndsIn(std::string_view text)
{
    std::int64_t count = 0;
    for (std::size_t at = 0; (at = firstOf(text, at, '\r', '\n')) < text.size(); ++at) {
        count += text.substr(at).starts_with("\r\n") ? 0 : 1;
    }
    return count;
}

void appendCsvField(std::string& line, const Cell& cell)
{
    if (!cell) {
        return;
    }
    const auto needsQuotes = [](char c) { return c <= ',' && c >= 0; };
    // At the start of a line, a reader would pass over these.
    const bool mayBeDropped = cell->starts_with(ByteOrderMark) || isPrompt(*cell);
    if (!cell->empty() && std::ranges::none_of(*cell, needsQuotes) && !mayBeDropped) {
        line += *cell;
        return;
    }
    line += '"';
    for (const char c : *cell) {
        line.append(c == '"' ? 2 : 1, c);
    }
    line += '"';
}

} // namespace arcferry
