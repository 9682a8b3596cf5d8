#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/base/Masking.h"
#include "core/jobs/Schedule.h"
#include "core/site/Holidays.h"

#include <QThread>

namespace arcferry::cli {

namespace {

constexpr int TenthsBetweenLooks = 20;

/// The site is opened afresh each time, so that changed settings count without a restart.
JobResult doWhatIsDue(const Path& site, RunControl& control)
{
    JobResult result;
    const auto done = attempt([&] {
        Schedule schedule(site);
        result = schedule.doDueWork(QDateTime::currentDateTime(), control);
        schedule.tendAlerts(QDateTime::currentDateTime());
    });
    if (!done) {
        result.faults.push_back(done.error());
    }
    // What a service prints ends up in the system's log.
    std::ranges::transform(result.runs, result.runs.begin(), &RunReport::masked);
    std::ranges::transform(result.faults, result.faults.begin(), masked);
    return result;
}

JobResult keepSchedule(const Call& call, RunControl& control)
{
    const Path site = call.site();
    const std::optional<QDateTime> next = Schedule(site).nextImport(QDateTime::currentDateTime());
    call.tell(next ? worded(QObject::tr("The next import is at %1."), next->toString(u"yyyy-MM-dd HH:mm").toStdString())
                   : worded(QObject::tr("No time of day is set for the import.")));
    for (std::string lastProblem; !control.cancelled();) {
        const JobResult result = doWhatIsDue(site, control);
        // A problem that stays is said once, not every few seconds.
        const std::string problem = result.faults.empty() ? "" : result.faults.front().sentence();
        if (const bool isNew = std::exchange(lastProblem, problem) != problem;
            !result.runs.empty() || (isNew && !problem.empty())) {
            printResult(result, call.wantsJson());
        }
        control.beginPacket({}, 0);
        for (int tenth = 0; tenth < TenthsBetweenLooks && !control.cancelled(); ++tenth) {
            QThread::msleep(100);
        }
    }
    return {};
}

} // namespace

Command scheduleCommand()
{
    const auto run = [](const Call& call) {
        if (const std::optional<std::string> file = call.value("holidays")) {
            const int year = Holidays::import(*file, Site::open(call.site()).path(&Settings::holidays));
            call.tell(worded(QObject::tr("The holidays of %1 are imported."), year));
            return printResult({}, call.wantsJson());
        }
        const auto job = [&](RunControl& control) {
            return call.has("once") ? doWhatIsDue(call.site(), control) : keepSchedule(call, control);
        };
        return printResult(runInTerminal(job), call.wantsJson());
    };
    return {"schedule",
            {},
            QObject::tr("Keep the site's schedule until stopped, without a window."),
            0,
            0,
            {{"once", QObject::tr("Do what is due now, and end.")},
             {"holidays", QObject::tr("Import a year's holiday calendar, and end."), QObject::tr("FILE")}},
            run};
}

} // namespace arcferry::cli
