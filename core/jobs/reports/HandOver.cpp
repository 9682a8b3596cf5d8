// The hand-over receipt and the monthly register.
#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/jobs/reports/Reports.h"
#include "core/site/Journal.h"

namespace arcferry {

namespace {

using std::to_string;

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
            addMoney(sum->totals.money, table.totals.money);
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
    refuseSubject(QObject::tr("This site has imported no packet and no run by the name %1."), subject);
}

} // namespace

Document handOverReceipt(const Site& site, Journal& journal, const std::string& subject)
{
    const RunReport run = importOf(journal, subject);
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

/// The month goes by the packets' own days, or by the import's where one has none. Of the failed tries of a packet,
/// only the last counts, and none once it is in.
Document monthlyRegister(const Site& site, Journal& journal, const std::string& subject)
{
    const Result<Date, FaultCode> first =
        Date::parse(subject.empty() ? localTime().substr(0, 7) + "-01" : subject + (allDigits(subject) ? "01" : "-01"));
    if (!first) {
        refuseSubject(QObject::tr("%1 is no month. Write it like 2014-06."), subject);
    }
    const std::string month = first->toString().substr(0, 7);
    std::vector<RunReport> runs;
    std::set<std::string> names;
    for (const RunSummary& run : journal.imports()) {
        if (const bool isLast = run.outcome != Outcome::AlreadyImported && names.insert(run.packet).second;
            (run.packetDate.empty() ? run.started : run.packetDate).starts_with(month) &&
            (wentIn(run.outcome) || isLast)) {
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

} // namespace arcferry
