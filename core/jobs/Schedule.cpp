#include "core/jobs/Schedule.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/jobs/Import.h"
#include "core/site/Calendar.h"
#include "core/transport/Mail.h"

#include <QElapsedTimer>

namespace arcferry {

namespace {

constexpr const char* LastImport = "schedule.import";
constexpr const char* Retry = "schedule.retry";
constexpr const char* SeenInbox = "schedule.inbox";
constexpr const char* MailRetry = "schedule.mail";
constexpr int DaysWatched = 14;
/// A file that has not changed for so long is worth a look.
constexpr int SettledSeconds = 3;

std::string spelt(const QDateTime& time)
{
    return std::to_string(time.toSecsSinceEpoch());
}

bool asksForRetry(const JobResult& result)
{
    const auto later = [](Outcome outcome) { return outcome == Outcome::Postponed || outcome == Outcome::Arriving; };
    return std::ranges::any_of(result.runs,
                               [&](const RunReport& run) { return run.unfinished || later(run.outcome); }) ||
           std::ranges::any_of(result.faults, later, outcomeAfter);
}

} // namespace

Schedule::Schedule(const Path& siteFolder) : m_site(Site::open(siteFolder)), m_journal(m_site.path(&Settings::journal))
{
}

/// Those of yesterday, today and tomorrow.
std::vector<QDateTime> Schedule::timesAround(const QDateTime& now) const
{
    std::vector<QDateTime> times;
    for (const int day : {-1, 0, 1}) {
        for (const int minute : m_site.settings().importMinutes().value_or(std::vector<int>())) {
            const QDateTime time(now.date().addDays(day), QTime(minute / 60, minute % 60));
            // A time that the change to summer time skips comes an hour later.
            times.push_back(time.isValid() ? time : now.date().addDays(day).startOfDay().addSecs(minute * qint64{60}));
        }
    }
    return times;
}

std::optional<QDateTime> Schedule::recallTime(const std::string& key)
{
    const std::string seconds = m_journal.recall(key);
    return seconds.empty() ? std::nullopt
                           : std::optional(QDateTime::fromSecsSinceEpoch(toQString(seconds).toLongLong()));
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

bool Schedule::isImportDue(const QDateTime& now)
{
    // A last import in the future means that the clock was put back.
    const QDateTime last = recallTime(LastImport).value_or(now.date().startOfDay().addSecs(-1));
    const auto hasCome = [&](const QDateTime& time) { return time <= now && (time > last || last > now.addDays(1)); };
    if (std::ranges::any_of(timesAround(now), hasCome) || recallTime(Retry).value_or(now.addDays(1)) <= now) {
        return true;
    }
    if (!m_site.settings().watchInbox || !isPresent(m_site.path(&Settings::inbox))) {
        return false;
    }
    const std::string seen = m_journal.recall(SeenInbox);
    const std::string present = settledInbox(now);
    return std::ranges::any_of(split(present, ' '),
                               [&](std::string_view stamp) { return seen.find(stamp) == std::string::npos; });
}

JobResult Schedule::import(const QDateTime& now, RunControl& control)
{
    QElapsedTimer taken;
    taken.start();
    const Result<std::string> inbox = attempt([&] { return settledInbox(now); });
    JobResult result = importPackets(m_site.folder(), {}, control);
    // Noted only afterwards, so that an import which dies is due again at the next start. One that was cancelled,
    // by an operator or a shutdown, must neither start again at once nor be forgotten.
    const QDateTime retry =
        now.addMSecs(taken.elapsed()).addSecs(std::max<std::int64_t>(m_site.settings().retryMinutes, 1) * 60);
    m_journal.remember(Retry, asksForRetry(result) || control.cancelled() ? spelt(retry) : "");
    m_journal.remember(LastImport, spelt(now));
    m_journal.remember(SeenInbox, inbox ? *inbox : "");
    return result;
}

std::optional<QDateTime> Schedule::nextImport(const QDateTime& now)
{
    std::vector<QDateTime> times = timesAround(now);
    std::erase_if(times, [&](const QDateTime& time) { return time <= now; });
    if (const std::optional<QDateTime> retry = recallTime(Retry)) {
        times.push_back(std::max(*retry, now));
    }
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times, std::less<>()));
}

void Schedule::tendAlerts(const QDateTime& now)
{
    for (const CalendarDay& day : calendarDays(m_site, m_journal, now, DaysWatched)) {
        for (const std::string& sender : day.missingSenders) {
            m_journal.raiseOnce({.packet = sender + day.date.toString(u"yyyyMMdd").toStdString(),
                                 .fault = {.code = FaultCode::MissingDay,
                                           .value = day.date.toString(Qt::ISODate).toStdString(),
                                           .details = {sender}}});
        }
    }
    if (!m_site.settings().mailServer.empty() && recallTime(MailRetry).value_or(now) <= now) {
        mailAlerts(now);
    }
}

void Schedule::mailAlerts(const QDateTime& now)
{
    std::vector<Alert> alerts = m_journal.openAlerts(true);
    std::erase_if(alerts, [](const Alert& alert) { return alert.fault.code == FaultCode::MailFailed; });
    if (alerts.empty()) {
        return;
    }
    std::string text = m_site.folder().string() + "\n";
    for (const Alert& alert : alerts) {
        text += "\n" + alert.time + "  " + printable(alert.packet) + "\n" + alert.fault.sentence() + "\n";
    }
    const auto sent = attempt([&] {
        mailToOperators(m_site.settings(), worded(QObject::tr("Arcferry needs attention: %1"), alerts.front().packet),
                        text);
    });
    if (!sent) {
        m_journal.raise({.fault = sent.error()});
        m_journal.remember(MailRetry,
                           spelt(now.addSecs(std::max<std::int64_t>(m_site.settings().retryMinutes, 1) * 60)));
        return;
    }
    for (const Alert& alert : alerts) {
        m_journal.markMailed(alert.number);
    }
}

void mailToOperators(const Settings& settings, const std::string& subject, const std::string& text)
{
    Mail mail{settings.mailServer,
              settings.mailUser,
              qgetenv("ARCFERRY_MAIL_PASSWORD").toStdString(),
              settings.mailFrom,
              {},
              subject,
              text};
    for (const QString& address :
         toQString(halfWidth(settings.mailTo)).replace(u';', u',').remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        mail.to.push_back(address.toStdString());
    }
    if (mail.server.empty() || mail.from.empty() || mail.to.empty()) {
        throw Failure({.code = FaultCode::MailFailed,
                       .value = worded(QObject::tr("the server, the sender or the recipient is missing"))});
    }
    sendMail(mail);
}

} // namespace arcferry
