#include "ui/Console.h"

#include "core/base/Clock.h"
#include "core/jobs/Schedule.h"
#include "core/jobs/Tiering.h"
#include "core/jobs/Undo.h"
#include "core/jobs/load/Load.h"
#include "core/jobs/send/Send.h"
#include "core/site/Beacon.h"

namespace arcferry::ui {

using namespace std::chrono_literals;

Console::Console(Path siteFolder, Clock clock)
    : m_folder(std::move(siteFolder)), m_clock(std::move(clock)), m_watcher(std::make_shared<SiteWatcher>(m_folder))
{
    connect(&m_lookTimer, &QTimer::timeout, this, &Console::look);
    connect(&m_progressTimer, &QTimer::timeout, this, &Console::progressed);
    m_lookTimer.start(500ms);
    look();
}

Console::~Console()
{
    if (m_control) {
        m_control->cancel();
    }
    Background::waitForAll();
}

std::optional<Progress> Console::progress() const
{
    // While our job waits for the lock, the one to show is that which holds it.
    const std::optional<Progress> own = m_control ? std::optional(m_control->progress()) : std::nullopt;
    return own && (!own->packet.empty() || !m_foreignProgress) ? own : m_foreignProgress;
}

void Console::import(const ImportOptions& options)
{
    startJob(
        true, [options](const Path& site, RunControl& control) { return importPackets(site, options, control); },
        m_overview && m_overview->status.waiting.empty() ? tr("No packet is waiting in the inbox.") : "");
}

void Console::undo(const std::string& runId, bool dryRun)
{
    startJob(true,
             [runId, dryRun](const Path& site, RunControl& control) { return undoRun(site, runId, dryRun, control); });
}

void Console::setAside(const Path& packet)
{
    startJob(true, [packet](const Path& site, RunControl& control) { return setPacketAside(site, packet, control); });
}

void Console::load(const LoadOptions& options)
{
    startJob(true, [options](const Path& site, RunControl& control) { return loadFile(site, options, control); });
}

void Console::send(const SendOptions& options)
{
    startJob(
        true, [options](const Path& site, RunControl& control) { return sendPackets(site, options, control); },
        tr("The receipts are fetched, and what could be delivered is delivered."));
}

void Console::recall(const std::vector<Date>& days)
{
    startJob(true, [days](const Path& site, RunControl& control) { return recallDays(site, days, control); });
}

void Console::cancel()
{
    if (m_control) {
        m_control->cancel();
        Q_EMIT progressed();
    } else {
        ask(m_cancelling, [](const Site& site) { Beacon::requestCancel(site.folder()); }, [](auto) {});
    }
}

void Console::refresh()
{
    m_mustRead = true;
    look();
}

bool Console::startJob(bool attended, const Job& job, const QString& quietEnd)
{
    if (m_control) {
        Q_EMIT problemFound({.code = FaultCode::SiteBusy});
        return false;
    }
    m_quietEnd = quietEnd;
    m_control = std::make_shared<RunControl>();
    m_progressTimer.start(100ms);
    m_job.run([job, folder = m_folder, control = m_control] { return job(folder, *control); },
              [this, attended](const Result<JobResult>& result) {
                  m_control.reset();
                  m_foreignProgress.reset();
                  m_progressTimer.stop();
                  // A run that could not even be noted is still due, and would start again at once.
                  m_restsUntil = attended || result ? QDateTime() : m_clock().addSecs(60);
                  m_jobEndedDuringLook = m_looking.isBusy();
                  Q_EMIT progressed();
                  Q_EMIT jobFinished(result ? *result : JobResult{.faults = {result.error()}}, attended);
                  refresh();
              });
    Q_EMIT progressed();
    return true;
}

void Console::look()
{
    if (!m_looking.isBusy()) {
        m_looking.run([watcher = m_watcher, now = m_clock(),
                       force = std::exchange(m_mustRead, false)] { return watcher->look(now, force); },
                      [this](Result<SiteWatcher::Sighting>& sighting) { take(sighting); });
    }
}

void Console::take(Result<SiteWatcher::Sighting>& sighting)
{
    // What was seen while our own job ran says nothing about other jobs, or about what is due.
    const bool current = !std::exchange(m_jobEndedDuringLook, false) && !m_control;
    if (!sighting) {
        const bool isNew = !m_siteFault || m_siteFault->sentence() != sighting.error().sentence();
        m_siteFault = sighting.error();
        m_overview.reset();
        m_mustRead = true;
        if (std::exchange(m_foreignProgress, std::nullopt)) {
            Q_EMIT progressed();
        }
        if (isNew) {
            Q_EMIT changed();
        }
        // At night only a mail can tell that the inbox is gone. The window shows the fault already.
        if (!m_tending.isBusy()) {
            m_tending.run([folder = m_folder, now = m_clock()] { Schedule(folder).tendAlerts(now); }, [](auto&) {});
        }
        return;
    }
    if (m_foreignProgress || (current && sighting->progress)) {
        m_foreignProgress = sighting->progress;
        Q_EMIT progressed();
    }
    if (sighting->overview) {
        takeOverview(std::move(*sighting->overview));
    }
    const bool rests = m_restsUntil.isValid() && m_clock() < m_restsUntil;
    if (current && !rests && sighting->workIsDue && !sighting->progress) {
        startJob(false, [now = m_clock()](const Path& site, RunControl& control) {
            return Schedule(site).doDueWork(now, control);
        });
    }
    if (m_mustRead) {
        look();
    }
}

void Console::takeOverview(Overview overview)
{
    m_siteFault.reset();
    m_overview = std::move(overview);
    Q_EMIT changed();
    announce(m_overview->alerts);
    if (!m_tending.isBusy()) {
        ask(m_tending, [now = m_clock()](const Site& site) { Schedule(site.folder()).tendAlerts(now); }, [](auto) {});
    }
}

/// An alert that is raised again keeps its number. It is news if another run raised it, or on another day, but not at
/// each retry of a mail.
void Console::announce(const std::vector<Alert>& alerts)
{
    std::set<std::string> open;
    for (const Alert& alert : alerts) {
        open.insert(std::to_string(alert.number) + " " + alert.runId + " " + compactDay(alert.time));
    }
    const bool hasNews = !std::ranges::includes(m_announcedAlerts, open);
    m_announcedAlerts = std::move(open);
    if (hasNews) {
        Q_EMIT alertRaised();
    }
}

} // namespace arcferry::ui
