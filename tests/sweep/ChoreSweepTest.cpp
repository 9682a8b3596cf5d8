#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/audit/Audit.h"
#include "tests/support/TestBusiness.h"
#include "tests/support/TestProgram.h"
#include "tests/sweep/FaultySite.h"

#include <QScopeGuard>

using namespace arcferry;
using namespace arcferry::test;

Q_DECLARE_METATYPE(std::optional<Loss>)

namespace {

/// Brings the fault upon each operation of the command in turn, and calls `judge` after each.
void sweep(const FaultySite& site, const QStringList& command, const std::function<void(const FaultyRun&)>& judge)
{
    QFETCH_GLOBAL(Effect, effect);
    QFETCH_GLOBAL(std::optional<Loss>, loss);
    site.save();
    FaultPlan plan{.effect = effect, .counted = loss ? Syncs | NameChanges : Changes | Syncs};
    for (FaultyRun run{{}, "none yet"}; !run.hit.isEmpty() && !QTest::currentTestFailed(); ++plan.at) {
        const auto tell = qScopeGuard([&] {
            if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0) {
                qWarning() << "At operation" << plan.at << run.hit << run.errors;
            }
        });
        site.restore();
        site.watchSyncs();
        run = site.run(command, plan);
        if (loss) {
            site.cutPower(*loss);
        }
        judge(run);
    }
    qInfo() << plan.at - 2 << "faults";
    QVERIFY(plan.at > 20);
}

/// By the paths that the archive's rows and the runs give.
QStringList keptDigests(const FaultySite& site)
{
    QStringList digests;
    for (const QString& path :
         site.query("SELECT 'store/' || stored_path FROM scan_detail UNION SELECT 'done/' || run_id || '/' || "
                    "packet FROM arcferry_ledger WHERE packet <> ''")) {
        digests << toQString(Sha256::ofFile(site.folder() / path.toStdString()));
    }
    return digests;
}

} // namespace

/// The jobs that move files but are no import: extract, tier and recall.
class ChoreSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Effect>("effect");
        QTest::addColumn<std::optional<Loss>>("loss");
        QTest::newRow("killed") << Effect::Kill << std::optional<Loss>();
        QTest::newRow("disk error") << Effect::Fail << std::optional<Loss>();
        QTest::newRow("disk full") << Effect::FillDisk << std::optional<Loss>();
        QTest::newRow("power cut") << Effect::Kill << std::optional(Loss::Everything);
        QTest::newRow("only names survive") << Effect::Kill << std::optional(Loss::Contents);
    }

    void noScanIsEverWithoutAGoodCopy_data()
    {
        QTest::addColumn<bool>("recalls");
        QTest::newRow("tier") << false;
        QTest::newRow("recall") << true;
    }
    void noScanIsEverWithoutAGoodCopy()
    {
        QFETCH(bool, recalls);
        FaultySite site({"store", "cold"});
        const QString day = site.firstRun().left(8);
        const QStringList digests = keptDigests(site);
        QVERIFY(!digests.isEmpty());
        site.daysAhead = 2;
        QStringList command{"tier", "--older-than", "1", "--to", toQString((site.folder() / "cold").string())};
        if (recalls) {
            QCOMPARE(site.run(command).exitCode, 0);
            command = {"tier", "--recall", day};
        }
        const auto isCold = [&] { return linkTargetOf(site.folder() / "store" / day.toStdString()).has_value(); };
        sweep(site, command, [&](const FaultyRun& run) {
            QCOMPARE(keptDigests(site), digests);
            QVERIFY(run.exitCode != 0 || isCold() != recalls);
            QCOMPARE(site.run(command).exitCode, 0);
            QCOMPARE(isCold(), !recalls);
            QCOMPARE(keptDigests(site), digests);
            RunControl control;
            VERIFY_JOB(auditArchive(site.folder(), {}, control), 0);
        });
    }

    void noChangeIsLostOrDoubledByExtract()
    {
        const FaultySite sender({"outbox"});
        const TestSite archive;
        const TestBusiness business(sender, archive.inbox());
        business.add("B1");
        VERIFY_JOB(business.send(), 0);
        VERIFY_JOB(archive.import(), 0);
        business.setAmount("B1", "2.00");
        business.add("B2");
        const Path saved = archive.scratch() / "saved";
        std::filesystem::copy(archive.folder(), saved, std::filesystem::copy_options::recursive);
        sweep(sender, {"extract"}, [&](const FaultyRun&) {
            VERIFY_JOB(business.send(), 0);
            const JobResult imported = archive.import();
            VERIFY_JOB(imported, 0);
            QCOMPARE(TestBusiness::contentOf(archive), business.content());
            std::int64_t rowsSent = 0;
            for (const RunReport& run : imported.runs) {
                rowsSent += run.outcome == Outcome::Imported ? run.rows().read : 0;
            }
            QCOMPARE(rowsSent, 2);
            removeTree(archive.folder());
            std::filesystem::copy(saved, archive.folder(), std::filesystem::copy_options::recursive);
        });
    }
};

ARCFERRY_TEST(ChoreSweepTest);
#include "ChoreSweepTest.moc"
