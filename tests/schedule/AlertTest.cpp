#include "core/base/Json.h"
#include "core/jobs/Trials.h"
#include "core/site/Calendar.h"
#include "core/site/Holidays.h"
#include "tests/schedule/TimedSite.h"

#include <QProcess>

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// Tuesday the 10th is off, and Saturday the 14th makes up for it.
constexpr std::string_view Year = R"({"year": 2014, "days": [
    {"name": "示例节", "date": "2014-06-10", "isOffDay": true},
    {"name": "示例节", "date": "2014-06-14", "isOffDay": false}]})";

class MailServer {
public:
    MailServer()
    {
        m_process.start("/usr/bin/python3", {MAIL_SERVER, toQString(record().string())});
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead()) {
                throw std::runtime_error("No mail server: " + m_process.readAllStandardError().toStdString());
            }
        }
        m_port = m_process.readLine().trimmed().toStdString();
    }

    ~MailServer()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    Settings settings() const
    {
        return {.importTimes = "00:00",
                .missingAfterHours = 0,
                .mailServer = "smtp://127.0.0.1:" + m_port,
                .mailFrom = "arcferry@example.org",
                .mailTo = "one@example.org；two@example.org"};
    }

    Path downMarker() const { return record().string() + ".down"; }

    /// The mails and logins since the last call.
    std::vector<QJsonObject> take() const
    {
        const std::string text = isPresent(record()) ? readFile(record()) : "";
        removeTree(record());
        std::vector<QJsonObject> events;
        std::ranges::transform(split(text, '\n'), std::back_inserter(events), parseJson);
        events.pop_back();
        return events;
    }

private:
    Path record() const { return m_folder.filePath("mail").toStdString(); }

    QTemporaryDir m_folder;
    QProcess m_process;
    std::string m_port;
};

QString statesUpTo(const TimedSite& site, const QDateTime& now, int count)
{
    Journal journal = site.journal();
    QStringList titles;
    for (const CalendarDay& day : calendarDays(site.site(), journal, now, count)) {
        titles << toQString(dayStateTitle(day.state));
    }
    return titles.join(", ");
}

} // namespace

class AlertTest : public QObject {
    Q_OBJECT

    MailServer m_server;

private Q_SLOTS:
    void importsHolidaysAndMakeUpDays()
    {
        const TimedSite site;
        writeFile(site.scratch() / "new.txt", Year);
        const CliResult result = site.cli({"schedule", "--holidays", toQString((site.scratch() / "new.txt").string())});
        QCOMPARE(result.output, "The holidays of 2014 are imported.\n");
        const Holidays holidays(site.folder() / "holidays");
        QString week;
        for (int day = 9; day <= 15; ++day) {
            week += holidays.isWorkingDay(june(day).date()) ? "W" : "-";
        }
        QCOMPARE(week, "W-WWWW-");
        QCOMPARE(toQString(holidays.nameOf(june(10).date())), "示例节");
    }

    void refusesWhatIsNoCalendar()
    {
        const TimedSite site;
        const Path file = site.scratch() / "new.json";
        for (const auto& [before, after] :
             {std::pair("year", "jahr"), {"06-10", "06-31"}, {"true", "\"yes\""}, {"]}", ""}}) {
            writeFile(file, toQString(Year).replace(before, after).toStdString());
            QCOMPARE(site.cli({"schedule", "--holidays", toQString(file.string())}).exitCode, 2);
        }
        QCOMPARE(filesBelow(site.folder() / "holidays"), QStringList());
    }

    void readsThePublishedCalendar()
    {
        SKIP_WITHOUT_CORPUS();
        const Holidays holidays(corpusFolder() / "holidays");
        int workingDays = 0;
        for (QDate day(2025, 1, 1); day.year() == 2025; day = day.addDays(1)) {
            workingDays += holidays.isWorkingDay(day) ? 1 : 0;
        }
        QCOMPARE(workingDays, 248);
        QVERIFY(holidays.isWorkingDay({2025, 1, 26}));
    }

    void theCalendarShowsEachState()
    {
        const TimedSite site;
        writeFile(site.folder() / "holidays/2014.json", Year);
        packetOf("20140609").write(site.inbox());
        TestPacket{"20140611", {{"D0220140611.txt", ""}}}.write(site.inbox());
        packetOf("20140613", "five").write(site.inbox());
        packetOf("20140616").write(site.inbox());
        site.import();
        QCOMPARE(statesUpTo(site, june(17, "12:00"), 12),
                 "Not due, Holiday, Holiday, Imported, Holiday, Empty, Missing, Failed, Missing, Holiday, Waiting, "
                 "Not due");
        packetOf("20140613").write(site.inbox());
        site.import();
        QCOMPARE(statesUpTo(site, june(16), 4), "Imported, Missing, Holiday, Imported");
    }

    void aMissingDayIsRaisedOnce()
    {
        const TimedSite site;
        packetOf("20140609").write(site.inbox());
        site.import();
        site.schedule().tendAlerts(june(11, "09:59"));
        QCOMPARE(site.alertedPackets(), QStringList());
        site.schedule().tendAlerts(june(11, "10:00"));
        site.schedule().tendAlerts(june(11, "10:01"));
        QCOMPARE(site.alertedPackets(), QStringList{"SY0120140610"});
        site.journal().acknowledge(site.journal().openAlerts().at(0).number, "clerk");
        site.schedule().tendAlerts(june(12, "10:00"));
        QCOMPARE(site.alertedPackets(), QStringList{"SY0120140611"});
        site.schedule().tendAlerts(june(90));
        QCOMPARE(site.alertedPackets(), QStringList{"SY0120140611"});
    }

    void anAlertStaysSingleUntilItIsAcknowledged()
    {
        const TimedSite site;
        packetOf("20140609", "five").write(site.inbox());
        site.cli({"import"});
        const std::string lastRun = site.import().runs.at(0).id;
        packetOf("20140609").write(site.inbox());
        QCOMPARE(site.import().exitCode(), 0);
        const std::vector<Alert> alerts = site.journal().openAlerts();
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(alerts[0].runId, lastRun);
        QCOMPARE(alerts[0].fault.line, 1);
        site.journal().acknowledge(alerts[0].number, "clerk");
        QCOMPARE(site.alertedPackets(), QStringList());
    }

    void mailsAnAlertOnceAndMasked()
    {
        const TimedSite site(m_server.settings());
        packetWithIdAsAmount().write(site.inbox(),
                                     "SY0120140609_示例市住房公积金管理中心" + std::string(IdNumber) + ".zip");
        QCOMPARE(site.cli({"schedule", "--once"}).exitCode, 1);
        site.import();
        site.schedule().tendAlerts(june(9));
        const std::vector<QJsonObject> mails = m_server.take();
        QCOMPARE(mails.size(), 1U);
        QCOMPARE(mails[0]["to"].toString(), "one@example.org two@example.org");
        QCOMPARE(mails[0]["subject"].toString(),
                 "Arcferry needs attention: SY0120140609_示例市住房公积金管理中心990************237.zip");
        const QString text = mails[0]["text"].toString();
        QVERIFY2(text.contains("D0220140609.txt") && !text.contains(IdNumber), qPrintable(text));
    }

    void mailsWhenTheServerIsBack()
    {
        const TimedSite site(m_server.settings());
        site.journal().raise({.packet = "SY0120140609.zip"});
        writeFile(m_server.downMarker(), "");
        site.schedule().tendAlerts(june(9, "12:00"));
        removeTree(m_server.downMarker());
        QCOMPARE(site.journal().openAlerts().at(0).fault.code, FaultCode::MailFailed);
        site.schedule().tendAlerts(june(9, "12:14"));
        QCOMPARE(m_server.take().size(), 0U);
        site.schedule().tendAlerts(june(9, "12:15"));
        site.schedule().tendAlerts(june(9, "13:00"));
        QCOMPARE(m_server.take().size(), 1U);
    }

    void mailsThatTheInboxIsGone()
    {
        const TimedSite site(m_server.settings());
        removeTree(site.inbox());
        QVERIFY_THROWS_EXCEPTION(Failure, site.schedule().tendAlerts(june(9)));
        QVERIFY_THROWS_EXCEPTION(Failure, site.schedule().tendAlerts(june(10)));
        const std::vector<QJsonObject> mails = m_server.take();
        QCOMPARE(mails.size(), 1U);
        QVERIFY(mails[0]["text"].toString().contains("inbox"));
    }

    void sendsNoPasswordWithoutTls()
    {
        Settings settings = m_server.settings();
        const TimedSite site;
        tryMail({site.folder(), settings});
        QCOMPARE(m_server.take().at(0).value("subject").toString(), "Arcferry test mail");
        settings.mailUser = "clerk";
        qputenv("ARCFERRY_MAIL_PASSWORD", "invented");
        QVERIFY_THROWS_EXCEPTION(Failure, tryMail({site.folder(), settings}));
        QCOMPARE(m_server.take().size(), 0U);
    }
};

ARCFERRY_TEST(AlertTest);
#include "AlertTest.moc"
