#include "core/jobs/Schedule.h"

#include "core/base/Digest.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/Alerts.h"
#include "core/jobs/Import.h"

#include <QElapsedTimer>

namespace arcferry {

namespace {

constexpr const char* WorkLock = ".schedule.lock";
constexpr const char* MailLock = ".mail.lock";
constexpr const char* LastImport = "schedule.import";
constexpr const char* Retry = "schedule.retry";
constexpr const char* SeenInbox = "schedule.inbox";
constexpr const char* MailRetry = "schedule.mail";
constexpr const char* CalendarProblem = "schedule.calendar";
/// A file that has not changed for so long is worth a look.
constexpr int SettledSeconds = 3;
/// A noted time that lies further ahead than it can, by more than this, was noted before the clock was put back.
constexpr int ClockSlackSeconds = 3600;

std::string spelt(const QDateTime& time)
{
    return std::to_string(time.toSecsSinceEpoch());
}

qint64 retrySeconds(const Settings& settings)
{
    return std::max<std::int64_t>(settings.retryMinutes, 1) * 60;
}

bool asksForRetry(const JobResult& result)
{
    const auto later = [](Outcome outcome) { return outcome == Outcome::Postponed || outcome == Outcome::Arriving; };
    return std::ranges::any_of(result.runs,
                               [&](const RunReport& run) { return run.unfinished || later(run.outcome); }) ||
           std::ranges::any_of(result.faults, later, outcomeAfter);
}

/// Those of yesterday, today and tomorrow.
std::vector<QDateTime> timesAround(const std::string& timesOfDay, const QDateTime& now)
{
    std::vector<QDateTime> times;
    for (const int day : {-1, 0, 1}) {
        for (const int minute : minutesOfDay(timesOfDay).value_or(std::vector<int>())) {
            const QDateTime time(now.date().addDays(day), QTime(minute / 60, minute % 60));
            // A time that the change to summer time skips comes an hour later.
            times.push_back(time.isValid() ? time : now.date().addDays(day).startOfDay().addSecs(minute * qint64{60}));
        }
    }
    return times;
}

} // namespace

Schedule::Schedule(const Path& siteFolder) : m_site(Site::open(siteFolder)), m_journal(m_site.path(&Settings::journal))
{
}

std::optional<QDateTime> Schedule::recallTime(const std::string& key)
{
    const std::string seconds = m_journal.recall(key);
    return seconds.empty() ? std::nullopt
                           : std::optional(QDateTime::fromSecsSinceEpoch(toQString(seconds).toLongLong()));
}

/// When the retry is due: now at the earliest.
std::optional<QDateTime> Schedule::retryTime(const std::string& key, const QDateTime& now)
{
    const std::optional<QDateTime> time = recallTime(key);
    const bool clockWentBack = time && now.secsTo(*time) > retrySeconds(m_site.settings()) + ClockSlackSeconds;
    return time && (*time < now || clockWentBack) ? now : time;
}

/// Names the packets that have come to rest; empty if there are none.
std::string Schedule::settledInbox(const QDateTime& now) const
{
    std::string stamps;
    for (const PacketFile& packet : packetsIn(m_site.path(&Settings::inbox))) {
        for (const auto& [path, stamp] : packet.volumes) {
            if (std::abs(now.toSecsSinceEpoch() - stamp.modifiedNanoseconds / 1'000'000'000) >= SettledSeconds) {
                stamps += Sha256::of(path.string() + "/" + std::to_string(stamp.size) + "/" +
                                     std::to_string(stamp.modifiedNanoseconds))
                              .substr(0, 16) +
                          " ";
            }
        }
    }
    return stamps;
}

bool Schedule::hasTimeCome(const std::string& times, const std::string& lastKey, const std::string& retryKey,
                           const QDateTime& now)
{
    const QDateTime last = recallTime(lastKey).value_or(now.date().startOfDay().addSecs(-1));
    const bool clockWentBack = now.secsTo(last) > ClockSlackSeconds;
    const auto hasCome = [&](const QDateTime& time) { return time <= now && (time > last || clockWentBack); };
    return std::ranges::any_of(timesAround(times, now), hasCome) || retryTime(retryKey, now) == now;
}

JobResult Schedule::runAndNote(const TimedJob& job, const std::string& retryKey, const QDateTime& now,
                               RunControl& control)
{
    QElapsedTimer taken;
    taken.start();
    JobResult result = job.run(control);
    // Noted only afterwards, so that a job which dies is due again at the next start. One that was cancelled,
    // by an operator or a shutdown, must neither start again at once nor be forgotten.
    const QDateTime retry = now.addMSecs(taken.elapsed()).addSecs(retrySeconds(m_site.settings()));
    m_journal.remember(retryKey, asksForRetry(result) || control.cancelled() ? spelt(retry) : "");
    m_journal.remember(job.key, spelt(now));
    return result;
}

bool Schedule::isDue(const TimedJob& job, const QDateTime& now)
{
    const std::optional<QDateTime> last = recallTime(job.key);
    return hasTimeCome(job.times, job.key, job.key + ".retry", now) ||
           (job.isPending && (!last || std::abs(last->secsTo(now)) >= retrySeconds(m_site.settings())));
}

/// Nothing while another timer is at it. What is done is noted only afterwards, so both would do it.
std::optional<File> Schedule::takeTurn(const char* lockName) const
{
    // Another user may have made it, and reading is enough for a lock on a local disk.
    const Path file = m_site.folder() / lockName;
    File lock = isPresent(file) && !mayWrite(file) ? File::open(file) : File::append(file);
    return lock.tryLock() ? std::optional(std::move(lock)) : std::nullopt;
}

bool Schedule::isWorkDue(const QDateTime& now)
{
    const auto isJobDue = [&](const TimedJob& job) { return isDue(job, now); };
    return (isImportDue(now) || std::ranges::any_of(timedJobs(m_site, m_journal), isJobDue)) &&
           (!isPresent(m_site.folder() / WorkLock) || takeTurn(WorkLock));
}

JobResult Schedule::doDueWork(const QDateTime& now, RunControl& control)
{
    const std::optional<File> turn = takeTurn(WorkLock);
    if (!turn) {
        return {};
    }
    JobResult result = isImportDue(now) ? import(now, control) : JobResult();
    for (const TimedJob& job : timedJobs(m_site, m_journal)) {
        if (!control.cancelled() && isDue(job, now)) {
            JobResult more = runAndNote(job, job.key + ".retry", now, control);
            std::ranges::move(more.runs, std::back_inserter(result.runs));
            std::ranges::move(more.faults, std::back_inserter(result.faults));
        }
    }
    return result;
}

bool Schedule::isImportDue(const QDateTime& now)
{
    if (hasTimeCome(m_site.settings().importTimes, LastImport, Retry, now)) {
        return true;
    }
    // A server cannot be watched, only asked again.
    if (const std::optional<QDateTime> last = recallTime(LastImport);
        m_site.settings().watchInbox && !m_site.settings().pullFrom.empty() &&
        (!last || std::abs(last->secsTo(now)) >= retrySeconds(m_site.settings()))) {
        return true;
    }
    if (!m_site.settings().watchInbox || !isPresent(m_site.path(&Settings::inbox))) {
        return false;
    }
    // A packet that has gone counts too: set aside, it holds back those behind it no longer.
    const std::string present = settledInbox(now);
    return !present.empty() && present != m_journal.recall(SeenInbox);
}

/// Those of `before` that are still there. One that came meanwhile has not been tried.
std::string Schedule::leftInInbox(const std::string& before, const QDateTime& now) const
{
    const std::string present = settledInbox(now);
    std::string left;
    for (const std::string_view stamp : split(present, ' ')) {
        if (!stamp.empty() && before.find(stamp) != std::string::npos) {
            left.append(stamp).append(" ");
        }
    }
    return left;
}

JobResult Schedule::import(const QDateTime& now, RunControl& control)
{
    const Result<std::string> inbox = attempt([&] { return settledInbox(now); });
    JobResult result =
        runAndNote({LastImport, {}, [this](RunControl& own) { return importPackets(m_site.folder(), {}, own); }}, Retry,
                   now, control);
    const Result<std::string> left = attempt([&] { return leftInInbox(inbox ? *inbox : "", now); });
    m_journal.remember(SeenInbox, left ? *left : "");
    return result;
}

std::optional<QDateTime> Schedule::nextImport(const QDateTime& now)
{
    std::vector<QDateTime> times = timesAround(m_site.settings().importTimes, now);
    std::erase_if(times, [&](const QDateTime& time) { return time <= now; });
    if (const std::optional<QDateTime> retry = retryTime(Retry, now)) {
        times.push_back(*retry);
    }
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times, std::less<>()));
}

void Schedule::tendAlerts(const QDateTime& now)
{
    // What keeps us from telling which days are missing, such as an inbox that is gone, is worth a mail itself.
    const auto raised = attempt([&] { raiseMissingDays(m_site, m_journal, now); });
    const std::string problem = raised ? "" : std::string(raised.error().name()) + " " + raised.error().file;
    if (!raised && problem != m_journal.recall(CalendarProblem)) {
        m_journal.raise({.fault = raised.error()});
    }
    m_journal.remember(CalendarProblem, problem);
    if (!m_site.settings().mailServer.empty() && retryTime(MailRetry, now).value_or(now) == now) {
        if (const std::optional<File> turn = takeTurn(MailLock); turn && !mailOpenAlerts(m_site, m_journal)) {
            m_journal.remember(MailRetry, spelt(now.addSecs(retrySeconds(m_site.settings()))));
        }
    }
    if (!raised) {
        throw Failure(raised.error());
    }
}

} // namespace arcferry
