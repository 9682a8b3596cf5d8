#include "core/jobs/Alerts.h"

#include "core/base/Masking.h"
#include "core/base/Text.h"
#include "core/site/Calendar.h"
#include "core/transport/Mail.h"

namespace arcferry {

void raiseMissingDays(const Site& site, Journal& journal, const QDateTime& now)
{
    constexpr int DaysWatched = 14;
    for (const CalendarDay& day : calendarDays(site, journal, now, DaysWatched)) {
        for (const std::string& sender : day.missingSenders) {
            journal.raiseOnce({.packet = sender + day.date.toString(u"yyyyMMdd").toStdString(),
                               .fault = {.code = FaultCode::MissingDay,
                                         .value = day.date.toString(Qt::ISODate).toStdString(),
                                         .details = {sender}}});
        }
    }
}

bool mailOpenAlerts(const Site& site, Journal& journal)
{
    std::vector<Alert> alerts = journal.openAlerts(true);
    std::erase_if(alerts, [](const Alert& alert) { return alert.fault.code == FaultCode::MailFailed; });
    if (alerts.empty()) {
        return true;
    }
    std::string text = site.folder().string() + "\n";
    for (const Alert& alert : alerts) {
        text +=
            "\n" + alert.time + "  " + printable(maskIdNumbers(alert.packet)) + "\n" + alert.fault.sentence() + "\n";
    }
    const std::string& packet = alerts.front().packet;
    const std::string topic = packet.empty() ? site.folder().string() : maskIdNumbers(packet);
    const auto sent = attempt(
        [&] { mailToOperators(site.settings(), worded(QObject::tr("Arcferry needs attention: %1"), topic), text); });
    if (!sent) {
        journal.raise({.fault = sent.error()});
        return false;
    }
    for (const Alert& alert : alerts) {
        journal.markMailed(alert.number);
    }
    return true;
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
