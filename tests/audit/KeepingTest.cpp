#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/Backup.h"
#include "core/jobs/Schedule.h"
#include "core/jobs/views/PacketList.h"
#include "tests/audit/FilledSite.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

CliResult tomorrow(const TestSite& site, const QStringList& arguments)
{
    // By the time zone, since a program under the sanitizers does not bear libfaketime.
    return site.cli(arguments, {"TZ=AHEAD-24"});
}

QString coldStoreOf(const TestSite& site)
{
    return toQString((site.scratch() / "cold").string());
}

CliResult moveAll(const TestSite& site)
{
    return tomorrow(site, {"tier", "--to", coldStoreOf(site), "--older-than", "1"});
}

bool isCold(const FilledSite& site)
{
    return linkTargetOf(site.folder() / "store" / site.day()).has_value();
}

QStringList packetList(const Path& site)
{
    QStringList lines;
    for (const ListedPacket& packet : listPackets(Site::open(site))) {
        lines << toQString(packet.run.packet + " " + packet.run.id + " " + packetStateTitle(packet.state) + " " +
                           std::to_string(packet.run.rows));
    }
    return lines;
}

} // namespace

/// The cold store, and backups.
class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("TZ", "UTC0");
        ::tzset();
    }

    void oldDaysMoveAndTheirPathsStillOpen()
    {
        const FilledSite site;
        const std::string scan = readFile(site.scan());
        QCOMPARE(tomorrow(site, {"tier", "--to", coldStoreOf(site), "--older-than", "2"}).exitCode, 0);
        QCOMPARE(tomorrow(site, {"tier", "--to", coldStoreOf(site), "--older-than", "1", "--dry-run"}).exitCode, 0);
        QVERIFY(!isCold(site));

        QCOMPARE(moveAll(site).exitCode, 0);
        QVERIFY(isCold(site));
        QCOMPARE(filesBelow(site.folder() / "done"), QStringList());
        QCOMPARE(filesBelow(site.scratch() / "cold").filter(QRegularExpression("(jpg|zip)$")).size(), 6);
        QCOMPARE(readFile(site.scan()), scan);
        VERIFY_JOB(site.audit({.deep = true}), 0);
        const QJsonObject use = site.cli({"tier", "--status", "--json"}).json();
        QCOMPARE(use["fast_bytes"], 0);
        QCOMPARE(use["days"][0]["tier"], "cold");

        QCOMPARE(tomorrow(site, {"tier", "--recall", toQString(site.day())}).exitCode, 0);
        QCOMPARE(moveAll(site).exitCode, 0);
        QVERIFY(!isCold(site));
        removeTree(site.scratch() / "cold");
        VERIFY_JOB(site.audit({.deep = true}), 0);
    }

    void aFullDiskMovesYoungDaysButNeverToday()
    {
        const FilledSite site;
        const QStringList command{"tier", "--to", coldStoreOf(site), "--high-water", "1"};
        const DiskSpace disk = diskSpaceAt(site.folder());
        // Enough to pass the mark, on a disk that is all but empty.
        const std::uint64_t mark = disk.size / 90;
        writeFile(site.scratch() / "ballast", std::string(mark - std::min(mark, disk.size - disk.free), 'x'));
        QCOMPARE(site.cli(command).exitCode, 0);
        QCOMPARE(tomorrow(site, {"tier", "--to", coldStoreOf(site), "--high-water", "100"}).exitCode, 0);
        QVERIFY(!isCold(site));
        QCOMPARE(tomorrow(site, command).exitCode, 0);
        QVERIFY(isCold(site));
    }

    void anOfflineColdStoreIsNoDamage()
    {
        const FilledSite site;
        QCOMPARE(moveAll(site).exitCode, 0);
        std::filesystem::rename(site.scratch() / "cold", site.scratch() / "shelf");
        makeFolder(site.scratch() / "cold");
        const JobResult audit = site.audit({.deep = true, .restore = true});
        VERIFY_JOB(audit, 3);
        QCOMPARE(allFaults(audit).size(), 1);
        QCOMPARE(allFaults(audit)[0].code, FaultCode::ColdOffline);
        QCOMPARE(moveAll(site).exitCode, 3);
        QCOMPARE(site.cli({"undo", toQString(site.runs[1].id)}).exitCode, 3);
        QCOMPARE(filesBelow(site.scratch() / "cold"), QStringList());

        std::filesystem::rename(site.scratch() / "shelf", site.scratch() / "cold");
        QCOMPARE(site.cli({"undo", toQString(site.runs[1].id)}).exitCode, 0);
        VERIFY_JOB(site.audit({.deep = true}), 0);
    }

    void aColdStoreCanMove()
    {
        const FilledSite site;
        QCOMPARE(moveAll(site).exitCode, 0);
        std::filesystem::rename(site.scratch() / "cold", site.scratch() / "new");
        QCOMPARE(site.cli({"tier", "--to", toQString((site.scratch() / "new").string())}).exitCode, 0);
        VERIFY_JOB(site.audit({.deep = true}), 0);
    }

    void aDamagedDayStays()
    {
        const FilledSite site;
        writeFile(site.scan(), "x");
        const CliResult refused = moveAll(site);
        QCOMPARE(refused.exitCode, 1);
        QVERIFY((refused.output + refused.errors).contains("01-1.jpg"));
        QVERIFY(!isCold(site));
    }

    void aBackupMakesTheSiteElsewhere()
    {
        const FilledSite site;
        const QString backup = toQString((site.scratch() / "backup.zip").string());
        {
            const RunControl control;
            const File busy = lockSite(Site::open(site.folder()), {}, control);
            QCOMPARE(site.cli({"backup", backup}).exitCode, 0);
        }
        QCOMPARE(site.cli({"backup", backup}).exitCode, 2);
        TestPacket{"20140611"}.addContribution("A3").write(site.inbox());
        VERIFY_JOB(site.import(), 0);

        const Path other = site.scratch() / "other";
        const QStringList there{"--site", toQString(other.string())};
        QCOMPARE(runCli(QStringList{"restore", backup} + there).exitCode, 0);
        QCOMPARE(runCli(QStringList{"restore", backup} + there).exitCode, 2);
        QCOMPARE(filesBelow(other / "mappings"), filesBelow(site.folder() / "mappings"));
        QVERIFY(isPresent(other / "store" / ".runs" / site.runs[0].id / "run.json"));
        using enum std::filesystem::copy_options;
        for (const char* part : {"archive.db", "store", "done"}) {
            std::filesystem::copy(site.folder() / part, other / part, recursive | skip_existing);
        }
        QCOMPARE(runCli(QStringList{"verify"} + there).exitCode, 0);
        QCOMPARE(packetList(other), packetList(site.folder()));
    }

    void aCancelledBackupLeavesNoFile()
    {
        const FilledSite site;
        makeFolder(site.scratch() / "backups");
        RunControl control([&](Stage) { control.cancel(); });
        QCOMPARE(backUpSite(site.folder(), site.scratch() / "backups/b.zip", control).exitCode(), 130);
        QCOMPARE(filesBelow(site.scratch() / "backups"), QStringList());
    }

    void aLostJournalIsRebuiltFromTheLedger()
    {
        const FilledSite site;
        QCOMPARE(site.cli({"undo", toQString(site.runs[1].id)}).exitCode, 0);
        const QStringList packets = packetList(site.folder());
        QVERIFY(!packets.isEmpty());
        const QString listed = site.read("tarfilelist.txt");
        for (const char* name : {"journal.db", "journal.db-wal", "journal.db-shm", "tarfilelist.txt"}) {
            removeTree(site.folder() / name);
        }
        QCOMPARE(site.cli({"status"}).exitCode, 0);
        QCOMPARE(packetList(site.folder()), packets);
        QCOMPARE(site.read("tarfilelist.txt"), listed);
    }

    void theTimerDoesEachChore()
    {
        const FilledSite site;
        Settings settings = Site::open(site.folder()).settings();
        settings.auditTimes = settings.registerTimes = settings.exportTimes = settings.profileTimes =
            settings.backupTimes = settings.tierTimes = "00:00";
        settings.exportFolder = settings.backupFolder = settings.coldStore = site.scratch() / "cold";
        settings.profileTable = "contribution";
        writeFile(Site::settingsFile(site.folder()), settings.toToml());
        QCOMPARE(site.cli({"tier"}).exitCode, 0);

        RunControl control;
        const JobResult done = Schedule(site.folder()).doDueWork(QDateTime::currentDateTime(), control);
        VERIFY_JOB(done, 0);
        QStringList jobs;
        std::ranges::transform(done.runs, std::back_inserter(jobs),
                               [](const RunReport& run) { return toQString(run.job); });
        QCOMPARE(jobs.join(u' '), "export report profile verify tier backup");
        QCOMPARE(filesBelow(site.folder() / "reports").size(), 4);
        QCOMPARE(filesBelow(site.scratch() / "cold").filter(".jpg").size(), 4);
        QVERIFY(!Schedule(site.folder()).isWorkDue(QDateTime::currentDateTime()));
    }
};

ARCFERRY_TEST(KeepingTest);
#include "KeepingTest.moc"
