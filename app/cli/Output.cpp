#include "app/cli/Output.h"

#include "core/base/Json.h"

#include <QObject>

#include <cstdio>

namespace arcferry::cli {

namespace {

/// Errors are what the reader has to act on, and warnings by the hundred would scroll them away.
constexpr std::int64_t WarningsShown = 10;

void write(std::FILE* stream, const std::string& line)
{
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

/// It changes nothing, and so leaves no run to refer to.
bool isCheck(const RunReport& run)
{
    return run.job == "sync" && (run.outcome == Outcome::Verified || run.outcome == Outcome::FaultsFound);
}

void printRun(const RunReport& run)
{
    for (const std::string& statement : run.dryRun ? run.statements : std::vector<std::string>()) {
        printLine(statement + ";");
    }
    printLine(runLine(run));
    for (const TableReport& table :
         run.job == "sync" && isSuccess(run.outcome) ? run.tables : std::vector<TableReport>()) {
        if (table.counts.added + table.counts.replaced + table.counts.removed > 0) {
            printLine("  " + worded(QObject::tr("%1: %2"), printable(table.table), countsText(table.counts)));
        }
    }
    std::vector<Fault> shown;
    std::int64_t warnings = 0;
    std::ranges::copy_if(run.faults, std::back_inserter(shown), [&](const Fault& fault) {
        return !fault.warning || fault.code == FaultCode::RowReplaced || fault.code == FaultCode::NotCarried ||
               ++warnings <= WarningsShown;
    });
    printFaults(shown, "  ");
    if (const std::int64_t more = run.errorCount + run.warningCount - std::ssize(shown); more > 0) {
        printLine("  " + worded(QObject::tr("Not shown: %1. The load logs and --json have the first 1,000."), more));
    }
    if (!run.heldPacket.empty()) {
        printLine("  " + worded(QObject::tr("Mend and import the held part: %1"), printable(run.heldPacket)));
    }
}

} // namespace

void printLine(const std::string& line)
{
    write(stdout, line);
}

void printFaults(const std::vector<Fault>& faults, const std::string& indent)
{
    for (const Fault& fault : faults) {
        printLine(indent +
                  worded(fault.warning ? QObject::tr("Warning: %1") : QObject::tr("Error: %1"), fault.sentence()));
    }
}

std::string runLine(const RunReport& run)
{
    const std::string outcome = outcomeTitle(run.outcome);
    std::string line = printable(subjectText(run)) + "  " +
                       (run.dryRun ? worded(QObject::tr("Dry run, would be: %1"), outcome) : outcome) + "  " +
                       run.summary();
    if (!run.dryRun && !run.id.empty() && run.outcome != Outcome::Arriving && !isCheck(run)) {
        line += "  " +
                worded(run.undoneBy.empty() ? QObject::tr("(run %1)") : QObject::tr("(run %1, since undone)"), run.id);
    }
    return line;
}

int printResult(const JobResult& result, bool asJson, QJsonObject extra)
{
    const auto convert = [](const auto& item) { return toJson(item); };
    if (asJson) {
        extra["runs"] = extra.contains(u"runs") ? extra.value(u"runs") : jsonArray(result.runs, convert);
        extra["faults"] = jsonArray(result.faults, convert);
        extra["exit_code"] = result.exitCode();
        printLine(jsonText(extra, QJsonDocument::Compact));
        return result.exitCode();
    }
    std::ranges::for_each(result.runs, printRun);
    for (const Fault& fault : result.faults) {
        write(stderr, "arcferry-cli: " + fault.sentence());
    }
    return result.exitCode();
}

} // namespace arcferry::cli
