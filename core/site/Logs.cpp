#include "core/site/Logs.h"

#include "core/base/Clock.h"
#include "core/base/Masking.h"
#include "core/base/Text.h"

#include <QObject>

#include <map>

namespace arcferry {

namespace {

/// Warnings can come by the thousand; the run's report and the load logs have the rest.
constexpr std::size_t WarningsInDailyLog = 20;

std::string recordLines(const RunReport& run, const std::string& table, const std::string& file)
{
    std::string text;
    for (const Fault& fault : run.faults) {
        if (fault.file == file) {
            text += "Record " + std::to_string(fault.line) +
                    (fault.warning ? ": Warning on table " : ": Rejected - Error on table ") + table +
                    (fault.column.empty() ? "" : ", column " + printable(fault.column)) + ".\n" + fault.message() +
                    " " + fault.remedy() + "\n";
        }
    }
    return text;
}

std::string loadLogText(const RunReport& run, const TableReport& table)
{
    std::string text = "Arcferry load log\n\nRun:       " + run.id + "\nPacket:    " + printable(run.packet) +
                       "\nStarted:   " + run.started + "\nLoader:    built-in\nMapping:   " + table.mapping +
                       " (version " + table.mappingVersion + ")\n";
    for (const std::string& file : table.files) {
        text += "\nData File: " + file + "\n" + recordLines(run, table.table, file);
    }
    text += "\n";
    const RowCounts& counts = table.counts;
    const std::int64_t rolledBack = counts.read - counts.accounted();
    const std::pair<std::int64_t, const char*> lines[]{
        {counts.added, "successfully loaded"},
        {counts.replaced, "replaced"},
        {counts.unchanged, "not loaded because they were there already"},
        {counts.rejected, "not loaded due to data errors"},
        {counts.held, "not loaded because their dossier was held"},
        {counts.filtered, "not loaded because all WHEN clauses were failed"},
        {counts.aggregated, "merged into other rows"},
        {rolledBack, "not loaded because the packet was refused"}};
    text += "Table " + table.table + ":\n";
    for (const auto& [count, words] : lines) {
        text += "  " + std::to_string(count) + (count == 1 ? " Row " : " Rows ") + words + ".\n";
    }
    return text + "\nTotal logical records read:      " + std::to_string(counts.read) +
           "\nTotal logical records rejected:  " + std::to_string(counts.rejected) +
           "\nTotal logical records discarded: " + std::to_string(counts.filtered) +
           "\n\nOutcome: " + std::string(outcomeName(run.outcome)) + "\n";
}

} // namespace

LogLine logLine(Severity severity, const RunReport& run, const std::string& text)
{
    return {localTime(), severity, run.id, subjectText(run), printable(maskIdNumbers(text))};
}

std::vector<LogLine> closingLines(const RunReport& run)
{
    const RunReport shown = run.masked();
    std::vector<LogLine> lines;
    std::size_t warnings = 0;
    for (const Fault& fault : shown.faults) {
        if (!fault.warning || ++warnings <= WarningsInDailyLog) {
            lines.push_back(logLine(fault.warning ? Severity::Warning : Severity::Error, run, fault.sentence()));
        }
    }
    const bool succeeded = isSuccess(run.outcome);
    const Severity severity =
        run.outcome == Outcome::PartlyHeld || run.outcome == Outcome::Cancelled || run.outcome == Outcome::Withdrawn
            ? Severity::Warning
        : succeeded ? Severity::Info
                    : Severity::Error;
    lines.push_back(logLine(severity, run, worded(QObject::tr("%1: %2"), outcomeTitle(run.outcome), shown.summary())));
    return lines;
}

void appendToDailyLog(const Path& logFolder, const std::vector<LogLine>& lines)
{
    std::map<std::string, std::string> days;
    for (const LogLine& line : lines) {
        const std::string run = line.runId.empty() ? "" : "[" + line.runId + " " + printable(line.packet) + "] ";
        days[compactDay(line.time)]
            .append(line.time)
            .append(" ")
            .append(severityName(line.severity))
            .append(" ")
            .append(run)
            .append(line.text)
            .append("\n");
    }
    makeFolder(logFolder);
    for (const auto& [day, text] : days) {
        File file = File::append(logFolder / ("arcferry-" + day + ".log"));
        file.write(text);
        file.close();
    }
}

Path loadLogFolder(const Path& logFolder, const RunReport& run)
{
    return logFolder / compactDay(run.started) / run.id;
}

void writeLoadLogs(const Path& logFolder, const RunReport& run)
{
    if (run.tables.empty() || (run.job != "import" && run.job != "load")) {
        return;
    }
    const RunReport shown = run.masked();
    std::map<std::string, std::string> files;
    for (const TableReport& table : shown.tables) {
        files[toQString(table.table).replace(u'/', u'_').toStdString() + ".log"] += loadLogText(shown, table);
    }
    const Path folder = loadLogFolder(logFolder, run);
    for (const Path& part : {logFolder, folder.parent_path(), folder}) {
        makeFolder(part);
    }
    for (const auto& [name, text] : files) {
        // The folder may hold SQL*Loader's logs too.
        removeTree(folder / name);
        File file = File::create(folder / name);
        file.write(text);
        file.close();
    }
}

} // namespace arcferry
