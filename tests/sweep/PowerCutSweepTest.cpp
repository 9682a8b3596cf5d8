#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry::test;

/// The power goes at each point where that makes a difference, and last of all just after the job has ended.
class PowerCutSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allThatIsUnsyncedIsLost_data() { Scenario::addRows(); }
    void allThatIsUnsyncedIsLost()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::Kill, .counted = Syncs}, Loss::Everything));
    }

    void namesSurviveWithoutTheirContents_data() { Scenario::addRows(); }
    void namesSurviveWithoutTheirContents()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::Kill, .counted = Syncs | NameChanges}, Loss::Contents));
    }

    void contentsSurviveWithoutTheirNames_data() { Scenario::addRows(); }
    void contentsSurviveWithoutTheirNames()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::Kill, .counted = Syncs}, Loss::Names));
    }
};

ARCFERRY_TEST(PowerCutSweepTest);
#include "PowerCutSweepTest.moc"
