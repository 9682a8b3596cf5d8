#include "core/jobs/Overview.h"
#include "tests/schedule/TimedSite.h"

#include <QProcess>

using namespace arcferry;
using namespace arcferry::test;

class ScheduleTest : public QObject {
    Q_OBJECT

    static QString next(const TimedSite& site, const QDateTime& now)
    {
        return site.schedule().nextImport(now).value_or(QDateTime()).toString(u"d HH:mm");
    }

private Q_SLOTS:
    void importsAtEachTimeOfDay()
    {
        const TimedSite site({.importTimes = "18：30，12:00"});
        packetOf("20140609").write(site.inbox());
        QCOMPARE(site.tick(june(9, "11:59")), "idle");
        QCOMPARE(next(site, june(9, "11:59")), "9 12:00");
        QCOMPARE(site.tick(june(9, "12:00")), "imported");
        QCOMPARE(site.tick(june(9, "12:00")), "idle");
        QCOMPARE(site.tick(june(9, "18:29")), "idle");
        QCOMPARE(site.tick(june(9, "18:30")), "nothing");
        QCOMPARE(next(site, june(9, "18:30")), "10 12:00");
    }

    void twoTimersDoAJobOnce()
    {
        Settings settings{.backupTimes = "12:00"};
        settings.backupFolder = ".";
        const TimedSite site(settings);
        std::optional<std::size_t> meanwhile;
        RunControl other;
        RunControl control([&](Stage) { meanwhile = site.schedule().doDueWork(june(9, "12:00"), other).runs.size(); });
        QCOMPARE(site.schedule().doDueWork(june(9, "12:00"), control).runs.size(), 1);
        QCOMPARE(meanwhile, 0);
    }

    void doesNothingUnlessAsked()
    {
        const TimedSite site;
        packetOf("20140609").write(site.inbox());
        QCOMPARE(site.tick(june(9, "23:59")), "idle");
        QVERIFY(!site.schedule().nextImport(june(9)));
    }

    void catchesUpOnce()
    {
        const TimedSite site({.importTimes = "12:00, 18:30"});
        QCOMPARE(site.tick(june(9, "12:00")), "nothing");
        packetOf("20140609").write(site.inbox());
        packetOf("20140610").write(site.inbox());
        QCOMPARE(site.tick(june(16, "08:00")), "imported imported");
        QCOMPARE(site.tick(june(16, "08:01")), "idle");
    }

    void goesOnAfterTheClockIsPutBack()
    {
        const TimedSite site({.importTimes = "12:00, 18:30"});
        QCOMPARE(site.tick(june(400, "12:00")), "nothing");
        QCOMPARE(site.tick(june(10, "12:10")), "nothing");
        QCOMPARE(site.tick(june(10, "11:55")), "idle");
        QCOMPARE(site.tick(june(10, "12:00")), "idle");
        QCOMPARE(site.tick(june(9, "18:30")), "nothing");
        QCOMPARE(site.tick(june(9, "18:31")), "idle");
    }

    void retriesUntilTheStoreIsBack()
    {
        const TimedSite site({.importTimes = "12:00"});
        packetOf("20140609").write(site.inbox());
        std::filesystem::rename(site.folder() / "store", site.scratch() / "store");
        QCOMPARE(site.tick(june(9, "12:00")), "store-missing");
        QCOMPARE(next(site, june(9, "12:01")), "9 12:15");
        QCOMPARE(site.tick(june(9, "12:14")), "idle");
        QCOMPARE(site.tick(june(9, "12:17")), "store-missing");
        QCOMPARE(site.alertedPackets().size(), 1);
        std::filesystem::rename(site.scratch() / "store", site.folder() / "store");
        QCOMPARE(site.tick(june(9, "12:35")), "imported");
        QCOMPARE(next(site, june(9, "12:35")), "10 12:00");
    }

    void retriesAPacketThatWasStillArriving()
    {
        const TimedSite site({.importTimes = "12:00"});
        const Path packet = packetOf("20140609").write(site.inbox());
        std::filesystem::resize_file(packet, 50);
        QCOMPARE(site.tick(june(9, "12:00")), "arriving");
        packetOf("20140609").write(site.inbox());
        QCOMPARE(site.tick(june(9, "12:20")), "imported");
    }

    void aRetrySurvivesAClockPutBack()
    {
        const TimedSite site;
        packetOf("20140609").write(site.inbox());
        RunControl cancelled;
        cancelled.cancel();
        site.schedule().import(june(400), cancelled);
        QCOMPARE(site.tick(june(400, "00:01")), "idle");
        QCOMPARE(site.tick(june(9)), "imported");
    }

    void watchesTheInbox()
    {
        const TimedSite site({.watchInbox = true});
        QCOMPARE(site.tick(june(9)), "idle");
        const Path packet = packetOf("20140609").write(site.inbox());
        const QDateTime written = QFileInfo(packet).lastModified();
        QCOMPARE(site.tick(written.addSecs(1)), "idle");
        QCOMPARE(site.tick(written.addSecs(5)), "imported");
        QCOMPARE(site.tick(written.addSecs(9)), "idle");
    }

    void triesARefusedPacketAgainOnlyWhenItIsReplaced()
    {
        const TimedSite site({.watchInbox = true});
        packetOf("20140609", "five").write(site.inbox());
        packetOf("20140609").write(site.inbox(), "SY0220140609.zip");
        QCOMPARE(site.tick(june(9)).split(u' ').size(), 2);
        QCOMPARE(site.tick(june(9)), "idle");
        QCOMPARE(site.tick(june(12)), "idle");
        TestPacket().addContribution("D02201406090000002").write(site.inbox());
        QCOMPARE(site.tick(june(12)), "imported");
    }

    void goesOnWhenARefusedPacketIsSetAside()
    {
        const TimedSite site({.watchInbox = true});
        const Path refused = packetOf("20140609", "five").write(site.inbox());
        packetOf("20140610").write(site.inbox());
        QCOMPARE(site.tick(june(10)), "refused waiting");
        RunControl control;
        setPacketAside(site.folder(), refused, control);
        QCOMPARE(site.tick(june(10)), "imported");
    }

    void aMistypedHolidayFileStopsNoImport()
    {
        const TimedSite site({.importTimes = "12:00"});
        writeFile(site.folder() / "holidays/2014.json", "{");
        QVERIFY(SiteWatcher(site.folder()).look(june(9, "12:00"), true).workIsDue);
        QVERIFY_THROWS_EXCEPTION(Failure, site.schedule().tendAlerts(june(9)));
        QCOMPARE(site.journal().openAlerts().at(0).fault.code, FaultCode::BadSettings);
    }

    void theWatcherReadsAgainOnlyAfterAChange()
    {
        const TimedSite site;
        SiteWatcher watcher(site.folder());
        QVERIFY(watcher.look(june(9), false).overview);
        QVERIFY(!watcher.look(june(9), false).overview);
        packetOf("20140609").write(site.inbox());
        QCOMPARE(watcher.look(june(9), false).overview.value_or(Overview()).status.today, TodayState::PacketsWaiting);
        site.journal().raise({.packet = "P"});
        QCOMPARE(watcher.look(june(9), false).overview.value_or(Overview()).alerts.size(), 1U);
    }

    void theCommandDoesWhatIsDueOnce()
    {
        const TimedSite site({.importTimes = "00:00", .missingAfterHours = 0});
        packetOf("20140609").write(site.inbox());
        const CliResult first = site.cli({"schedule", "--once", "--json"});
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(first.json().value("runs")[0]["outcome"].toString(), "imported");
        packetOf("20140610").write(site.inbox());
        const CliResult second = site.cli({"schedule", "--once"});
        QCOMPARE(second.exitCode, 0);
        QCOMPARE(second.output, "");
    }

    void theCommandPrintsNoIdNumber()
    {
        for (const QStringList& format : {QStringList(), QStringList{"--json"}}) {
            const TimedSite site({.importTimes = "00:00"});
            packetWithIdAsAmount().write(site.inbox());
            const CliResult result = site.cli(QStringList{"schedule", "--once"} + format);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.output.contains("990***") && !result.output.contains(IdNumber), qPrintable(result.output));
        }
    }

    void theCommandRunsUntilItIsStopped()
    {
        const TimedSite site({.watchInbox = true});
        const Path packet = packetOf("20140609").write(site.scratch());
        std::filesystem::last_write_time(packet, std::filesystem::last_write_time(packet) - std::chrono::hours(1));
        QProcess service;
        service.start(cliPath(), {"schedule", "--site", toQString(site.folder().string())});
        QVERIFY(service.waitForReadyRead());
        QVERIFY(service.readLine().startsWith("No time of day"));
        std::filesystem::rename(packet, site.inbox() / packet.filename());
        QVERIFY(service.waitForReadyRead());
        QVERIFY(service.readLine().startsWith("SY0120140609.zip  Imported"));
        service.terminate();
        QVERIFY(service.waitForFinished());
        QCOMPARE(service.exitStatus(), QProcess::NormalExit);
        QCOMPARE(service.exitCode(), 0);
    }
};

ARCFERRY_TEST(ScheduleTest);
#include "ScheduleTest.moc"
