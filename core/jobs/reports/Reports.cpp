#include "core/jobs/reports/Reports.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/site/Journal.h"

namespace arcferry {

void refuseSubject(const QString& problem, const std::string& subject)
{
    refuseCall(worded(problem, subject.empty() ? "…" : subject));
}

std::string numbersHeading(const QString& title)
{
    return "#" + title.toStdString();
}

Document newDocument(const Site& site, const QString& title, std::vector<Document::Line> facts)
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
        return kind == ReportKind::Receipt ? handOverReceipt(site, journal, subject)
                                           : monthlyRegister(site, journal, subject);
    }
    const std::vector<RunReport> latest = journal.runsOfJob("verify", {}, 1);
    const std::optional<RunReport> audit =
        journal.find(subject.empty() && !latest.empty() ? latest.front().id : subject);
    if (!audit || audit->job != "verify") {
        refuseSubject(QObject::tr("This site has no audit by the name %1."), subject);
    }
    return auditReport(site, *audit);
}

} // namespace arcferry
