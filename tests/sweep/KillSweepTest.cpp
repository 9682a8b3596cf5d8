#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry::test;

/// The process is killed at each point of a job.
class KillSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killedAnywhere_data() { Scenario::addRows(); }
    void killedAnywhere()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::Kill, .counted = Changes | Syncs}));
    }
};

ARCFERRY_TEST(KillSweepTest);
#include "KillSweepTest.moc"
