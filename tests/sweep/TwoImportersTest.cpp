#include "tests/support/TestProgram.h"
#include "tests/sweep/FaultySite.h"
#include "tests/sweep/Neighbours.h"
#include "tests/sweep/SiteState.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

void setPatience(const FaultySite& site, int lockSeconds)
{
    writeFile(site.folder() / "arcferry.toml", Settings{.lockSeconds = lockSeconds}.toToml());
}

/// Starts an importer for each entry at once, and gives their runs' outcomes and any exit code but 0, sorted.
QStringList race(const std::vector<Path>& sites)
{
    QStringList outcomes;
    for (const CliResult& result : importAtOnce(sites)) {
        outcomes << outcomesOf(result);
        if (result.exitCode != 0) {
            outcomes << "failed: " + result.output;
        }
    }
    outcomes.sort();
    return outcomes;
}

constexpr int Patient = 600;

} // namespace

class TwoImportersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fourOnOneSiteImportOnce()
    {
        const FaultySite site;
        setPatience(site, Patient);
        const QStringList after = stateAfterImporting(site);

        QCOMPARE(race(std::vector(4, site.folder())), QStringList{"imported"});
        QCOMPARE(archiveState(site.folder()), after);
    }

    void threeSitesWithOneArchiveImportOnce()
    {
        const FaultySite site;
        setPatience(site, Patient);
        const QStringList after = stateAfterImporting(site);
        const std::vector sites{site.folder(), neighbourOf(site, "second", Patient),
                                neighbourOf(site, "third", Patient)};

        QCOMPARE(race(sites), (QStringList{"already-imported", "already-imported", "imported"}));
        QCOMPARE(archiveState(site.folder()), after);
        for (const Path& folder : sites) {
            QVERIFY(readFile(folder / "inbox/DataFlag.txt").starts_with("[SY01]\nFlag=0\nFile=" + NextPacketName));
            QCOMPARE(readFile(folder / "tarfilelist.txt"), "SY0120140608.zip\n" + NextPacketName + "\n");
        }
    }

    void othersLeaveARunInProgressAlone()
    {
        const FaultySite site;
        setPatience(site, 0);
        const QStringList after = stateAfterImporting(site);
        const Path neighbour = neighbourOf(site, "second", 0);
        CliResult sameSite;
        CliResult otherSite;
        CliResult status;

        RunControl control([&](Stage stage) {
            if (stage == Stage::Commit) {
                sameSite = runCli(importAt(site.folder()));
                otherSite = runCli(importAt(neighbour));
                status = site.cli({"status", "--json"});
            }
        });
        QCOMPARE(importPackets(site.folder(), {}, control).exitCode(), 0);

        QCOMPARE(sameSite.exitCode, 3);
        QVERIFY(sameSite.output.contains("site-busy"));
        QCOMPARE(otherSite.exitCode, 3);
        QVERIFY(otherSite.output.contains("database-busy"));
        QCOMPARE(status.json()["today"].toString(), "busy");
        QCOMPARE(race({neighbour}), QStringList{"already-imported"});
        QCOMPARE(archiveState(site.folder()), after);
    }

    void aRunThatGivesUpLeavesTheDaysFolderToTheOneThatMadeIt()
    {
        const FaultySite site;
        QCOMPARE(site.cli({"undo", site.firstRun()}).exitCode, 0);
        nextPacket().write(site.inbox());
        const Path neighbour = neighbourOf(site, "second", 0);
        CliResult other;

        const FaultyRun run = site.run({"import"}, {.effect = Effect::Pause, .from = "rename store/.staging"},
                                       [&] { other = runCli(importAt(neighbour)); });

        QCOMPARE(other.exitCode, 3);
        QCOMPARE(run.exitCode, 0);
    }

    void recoveryKeepsWhatAnotherSiteImportedMeanwhile()
    {
        const FaultySite site;
        const QStringList after = stateAfterImporting(site);
        const Path neighbour = neighbourOf(site, "second", Patient);
        QCOMPARE(site.run({"import"}, justBeforeCommit(Effect::Kill)).exitCode, -1);

        QCOMPARE(race({neighbour}), QStringList{"imported"});
        QCOMPARE(race({site.folder()}), (QStringList{"already-imported", "interrupted"}));
        QCOMPARE(archiveState(site.folder()), after);
    }
};

ARCFERRY_TEST(TwoImportersTest);
#include "TwoImportersTest.moc"
