#include "core/base/Text.h"
#include "tests/support/TestProgram.h"
#include "tests/sweep/CuttingProxy.h"
#include "tests/sweep/FaultySite.h"
#include "tests/sweep/Neighbours.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

using Cut = CuttingProxy::Cut;

/// "0 imported": the exit code and each run's outcome.
QString endOf(const CliResult& result)
{
    return (QStringList{QString::number(result.exitCode)} + outcomesOf(result)).join(u' ');
}

QString import(const FaultySite& site)
{
    return endOf(site.cli({"import", "--json"}));
}

} // namespace

/// The server dies, the network fails, or another site comes.
class ServerMishapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addServerRows(); }

    void theServerIsKilled_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<int>("at");
        QTest::addColumn<bool>("comesBackAtOnce");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("amid the rows") << "" << 6 << false << "3 postponed" << "0 imported";
        QTest::newRow("amid the rows, and restarted") << "" << 6 << true << "3 postponed" << "0 imported";
        QTest::newRow("before the commit") << "send COMMIT" << 1 << false << "3 undecided" << "0 interrupted imported";
        QTest::newRow("before the commit, and restarted")
            << "send COMMIT" << 1 << true << "3 postponed" << "0 imported";
        // The list of packets is made from the ledger, so the run is saved but not yet finished.
        QTest::newRow("after the commit") << "create inbox" << 1 << false << "3 imported" << "0 imported";
    }

    void theServerIsKilled()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH(QString, from);
        QFETCH(int, at);
        QFETCH(bool, comesBackAtOnce);
        const FaultySite site({"store"}, engine);
        TestPacket packet = nextPacket();
        for (int row = 0; row < 3000; ++row) {
            packet.addContribution("C" + std::to_string(row));
        }
        const QStringList before = site.archiveState();
        const QStringList after = stateAfterImporting(site, packet);
        TestServer& server = *site.served().server();
        from = !from.isEmpty() ? from : engine == Engine::Postgres ? "send COPY \"contribution\"" : "send LOAD DATA";
        const FaultyRun run =
            site.run({"import", "--json"}, {Effect::Pause, at, Exchanges | Creates, from.toStdString()}, [&] {
                server.kill();
                if (comesBackAtOnce) {
                    server.restart();
                }
            });
        QVERIFY(!run.hit.isEmpty());
        if (!comesBackAtOnce) {
            const QString whileDown = import(site);
            server.restart();
            QCOMPARE(whileDown, "3");
        }
        QTEST(endOf(run), "first");
        if (!run.output.contains("undecided")) {
            QCOMPARE(difference(site.archiveState(), endOf(run).endsWith("imported") ? after : before), "");
        }
        QTEST(import(site), "second");
        QCOMPARE(difference(site.archiveState(), after), "");
    }

    void theConnectionIsCutDuringTheCommit_data()
    {
        QTest::addColumn<Cut>("cut");
        QTest::addColumn<bool>("staysDown");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("request lost") << Cut::Request << false << "3 postponed" << "0 imported";
        QTest::newRow("reply lost") << Cut::Reply << false << "0 imported" << "0";
        QTest::newRow("request lost, network down")
            << Cut::Request << true << "3 undecided" << "0 interrupted imported";
        QTest::newRow("reply lost, network down") << Cut::Reply << true << "3 undecided" << "0 imported";
        QTest::newRow("request delayed") << Cut::Delayed << false << "3 undecided" << "0 imported";
    }

    void theConnectionIsCutDuringTheCommit()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH(Cut, cut);
        QFETCH(bool, staysDown);
        const FaultySite site({"store"}, engine);
        const QStringList after = stateAfterImporting(site);
        const int port = site.served().server()->port();
        CuttingProxy proxy(port);
        const QString url =
            toQString(site.served().url()).replace(QString(":%1/").arg(port), QString(":%1/").arg(proxy.port()));
        writeSettings(site.folder(), url.toStdString(), cut == Cut::Delayed ? 1 : 60);
        proxy.arm(cut, staysDown);
        const QString first = import(site);
        QVERIFY(proxy.hasCut());
        QTEST(first, "first");
        QCOMPARE(site.flag().contains(toQString(NextPacketName)), first == "0 imported");
        if (first.endsWith("undecided")) {
            QCOMPARE(import(site).left(1), "3");
            QCOMPARE(filesBelow(site.folder() / "store").filter(".jpg").size(), 4);
        }
        cut == Cut::Delayed ? proxy.deliver() : proxy.mend();
        QTEST(import(site), "second");
        QCOMPARE(difference(site.archiveState(), after), "");
        QVERIFY(site.flag().contains("Flag=0") && site.flag().contains(toQString(NextPacketName)));
    }

    void severalSitesAtOnceImportOnce()
    {
        QFETCH_GLOBAL(Engine, engine);
        const FaultySite site({"store"}, engine);
        const QStringList after = stateAfterImporting(site);
        const std::vector sites{neighbourOf(site, "a", 60), neighbourOf(site, "b", 60), neighbourOf(site, "c", 60)};
        QStringList ends;
        std::ranges::transform(importAtOnce(sites), std::back_inserter(ends), endOf);
        ends.sort();
        QCOMPARE(ends, (QStringList{"0 already-imported", "0 already-imported", "0 imported"}));
        QCOMPARE(difference(site.archiveState(), after), "");
    }

    void aSecondSiteWaitsForTheFirstAndThenSeesItsWork()
    {
        QFETCH_GLOBAL(Engine, engine);
        const FaultySite site({"store"}, engine);
        const QStringList after = stateAfterImporting(site);
        const Path other = neighbourOf(site, "other", 1);
        QString meanwhile;
        const FaultyRun run = site.run({"import", "--json"}, {Effect::Pause, 1, Exchanges, "send COMMIT"},
                                       [&] { meanwhile = endOf(runCli(importAt(other))); });
        QCOMPARE(meanwhile, "3 postponed");
        QCOMPARE(endOf(run), "0 imported");
        QCOMPARE(endOf(runCli(importAt(other))), "0 already-imported");
        QCOMPARE(difference(site.archiveState(), after), "");
    }

    void aDeadSiteDoesNotStopAnother()
    {
        QFETCH_GLOBAL(Engine, engine);
        const FaultySite site({"store"}, engine);
        const QStringList after = stateAfterImporting(site);
        QCOMPARE(site.run({"import"}, {Effect::Kill, 1, Exchanges, "send COMMIT"}).exitCode, -1);
        QCOMPARE(endOf(runCli(importAt(neighbourOf(site, "other", 60)))), "0 imported");
        QCOMPARE(import(site), "0 interrupted already-imported");
        QCOMPARE(difference(site.archiveState(), after), "");
    }
};

ARCFERRY_TEST(ServerMishapTest);
#include "ServerMishapTest.moc"
