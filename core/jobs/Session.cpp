#include "core/jobs/Session.h"

#include "core/base/FileSystem.h"
#include "core/base/Masking.h"
#include "core/base/Text.h"
#include "core/jobs/Recovery.h"
#include "core/site/Beacon.h"
#include "core/site/Logs.h"

#include <QDeadlineTimer>
#include <QThread>

namespace arcferry {

void logQuietly(const Path& siteFolder, const Fault& fault)
{
    std::ignore = attempt([&] {
        const Site site = Site::open(siteFolder);
        const std::vector lines{logLine(Severity::Error, {}, masked(fault).sentence())};
        appendToDailyLog(site.path(&Settings::logs), lines);
        Journal journal(site.path(&Settings::journal));
        journal.log(lines);
        if (fault.code != FaultCode::BadCall && fault.code != FaultCode::SiteBusy &&
            fault.code != FaultCode::Cancelled) {
            journal.raise({.fault = fault});
        }
    });
}

File lockSite(const Site& site, std::chrono::milliseconds patience, const RunControl& control)
{
    File lock = File::append(site.lockFile());
    for (const QDeadlineTimer deadline(patience); !lock.tryLock(); QThread::msleep(20)) {
        control.throwIfCancelled();
        if (deadline.hasExpired()) {
            throw Failure({.code = FaultCode::SiteBusy, .file = site.folder()});
        }
    }
    return lock;
}

std::unique_ptr<Database> openForJob(const Site& site, const TargetChoice& choice)
{
    const DatabaseUrl url = DatabaseUrl::parse(site.fullUrl(choice.url));
    const bool isOwn = site.isOwnTarget(choice.url);
    if (url.engine == Engine::Sqlite && !isOwn && !isPresent(url.database)) {
        if (!choice.create) {
            refuseCall(worded(QObject::tr("There is no file %1."), url.database));
        }
        if (choice.dryRun) {
            return openSketch();
        }
    }
    return site.openDatabase(choice.url, {.create = choice.create && !isOwn, .inUtc = choice.inUtc});
}

Session::Session(Site openedSite, std::optional<File> heldLock, const TargetChoice& choice)
    : site(std::move(openedSite)), lock(std::move(heldLock)), journal(site.path(&Settings::journal)),
      store(site.path(&Settings::store)), target(openForJob(site, choice)), ledger(*target),
      targetUrl(site.isOwnTarget(choice.url) ? "" : site.fullUrl(choice.url))
{
    if (!targetUrl.empty() && !choice.dryRun) {
        ledger.createIfMissing();
    }
    if (targetUrl.empty() || ledger.exists()) {
        targetIdentity = ledger.identity();
    }
    store.checkMarker();
}

Session::Session(const Site& openedSite, const RunControl& control, const TargetChoice& choice)
    : Session(openedSite, lockSite(openedSite, std::chrono::seconds(openedSite.settings().lockSeconds), control),
              choice)
{
}

std::vector<LedgerEntry> Session::standingRuns()
{
    return targetIdentity.empty() ? std::vector<LedgerEntry>() : ledger.standingRuns();
}

std::map<std::string, std::string> Session::lastRunsOn(const std::vector<std::string>& tables)
{
    return targetIdentity.empty() ? std::map<std::string, std::string>() : ledger.lastRunsOn(tables);
}

void Session::beginWriting()
{
    if (targetIdentity.empty()) {
        target->begin();
        return;
    }
    ledger.beginWriting();
    // The connection may have been made anew, and the address may lead elsewhere by now.
    if (ledger.identity() != targetIdentity) {
        throw Failure({.code = FaultCode::WrongTarget, .value = targetIdentity});
    }
}

void Session::log(const std::vector<LogLine>& lines)
{
    appendToDailyLog(site.path(&Settings::logs), lines);
    journal.log(lines);
}

JobResult runJob(const Path& siteFolder, const TargetChoice& choice, RunControl& control,
                 const std::function<void(Session&, JobResult&)>& job)
{
    const bool dryRun = choice.dryRun;
    JobResult result;
    const auto done = attempt([&] {
        Session session(Site::open(siteFolder), control, choice);
        const Beacon beacon(session.site.folder(), control);
        result.runs = dryRun ? std::vector<RunReport>() : recoverRuns(session);
        if (std::ranges::none_of(result.runs, &RunReport::unfinished)) {
            job(session, result);
        }
        // Such a run cannot be closed, which is where the others raise their alerts.
        for (const RunReport& run : result.runs) {
            if (run.unfinished && !run.dryRun && !run.faults.empty()) {
                logQuietly(siteFolder, run.faults.front());
            }
        }
    });
    if (!done) {
        result.faults.push_back(done.error());
        if (!dryRun) {
            logQuietly(siteFolder, done.error());
        }
    }
    return result;
}

} // namespace arcferry
