#include "core/base/Text.h"
#include "tests/support/TestProgram.h"
#include "tests/sweep/FaultySite.h"
#include "tests/sweep/SiteState.h"

using namespace arcferry;
using namespace arcferry::test;
namespace fs = std::filesystem;

namespace {

/// Replaces the waiting packet as an upload does, and gives the new one's bytes.
std::string uploadCorrection(const FaultySite& site)
{
    const Path upload = nextPacket().addContribution("B3").write(site.scratch());
    fs::rename(upload, site.inbox() / NextPacketName);
    return readFile(site.inbox() / NextPacketName);
}

} // namespace

/// Single accidents, each with the answer that the operator and the sender are promised.
class MishapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killedAfterTheCommitThenRunAgain()
    {
        const FaultySite site;
        nextPacket().write(site.inbox());
        QCOMPARE(site.run({"import"}, justAfterCommit(Effect::Kill)).exitCode, -1);
        QVERIFY(!site.flag().contains(toQString(NextPacketName)));

        const CliResult again = site.cli({"import", "--json"});

        QCOMPARE(again.exitCode, 0);
        QCOMPARE(outcomesOf(again), QStringList{"imported"});
        QCOMPARE(site.query("SELECT gdh FROM contribution ORDER BY 1"), (QStringList{"A1", "B1"}));
        QCOMPARE(site.flag(), "[SY01]\nFlag=0\nFile=SY0120140609.zip\nInfor=2 rows, 3 scans\n");
        QCOMPARE(site.read("tarfilelist.txt"), "SY0120140608.zip\nSY0120140609.zip\n");
        QCOMPARE(filesBelow(site.inbox()),
                 (QStringList{"DataFlag.txt", "SY0120140608.zip.receipt.json", "SY0120140609.zip.receipt.json"}));
        QCOMPARE(filesBelow(site.folder() / "done").filter(toQString(NextPacketName)).size(), 1);
        QCOMPARE(filesBelow(site.folder() / "midfiles"), QStringList());
        QCOMPARE(filesBelow(site.folder() / "store/.staging"), QStringList());
    }

    void killedAfterTheCommitThenACorrectionComes()
    {
        const FaultySite site;
        nextPacket().write(site.inbox());
        const QString flag = site.flag();
        QCOMPARE(site.run({"import"}, justAfterCommit(Effect::Kill)).exitCode, -1);
        const std::string correction = uploadCorrection(site);

        const CliResult status = site.cli({"status", "--json"});

        QCOMPARE(outcomesOf(status), (QStringList{"imported", "imported"}));
        QCOMPARE(status.json()["today"].toString(), "packets-waiting");
        QCOMPARE(readFile(site.inbox() / NextPacketName), correction);
        QCOMPARE(site.flag(), flag);
        QVERIFY(!isPresent(site.inbox() / (NextPacketName + ".receipt.json")));
        QCOMPARE(site.import().exitCode(), 0);
        QCOMPARE(site.query("SELECT gdh FROM contribution ORDER BY 1"), (QStringList{"A1", "B1", "B3"}));
    }

    void aCorrectionComesWhileThePacketIsPutAway_data()
    {
        QTest::addColumn<QString>("mount");
        QTest::addColumn<QString>("moment");
        QTest::newRow("renamed") << "store" << "rename inbox/SY0120140609.zip";
        QTest::newRow("before the copy") << "done" << "rename inbox/SY0120140609.zip";
        QTest::newRow("during the copy") << "done" << "write done/";
    }

    void aCorrectionComesWhileThePacketIsPutAway()
    {
        QFETCH(QString, mount);
        QFETCH(QString, moment);
        const FaultySite site({mount.toStdString()});
        nextPacket().write(site.inbox());
        std::string correction;

        const FaultyRun run = site.run({"import"}, {.effect = Effect::Pause, .from = moment.toStdString()},
                                       [&] { correction = uploadCorrection(site); });

        QCOMPARE(run.exitCode, 0);
        QVERIFY(isPresent(site.inbox() / NextPacketName));
        QCOMPARE(readFile(site.inbox() / NextPacketName), correction);
    }

    void tooLittleSpace()
    {
        const FaultySite site;
        TestPacket packet = nextPacket();
        packet.members["B1/01-1.jpg"].append(3'000'000, 'x');
        packet.write(site.inbox());
        const QStringList before = wholeState(site.folder());

        const FaultyRun run = site.run({"import"}, {.freeBytes = 2'000'000});

        QCOMPARE(run.exitCode, 3);
        QVERIFY2(run.output.contains("/site/store: This disk is 1.2 MB short"), qPrintable(run.output));
        QCOMPARE(wholeState(site.folder()), before);
    }

    void theStoreIsNotMounted()
    {
        const FaultySite site;
        nextPacket().write(site.inbox());
        fs::rename(site.folder() / "store", site.scratch() / "share");
        fs::create_directory(site.folder() / "store");
        const QStringList before = wholeState(site.folder());

        const CliResult run = site.cli({"import", "--json"});

        QCOMPARE(run.exitCode, 3);
        QVERIFY(run.output.contains("store-missing"));
        QVERIFY(fs::is_empty(site.folder() / "store"));
        QCOMPARE(wholeState(site.folder()), before);
    }

    void theStoreIsUnmountedDuringARun_data()
    {
        QTest::addColumn<bool>("undo");
        QTest::addColumn<QString>("moment");
        QTest::newRow("as an import publishes its scans") << false << "syncfs store";
        QTest::newRow("as an undo commits") << true << "unlink archive.db-journal";
    }

    void theStoreIsUnmountedDuringARun()
    {
        QFETCH(bool, undo);
        QFETCH(QString, moment);
        const FaultySite site;
        nextPacket().write(site.inbox());
        const QStringList command = undo ? QStringList{"undo", site.firstRun()} : QStringList{"import"};
        site.save();
        QCOMPARE(site.cli(command).exitCode, 0);
        const QStringList finished = wholeState(site.folder());
        site.restore();

        const FaultyRun run = site.run(command, {.effect = Effect::Pause, .from = moment.toStdString()}, [&] {
            fs::rename(site.folder() / "store", site.scratch() / "share");
            fs::create_directory(site.folder() / "store");
        });
        fs::rename(site.scratch() / "share", site.folder() / "store");

        QCOMPARE(run.exitCode, 3);
        QCOMPARE(site.cli(command).exitCode, 0);
        QCOMPARE(wholeState(site.folder()), finished);
    }

    void theTargetIsSwappedUnderAnUnfinishedRun()
    {
        const FaultySite site;
        const TestSite other;
        nextPacket().write(site.inbox());
        QCOMPARE(site.run({"import"}, justAfterCommit(Effect::Kill)).exitCode, -1);
        fs::rename(site.folder() / "archive.db", site.scratch() / "archive.db");
        fs::copy(other.folder() / "archive.db", site.folder() / "archive.db");
        const QStringList before = wholeState(site.folder());

        const CliResult run = site.cli({"import", "--json"});

        QCOMPARE(run.exitCode, 3);
        QCOMPARE(outcomesOf(run), QStringList{"undecided"});
        QVERIFY(run.output.contains("wrong-target"));
        QCOMPARE(outcomesOf(site.cli({"status", "--json"})), (QStringList{"undecided", "imported"}));
        QCOMPARE(wholeState(site.folder()), before);
        QCOMPARE(site.query("SELECT count(*) FROM arcferry_ledger"), QStringList{"1"});

        fs::rename(site.scratch() / "archive.db", site.folder() / "archive.db");
        QCOMPARE(outcomesOf(site.cli({"import", "--json"})), QStringList{"imported"});
    }

    void anotherProgramHoldsTheDatabase_data()
    {
        QTest::addColumn<QString>("begin");
        QTest::newRow("alone") << "BEGIN EXCLUSIVE";
        QTest::newRow("as a writer") << "BEGIN IMMEDIATE";
        QTest::newRow("as a reader, which stops only the commit") << "BEGIN";
    }

    void anotherProgramHoldsTheDatabase()
    {
        QFETCH(QString, begin);
        const FaultySite site;
        writeFile(site.folder() / "arcferry.toml", Settings{.lockSeconds = 0}.toToml());
        nextPacket().write(site.inbox());
        const QStringList before = archiveState(site.folder());
        const QString flag = site.flag();
        SqliteConnection program(site.folder() / "archive.db", false, {});
        program.run(begin.toStdString());
        program.run("SELECT * FROM contribution");

        const CliResult run = site.cli({"import", "--json"});
        program.rollBack();

        QCOMPARE(run.exitCode, 3);
        QVERIFY(run.output.contains("database-busy"));
        QCOMPARE(site.cli({"status"}).exitCode, 0);
        QCOMPARE(archiveState(site.folder()), before);
        QCOMPARE(site.flag(), flag);
        QCOMPARE(outcomesOf(site.cli({"import", "--json"})), QStringList{"imported"});
    }
};

ARCFERRY_TEST(MishapTest);
#include "MishapTest.moc"
