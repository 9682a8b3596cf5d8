#pragma once

#include "core/site/Journal.h"

// The logs that people read without the program. No ID number gets into them.
namespace arcferry {

LogLine logLine(Severity severity, const RunReport& run, const std::string& text);
/// A run's outcome and its faults.
std::vector<LogLine> closingLines(const RunReport& run);
/// Appends to arcferry-<yyyymmdd>.log.
void appendToDailyLog(const Path& logFolder, const std::vector<LogLine>& lines);

Path loadLogFolder(const Path& logFolder, const RunReport& run);
/// One file per table, worded like SQL*Loader's so that those who know that find their way.
void writeLoadLogs(const Path& logFolder, const RunReport& run);

} // namespace arcferry
