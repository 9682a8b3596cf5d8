#pragma once

#include "core/rows/Batch.h"

// What SQL*Plus prints around the rows of a spool file.
namespace arcferry {

/// The count in a footer such as "14 rows selected." or "已选择 14 行。".
std::optional<std::int64_t> spoolFooterCount(std::string_view line);
/// "Session altered." or "Elapsed: 00:00:00.01", in English or Chinese.
bool isSessionNote(std::string_view line);
/// The dashes under the headings.
bool isUnderline(std::string_view line, std::string_view separator);
/// "SQL> select ...", an echoed command.
bool isPrompt(std::string_view line);
/// "  2  from ...", line `number` of an echoed command.
bool isPromptContinuation(std::string_view line, int number);
/// "ORA-00942: ...", "SP2-0734: ..." or the line that announces them.
bool isOracleError(std::string_view text);

/// Cuts lines that have no separator, at the columns which the dashes under the headings mark.
class SpoolColumns {
public:
    explicit SpoolColumns(std::string_view underline);

    /// The fields, trimmed. Text in a gap between columns gives one field too many, so that the line is refused.
    std::vector<Cell> cut(std::string_view line) const;

private:
    std::string m_underline;
};

} // namespace arcferry
