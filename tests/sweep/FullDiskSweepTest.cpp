#include "tests/support/TestProgram.h"
#include "tests/sweep/Sweep.h"

using namespace arcferry::test;

/// The disk fills up at each point of a job, and stays full while the job tries to clear up.
class FullDiskSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDiskFillsAnywhere_data() { Scenario::addRows(); }
    void theDiskFillsAnywhere()
    {
        QFETCH(QString, scenario);
        VERIFY_SWEEP(Sweep(scenario).ofJob({.effect = Effect::FillDisk, .counted = Creates | Writes}));
    }
};

ARCFERRY_TEST(FullDiskSweepTest);
#include "FullDiskSweepTest.moc"
