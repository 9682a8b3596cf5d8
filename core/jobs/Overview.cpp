#include "core/jobs/Overview.h"

#include "core/jobs/Schedule.h"
#include "core/site/Beacon.h"

namespace arcferry {

namespace {

constexpr int DaysShown = 21;
constexpr int RunsEstimatedFrom = 60;

std::string stampText(const FileStamp& stamp)
{
    return std::to_string(stamp.size) + "@" + std::to_string(stamp.modifiedNanoseconds);
}

Overview readOverview(const Site& site, Journal& journal, Schedule& schedule, const QDateTime& now)
{
    // A mistyped holiday file must not stop the timer, which raises an alert for it.
    const Result<std::vector<CalendarDay>> days = attempt([&] { return calendarDays(site, journal, now, DaysShown); });
    Overview overview{readStatus(site.folder(), 0),
                      journal.runsOfDay(now.toString(u"yyyyMMdd").toStdString()),
                      journal.openAlerts(),
                      days ? *days : std::vector{CalendarDay{now.date()}},
                      schedule.nextImport(now),
                      site.settings().watchInbox,
                      Estimate(journal.imports({}, RunsEstimatedFrom))};
    std::erase_if(overview.archivedToday, [](const RunReport& run) { return !run.stands() || run.job != "import"; });
    overview.sends = isPresent(site.sendingFile());
    for (const RunSummary& run :
         overview.sends ? journal.summaries("extract", {}, DaysShown) : std::vector<RunSummary>()) {
        overview.sent.push_back(listedExtraction(journal, run));
    }
    overview.onlySends = overview.sends && site.settings().pullFrom.empty() && overview.status.waiting.empty() &&
                         journal.imports({}, 1).empty();
    return overview;
}

} // namespace

SiteWatcher::Sighting SiteWatcher::look(const QDateTime& now, bool force)
{
    const Site site = Site::open(m_folder);
    if (const Path path = site.path(&Settings::journal); !m_journal || path != m_journalPath) {
        m_journal = std::make_unique<Journal>(path);
        m_journalPath = path;
    }
    Schedule schedule(m_folder);
    Sighting sighting{.progress = Beacon::read(site.folder()), .workIsDue = schedule.isWorkDue(now)};
    // The minute is in it because days fall due, and a job that died writes nothing more.
    std::string seen = m_journal->version() + (sighting.progress ? "+" : "-") +
                       now.toString(u"yyyyMMddHHmm").toStdString() +
                       stampText(stampOf(Site::settingsFile(site.folder())).value_or(FileStamp()));
    for (const PacketFile& packet : packetsIn(site.path(&Settings::inbox))) {
        seen += packet.fileName() + stampText(packet.volumes.back().stamp);
    }
    if (force || seen != m_lastSeen) {
        sighting.overview = readOverview(site, *m_journal, schedule, now);
        m_lastSeen = seen;
    }
    return sighting;
}

} // namespace arcferry
