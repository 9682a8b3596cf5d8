// The hand-over receipt and the monthly register.
#include "core/jobs/reports/Reports.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/base/Text.h"
#include "core/site/Journal.h"

#include <ranges>

namespace arcferry {

namespace {

using Line = Document::Line;
using std::to_string;

[[noreturn]] void refuse(const QString& problem, const std::string& subject)
{
    throw Failure({.code = FaultCode::BadCall, .value = worded(problem, subject.empty() ? "…" : subject)});
}

std::string moneyText(const std::optional<Decimal>& money)
{
    return money ? money->toString(2) : "";
}

/// Adds up tables by their names.
Document::Section countsSection(const QString& title, const std::vector<RunReport>& runs)
{
    std::vector<TableReport> sums;
    for (const RunReport& run : runs) {
        for (const TableReport& table : run.tables) {
            auto sum = std::ranges::find(sums, table.table, &TableReport::table);
            sum = sum != sums.end() ? sum : sums.insert(sum, {table.table, table.label, table.role});
            sum->counts += table.counts;
            sum->totals.money =
                table.totals.money ? sum->totals.money.value_or(Decimal()) + *table.totals.money : sum->totals.money;
        }
    }
    std::ranges::stable_sort(sums, {}, &TableReport::role);
    Document::Section section{
        worded(title),
        runs.size() > 1 ? worded(QObject::tr("A row that was corrected or sent again counts in each packet that "
                                             "brought it, with its amount. These are not the archive's own totals."))
                        : "",
        {worded(QObject::tr("Business")), worded(QObject::tr("Table")), numbersHeading(QObject::tr("Received")),
         numbersHeading(QObject::tr("Added")), numbersHeading(QObject::tr("Replaced")),
         numbersHeading(QObject::tr("Unchanged")), numbersHeading(QObject::tr("Held")),
         numbersHeading(QObject::tr("Filtered or merged")), numbersHeading(QObject::tr("Amount received"))}};
    for (const TableReport& table : sums) {
        const RowCounts& counts = table.counts;
        section.rows.push_back({table.label, table.table, to_string(counts.read), to_string(counts.added),
                                to_string(counts.replaced), to_string(counts.unchanged), to_string(counts.held),
                                to_string(counts.filtered + counts.aggregated), moneyText(table.totals.money)});
    }
    return section;
}

Document::Section signatures(const QString& first, const QString& second)
{
    return {worded(QObject::tr("Signatures")),
            {},
            {},
            {{worded(first), ""}, {worded(second), ""}, {worded(QObject::tr("Date")), ""}}};
}

std::string outcomeText(const RunReport& run)
{
    return run.undoneBy.empty() ? outcomeTitle(run.outcome) : worded(QObject::tr("Undone by run %1"), run.undoneBy);
}

/// A packet that came twice is received by the run that imported it.
RunReport importOf(Journal& journal, const std::string& subject)
{
    for (const RunSummary& run : journal.imports()) {
        if (run.id == subject || ((subject.empty() || run.packet == subject) && isArchived(run.outcome))) {
            const RunReport found = *journal.find(run.id);
            return found.outcome == Outcome::AlreadyImported ? journal.find(found.earlierRun).value_or(found) : found;
        }
    }
    refuse(QObject::tr("This site has imported no packet and no run by the name %1."), subject);
}

Document receipt(const Site& site, const RunReport& run)
{
    Document document =
        newDocument(site, QObject::tr("Hand-over receipt"),
                    {{worded(QObject::tr("Packet")), run.packet},
                     {worded(QObject::tr("Sender")), run.sender},
                     {worded(QObject::tr("Day of the packet")), run.packetDate},
                     {worded(QObject::tr("Size in bytes")), to_string(run.bytes)},
                     {worded(QObject::tr("Digest of its content (SHA-256)")), run.packetDigest},
                     {worded(QObject::tr("Result")), outcomeText(run)},
                     {worded(QObject::tr("Summary")), run.summary()},
                     {worded(QObject::tr("Run")), run.id},
                     {worded(QObject::tr("Imported")), worded(QObject::tr("%1 by %2"), run.started, run.user)}});
    document.sections.push_back(countsSection(QObject::tr("What was handed over"), {run}));
    if (!run.faults.empty()) {
        document.sections.push_back(faultSection(run));
    }
    document.sections.push_back(signatures(QObject::tr("Handed over by"), QObject::tr("Received by")));
    return document;
}

/// The month goes by the packets' own days. Of the failed tries of a packet, only the last counts, and none once it is
/// in.
Document monthlyRegister(const Site& site, Journal& journal, const std::string& subject)
{
    const Result<Date, FaultCode> first =
        Date::parse(subject.empty() ? localTime().substr(0, 7) + "-01" : subject + (allDigits(subject) ? "01" : "-01"));
    if (!first) {
        refuse(QObject::tr("%1 is no month. Write it like 2014-06."), subject);
    }
    const std::string month = first->toString().substr(0, 7);
    std::vector<RunReport> runs;
    std::set<std::string> names;
    for (const RunSummary& run : journal.imports(first->toString())) {
        const bool wentIn = run.outcome == Outcome::Imported || run.outcome == Outcome::PartlyHeld;
        if (const bool isLast = run.outcome != Outcome::AlreadyImported && names.insert(run.packet).second;
            run.packetDate.starts_with(month) && (wentIn || isLast)) {
            runs.push_back(*journal.find(run.id));
        }
    }
    std::ranges::sort(runs, {}, [](const RunReport& run) { return std::tie(run.packetDate, run.sender, run.started); });
    Document::Section packets{worded(QObject::tr("Packets")),
                              runs.empty() ? worded(QObject::tr("No packet of this month has come.")) : "",
                              {worded(QObject::tr("Day of the packet")), worded(QObject::tr("Packet")),
                               worded(QObject::tr("Result")), numbersHeading(QObject::tr("Rows")),
                               numbersHeading(QObject::tr("Scans")), worded(QObject::tr("Time")),
                               worded(QObject::tr("Run"))}};
    for (const RunReport& run : runs) {
        packets.rows.push_back({run.packetDate, run.packet, outcomeText(run), to_string(run.rows().read),
                                to_string(run.scans().read), run.started, run.id});
    }
    std::erase_if(runs, std::not_fn(&RunReport::stands));
    Document document = newDocument(site, QObject::tr("Monthly register"),
                                    {{worded(QObject::tr("Month")), month},
                                     {worded(QObject::tr("Packets in the archive")), to_string(runs.size())}});
    document.sections.insert(document.sections.end(),
                             {countsSection(QObject::tr("What these packets brought"), runs), packets,
                              signatures(QObject::tr("Prepared by"), QObject::tr("Checked by"))});
    return document;
}

} // namespace

std::string numbersHeading(const QString& title)
{
    return "#" + title.toStdString();
}

Document newDocument(const Site& site, const QString& title, std::vector<Line> facts)
{
    facts.push_back({worded(QObject::tr("Archive")), DatabaseUrl::parse(site.fullUrl({})).address()});
    facts.push_back(
        {worded(QObject::tr("This report was made")), worded(QObject::tr("%1 by %2"), localTime(), userName())});
    return {worded(title), {{.rows = std::move(facts)}}, speaksChinese()};
}

Document::Section faultSection(const RunReport& run)
{
    const std::int64_t more = run.errorCount + run.warningCount - std::ssize(run.faults);
    Document::Section section{
        worded(QObject::tr("Faults and warnings")),
        run.faults.empty() ? worded(QObject::tr("There are none."))
        : more > 0         ? worded(QObject::tr("Not listed: %1 more."), more)
                           : "",
        {worded(QObject::tr("Kind")), worded(QObject::tr("Place")), worded(QObject::tr("What is wrong"))}};
    for (const Fault& fault : run.masked().faults) {
        section.rows.push_back(
            {worded(fault.warning ? QObject::tr("Warning") : QObject::tr("Error")), fault.place(), fault.message()});
    }
    return section;
}

Document makeReport(const Site& site, ReportKind kind, const std::string& subject)
{
    Journal journal(site.path(&Settings::journal));
    if (kind != ReportKind::Audit) {
        return kind == ReportKind::Receipt ? receipt(site, importOf(journal, subject))
                                           : monthlyRegister(site, journal, subject);
    }
    const std::vector<RunReport> latest = journal.runsOfJob("verify", {}, 1);
    const std::optional<RunReport> audit =
        journal.find(subject.empty() && !latest.empty() ? latest.front().id : subject);
    if (!audit || audit->job != "verify") {
        refuse(QObject::tr("This site has no audit by the name %1."), subject);
    }
    return auditReport(site, *audit);
}

} // namespace arcferry
