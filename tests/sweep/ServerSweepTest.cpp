#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry;
using namespace arcferry::test;

/// The sweeps with a server as the target. Each message to it and each answer is a point for a fault too, at which an
/// error is a cut connection.
class ServerSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<Effect>("effect");
        QTest::newRow("postgresql, error") << Engine::Postgres << Effect::Fail;
        QTest::newRow("postgresql, kill") << Engine::Postgres << Effect::Kill;
        QTest::newRow("mariadb, error") << Engine::Mysql << Effect::Fail;
        QTest::newRow("mariadb, kill") << Engine::Mysql << Effect::Kill;
    }

    void anywhere_data() { Scenario::addRows(); }
    void anywhere()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH_GLOBAL(Effect, effect);
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario, engine, stride(scenario == "import" ? 3 : 13)).ofJob({effect, 1, Counted}));
    }

    void atEveryPointAroundTheCommit()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH_GLOBAL(Effect, effect);
        VERIFY_SWEEP(Sweep("import", engine).ofJob({effect, 1, Exchanges | Syncs, "syncfs"}));
    }

    void inTheRecovery()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH_GLOBAL(Effect, effect);
        // The first thing that a committed import writes is its answer.
        for (const auto& [death, committed] : {std::pair{"send COMMIT", false}, {"create inbox", true}}) {
            VERIFY_SWEEP(Sweep("import", engine, stride(3))
                             .ofRecovery({Effect::Kill, 1, Counted, death}, committed, {effect, 1, Exchanges}));
        }
    }

private:
    static constexpr unsigned Counted = Changes | Syncs | Exchanges;

    /// Odd, so that both messages and answers are hit.
    static int stride(int usual) { return qEnvironmentVariableIsSet("ARCFERRY_FULL_SWEEP") ? 1 : usual; }
};

ARCFERRY_TEST(ServerSweepTest);
#include "ServerSweepTest.moc"
