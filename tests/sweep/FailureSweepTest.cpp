#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry::test;

/// Every file operation of a job fails in turn, the database's own included.
class FailureSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anErrorInAnyChange_data() { Scenario::addRows(); }
    void anErrorInAnyChange()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::Fail}));
    }

    void anErrorInAnyReadOfAnImport()
    {
        VERIFY_SWEEP(Sweep("import").ofJob({.effect = Effect::Fail, .counted = Reads}));
    }

    void anErrorInAnyReadOfAnUndo()
    {
        VERIFY_SWEEP(Sweep("undo, store elsewhere").ofJob({.effect = Effect::Fail, .counted = Reads}));
    }
};

ARCFERRY_TEST(FailureSweepTest);
#include "FailureSweepTest.moc"
