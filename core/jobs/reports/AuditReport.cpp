#include "core/base/Text.h"
#include "core/jobs/audit/Findings.h"
#include "core/jobs/reports/Reports.h"

namespace arcferry {

namespace {

using std::to_string;

Document::Section checksSection(const QString& title, const RunReport& audit, AuditCheck first, AuditCheck last)
{
    Document::Section section{worded(title),
                              {},
                              {worded(QObject::tr("Check")), worded(QObject::tr("Result")),
                               numbersHeading(QObject::tr("Checked")), numbersHeading(QObject::tr("Left unchecked")),
                               numbersHeading(QObject::tr("Faults"))}};
    for (auto at = static_cast<std::size_t>(first); at <= static_cast<std::size_t>(last); ++at) {
        // An audit that was broken off has no checks.
        const CheckReport check = at < audit.checks.size()
                                      ? audit.checks[at]
                                      : CheckReport{.name = std::string(AuditCheckNames.at(at)), .ran = false};
        section.rows.push_back({checkTitle(check.name), checkVerdict(check), to_string(check.checked),
                                to_string(check.skipped), to_string(check.faults)});
    }
    return section;
}

Document::Section tablesSection(const RunReport& audit)
{
    Document::Section section{
        worded(QObject::tr("Counts and amounts")),
        worded(QObject::tr("A row counts once for each run that brought it. A corrected row counts with the amount "
                           "that it had then.")),
        {worded(QObject::tr("Business")), numbersHeading(QObject::tr("Recorded")),
         numbersHeading(QObject::tr("As recorded")), numbersHeading(QObject::tr("Corrected since")),
         numbersHeading(QObject::tr("Changed or lost")), numbersHeading(QObject::tr("Amount imported")),
         numbersHeading(QObject::tr("Amount stored"))}};
    const auto add = [&](const TableReport& table) {
        const RowCounts& counts = table.counts;
        section.rows.push_back({table.label, to_string(counts.read), to_string(counts.unchanged),
                                to_string(counts.replaced), to_string(counts.rejected),
                                table.declaredMoney ? table.declaredMoney->toString(2) : "",
                                table.totals.money ? table.totals.money->toString(2) : ""});
    };
    TableReport all{.label = worded(QObject::tr("All tables"))};
    for (const TableReport& table : audit.tables) {
        add(table);
        all.counts += table.counts;
        addMoney(all.declaredMoney, table.declaredMoney);
        addMoney(all.totals.money, table.totals.money);
    }
    add(all);
    return section;
}

} // namespace

std::string checkTitle(const std::string& name)
{
    const std::array<QString, AuditCheckNames.size()> titles{
        QObject::tr("Each run's record has the digest that the ledger gives"),
        QObject::tr("Each row has the digest that its run recorded"),
        QObject::tr("Each scan has the SHA-256 that its run recorded"),
        QObject::tr("Sampled rows equal the kept packet, field by field"),
        QObject::tr("Each kept packet has the digest that its run recorded"),
        QObject::tr("Record counts, by run and table"),
        QObject::tr("Money totals, by run and table"),
        QObject::tr("Each page has its dossier and its file, and each file its row"),
        QObject::tr("Each summary equals its list of pages"),
        QObject::tr("Each scan can be decoded"),
        QObject::tr("The store's folders are not writable by everybody"),
        QObject::tr("Malware, which this program does not look for")};
    const auto* found = std::ranges::find(AuditCheckNames, name);
    return found == AuditCheckNames.end()
               ? name
               : titles.at(static_cast<std::size_t>(found - AuditCheckNames.begin())).toStdString();
}

std::string checkVerdict(const CheckReport& check)
{
    return worded(check.faults > 0    ? QObject::tr("faults found")
                  : !check.ran        ? QObject::tr("not checked")
                  : check.skipped > 0 ? QObject::tr("passed; partly not checked")
                                      : QObject::tr("passed"));
}

Document auditReport(const Site& site, const RunReport& audit)
{
    using enum AuditCheck;
    Document document =
        newDocument(site, QObject::tr("Audit of the archive"),
                    {{worded(QObject::tr("Scope")), subjectText(audit)},
                     {worded(QObject::tr("Result")), outcomeTitle(audit.outcome)},
                     {worded(QObject::tr("Summary")), audit.masked().summary()},
                     {worded(QObject::tr("Run")), audit.id},
                     {worded(QObject::tr("Audited")), worded(QObject::tr("%1 by %2"), audit.started, audit.user)}});
    document.sections.insert(
        document.sections.end(),
        {checksSection(QObject::tr("Authenticity"), audit, Records, Packets),
         checksSection(QObject::tr("Integrity"), audit, Counts, Consistency),
         checksSection(QObject::tr("Usability"), audit, Decoding, Decoding),
         checksSection(QObject::tr("Security"), audit, Permissions, Malware),
         tablesSection(audit),
         faultSection(audit),
         {.text = worded(QObject::tr(
              "This report says what was checked and what was found. It claims conformance to no standard."))}});
    return document;
}

} // namespace arcferry
