#include "core/jobs/Undo.h"
#include "tests/support/TestProgram.h"
#include "tests/sweep/SiteState.h"
#include "tests/sweep/Sweep.h"

#include <QJsonArray>

using namespace arcferry;
using namespace arcferry::test;

class CancelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cancelAtAStage_data()
    {
        QTest::addColumn<bool>("undo");
        QTest::addColumn<int>("stage");
        for (const Stage stage :
             {Stage::Prepare, Stage::Unpack, Stage::Check, Stage::Load, Stage::Commit, Stage::Finish}) {
            QTest::addRow("import, %s", stageName(stage).data()) << false << static_cast<int>(stage);
            if (stage != Stage::Unpack) {
                QTest::addRow("undo, %s", stageName(stage).data()) << true << static_cast<int>(stage);
            }
        }
    }

    void cancelAtAStage()
    {
        QFETCH(bool, undo);
        QFETCH(int, stage);
        const FaultySite site;
        nextPacket().write(site.inbox());
        const auto job = [&](RunControl& control) {
            return undo ? undoRun(site.folder(), site.firstRun().toStdString(), false, control)
                        : importPackets(site.folder(), {}, control);
        };
        const QStringList before = wholeState(site.folder());
        site.save();
        RunControl undisturbed;
        QCOMPARE(job(undisturbed).exitCode(), 0);
        const QStringList after = wholeState(site.folder());
        site.restore();

        RunControl control([&](Stage entered) {
            if (entered == static_cast<Stage>(stage)) {
                control.cancel();
            }
        });
        const JobResult result = job(control);

        QVERIFY(control.cancelled());
        const bool tooLate = static_cast<Stage>(stage) == Stage::Finish;
        QCOMPARE(result.exitCode(), tooLate ? 0 : 130);
        QCOMPARE(wholeState(site.folder()), tooLate ? after : before);
        if (!tooLate) {
            QCOMPARE(job(undisturbed).exitCode(), 0);
            QCOMPARE(wholeState(site.folder()), after);
        }
    }

    void anInterruptLeavesNothingToRecover()
    {
        const FaultySite site;
        nextPacket().write(site.inbox());
        const QStringList before = wholeState(site.folder());

        const FaultyRun run = site.run({"import", "--json"}, {.effect = Effect::Interrupt, .from = "syncfs store"});

        QCOMPARE(run.exitCode, 130);
        QCOMPARE(run.json()["runs"].toArray().at(0)["outcome"].toString(), "cancelled");
        QCOMPARE(wholeState(site.folder()), before);
    }

    void anInterruptAnywhere()
    {
        VERIFY_SWEEP(Sweep("import").ofJob({.effect = Effect::Interrupt, .counted = NameChanges}));
    }
};

ARCFERRY_TEST(CancelTest);
#include "CancelTest.moc"
