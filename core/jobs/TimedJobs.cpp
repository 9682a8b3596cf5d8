#include "core/jobs/TimedJobs.h"

#include "core/jobs/Backup.h"
#include "core/jobs/Chore.h"
#include "core/jobs/Export.h"
#include "core/jobs/Profile.h"
#include "core/jobs/Tiering.h"
#include "core/jobs/audit/Audit.h"
#include "core/jobs/reports/Reports.h"
#include "core/jobs/send/Send.h"
#include "core/jobs/send/Sending.h"
#include "core/jobs/sync/Sync.h"

namespace arcferry {

namespace {

template<typename Load> auto loadOrAlert(Journal& journal, const std::string& name, Load load)
{
    auto definition = attempt(load);
    const std::string problem = definition ? "" : definition.error().sentence();
    if (const std::string key = "schedule.problem." + name; problem != journal.recall(key)) {
        if (!definition) {
            journal.raise({.packet = name, .fault = definition.error()});
        }
        journal.remember(key, problem);
    }
    return definition;
}

void keepReport(const Site& site, const Document& document, const std::string& name, RunReport& run)
{
    makeFoldersDurably(site.path(&Settings::reports));
    document.write(run.output = site.path(&Settings::reports) / (name + ".html"));
}

JobResult auditAndReport(const Path& folder, RunControl& control)
{
    const Site site = Site::open(folder);
    const std::int64_t days = std::min<std::int64_t>(site.settings().auditDays, 36'500);
    JobResult result =
        auditArchive(folder,
                     {.from = days > 0 ? std::optional(Date::now().midnight().plusDays(Decimal(-days))) : std::nullopt,
                      .deep = site.settings().auditDeep},
                     control);
    if (!result.runs.empty() && result.runs.back().job == "verify") {
        RunReport& run = result.runs.back();
        const auto kept = attempt([&] { keepReport(site, auditReport(site, run), "audit-" + run.id, run); });
        if (!kept) {
            logQuietly(folder, kept.error());
        }
    }
    return result;
}

/// Last month's too, whose packets may still be coming.
JobResult writeRegisters(const Path& folder, RunControl& control)
{
    return runChore(folder, control, {.job = "report", .packet = "report"}, [](const Site& site, RunReport& run) {
        for (const Date& day : {Date::now().midnight().plusMonths(-1), Date::now().midnight()}) {
            const std::string month = day.toString().substr(0, 7);
            keepReport(site, makeReport(site, ReportKind::Register, month), "register-" + month, run);
        }
    });
}

JobResult profileAndReport(const Path& folder, RunControl& control)
{
    return runChore(folder, control, {.job = "profile", .packet = "profile"}, [&](const Site& site, RunReport& run) {
        const Settings& settings = site.settings();
        ProfileOptions options = profileOptions(settings.profileSource, settings.profileTable, settings.profileInto);
        options.load.file = options.load.file.empty() ? "" : site.folder() / options.load.file;
        keepReport(site, profileReport(site, profileData(site, options, control)), "profile-" + run.id, run);
    });
}

/// Apart, so that a link which is down makes the timer deliver again, and not build packet after packet.
void addSending(const Site& site, Journal& journal, std::vector<TimedJob>& jobs)
{
    const Result<Sending> sending = loadOrAlert(journal, "sending.toml", [&] { return Sending::of(site); });
    const auto send = [folder = site.folder()](const SendOptions& options) {
        return [folder, options](RunControl& control) { return sendPackets(folder, options, control); };
    };
    if (sending) {
        jobs.push_back({"schedule.extract", sending->times, send({.delivers = false})});
        jobs.push_back({"schedule.deliver", sending->times, send({.builds = false}), hasOutgoing(site)});
    }
}

} // namespace

std::vector<TimedJob> timedJobs(const Site& site, Journal& journal)
{
    std::vector<TimedJob> jobs;
    const Path& folder = site.folder();
    if (isPresent(site.sendingFile())) {
        addSending(site, journal, jobs);
    }
    for (const std::string& name : syncNames(site)) {
        if (const Result<SyncDefinition> sync =
                loadOrAlert(journal, name, [&] { return loadSyncDefinition(site, name); })) {
            jobs.push_back({syncScheduleKey(name), sync->times, [folder, own = *sync](RunControl& control) {
                                return syncTables(folder, own, {}, control);
                            }});
        }
    }
    const Settings& settings = site.settings();
    const auto add = [&](const std::string& name, const std::string& times,
                         JobResult (*run)(const Path&, RunControl&)) {
        if (!times.empty()) {
            jobs.push_back({"schedule." + name, times, std::bind_front(run, folder)});
        }
    };
    add("export", settings.exportTimes, exportNewDossiers);
    add("register", settings.registerTimes, writeRegisters);
    add("profile", settings.profileTimes, profileAndReport);
    add("audit", settings.auditTimes, auditAndReport);
    add("tier", settings.tierTimes, [](const Path& own, RunControl& control) { return moveOldDays(own, {}, control); });
    add("backup", settings.backupTimes,
        [](const Path& own, RunControl& control) { return backUpSite(own, {}, control); });
    return jobs;
}

} // namespace arcferry
