#pragma once

#include "core/base/ByteSource.h"
#include "core/base/Decoder.h"
#include "core/base/Fault.h"
#include "core/rows/Batch.h"

namespace arcferry {

struct Dialect {
    std::string separator = ","; ///< Empty: each line is one field.
    bool quoting = true;
    bool trim = true; ///< Blanks around a value that is not in quotes are padding.
    std::string encoding = "UTF-8";
    std::size_t maxLineBytes = std::size_t{1} << 20U;
    bool echoes = false; ///< It may hold commands that SQL*Plus echoed. A quote in those opens no value.
};

/// One record, which is one line unless a quoted value spans several. Valid until the next one is read.
struct Record {
    std::int64_t line = 0;
    std::string_view text;
    std::vector<Cell> fields; ///< An empty field is NULL, and "" is empty text.
    std::optional<FaultCode> problem;
    bool isEcho = false;
};

/// Splits delimited text into records, after decoding it. Any line end is taken.
class DelimitedReader {
public:
    /// `file` names the source in faults.
    DelimitedReader(ByteSource& bytes, Dialect dialect, std::string file);

    /// Null at the end. Throws LineTooLong.
    const Record* next();
    /// The encoding in use, which a byte order mark may have chosen.
    const std::string& encoding() const { return m_dialect.encoding; }

private:
    void readMore();
    std::optional<std::size_t> parseRecord(std::string_view text);
    bool beginsWithEcho(std::string_view text) const;
    std::size_t parseField(std::string_view text, std::size_t start);
    std::size_t parseQuoted(std::string_view text, std::size_t quote);
    std::size_t fieldEnd(std::string_view text, std::size_t from) const;

    ByteSource& m_bytes;
    Dialect m_dialect;
    std::string m_file;
    std::optional<Decoder> m_decoder;
    std::string m_chunk;
    std::string m_text;
    std::size_t m_position = 0;
    bool m_atEnd = false;
    std::int64_t m_nextLine = 1;
    std::int64_t m_innerLines = 0;
    int m_echoLine = 0; ///< Which line of an echoed command the last record was.
    Record m_record;
    TextBuffer m_unescaped;
};

/// As the reader counts them.
std::int64_t lineEndsIn(std::string_view text);
/// Appends a cell as DelimitedReader reads it back with the default dialect.
void appendCsvField(std::string& line, const Cell& cell);

/// A tab is hard to type, so "tab" and "\t" stand for one.
std::string typedSeparator(std::string_view typed);

} // namespace arcferry
