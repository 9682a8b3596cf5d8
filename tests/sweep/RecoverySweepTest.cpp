#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry::test;

/// A job is killed on either side of its commit, and then a second fault comes at each point of its recovery.
class RecoverySweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<bool>("committed");
        QTest::newRow("import, before the commit") << "import" << false;
        QTest::newRow("import, after the commit") << "import" << true;
        QTest::newRow("undo, after the commit") << "undo" << true;
    }

    void anError() { sweep({.effect = Effect::Fail}); }
    void aKill() { sweep({.effect = Effect::Kill, .counted = Changes | Syncs}); }
    void aPowerCut() { sweep({.effect = Effect::Kill, .counted = Syncs}, Loss::Everything); }

private:
    static void sweep(const FaultPlan& plan, std::optional<Loss> loss = {})
    {
        QFETCH_GLOBAL(QString, scenario);
        QFETCH_GLOBAL(bool, committed);
        const FaultPlan death = committed ? justAfterCommit(Effect::Kill) : justBeforeCommit(Effect::Kill);
        VERIFY_SWEEP(Sweep(scenario).ofRecovery(death, committed, plan, loss));
    }
};

ARCFERRY_TEST(RecoverySweepTest);
#include "RecoverySweepTest.moc"
