#include "core/jobs/Chore.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/jobs/Run.h"
#include "core/site/Logs.h"

#include <QElapsedTimer>

namespace arcferry {

RunReport doChore(const Site& site, RunControl& control, RunReport report, const std::function<void(RunReport&)>& work)
{
    QElapsedTimer taken;
    taken.start();
    report.started = localTime();
    report.id = newRunId(report.started);
    report.user = userName();
    report.outcome = Outcome::Done;
    control.beginPacket(report.packet, 0, report.job);
    if (const auto done = attempt([&] { work(report); }); !done) {
        report.outcome = outcomeAfter(done.error());
        report.addFault(done.error());
    }
    report.milliseconds = taken.elapsed();
    if (!report.dryRun) {
        const std::vector<LogLine> lines = closingLines(report);
        appendToDailyLog(site.path(&Settings::logs), lines);
        Journal(site.path(&Settings::journal)).finish({report}, lines);
    }
    return report;
}

JobResult runChore(const Path& siteFolder, RunControl& control, const RunReport& report,
                   const std::function<void(const Site&, RunReport&)>& work)
{
    const Result<RunReport> run = attempt([&] {
        const Site site = Site::open(siteFolder);
        return doChore(site, control, report, std::bind_front(work, site));
    });
    return run ? JobResult{{*run}} : JobResult{.faults = {run.error()}};
}

} // namespace arcferry
