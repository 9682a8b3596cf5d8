#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/audit/FilledSite.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

void flipAByte(const Path& file)
{
    std::string bytes = readFile(file);
    bytes[bytes.size() / 2] ^= 1;
    writeFile(file, bytes);
}

std::int64_t faultsIn(const JobResult& audit, const std::string& check)
{
    const std::vector<CheckReport>& checks = audit.runs.at(0).checks;
    const auto found = std::ranges::find(checks, check, &CheckReport::name);
    return found != checks.end() ? found->faults : throw std::logic_error("the audit has no check " + check);
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHealthyArchiveIsCleanOnEachEngine_data() { addDatabaseRows(); }
    void aHealthyArchiveIsCleanOnEachEngine()
    {
        QFETCH(Engine, engine);
        const auto database = newDatabase(engine);
        const FilledSite site({.target = database->url()});
        VERIFY_JOB(site.audit({.deep = true}), 0);

        TestPacket corrected = TestPacket{"20140611"}.addContribution("A1", "5.00").addPages("A1", 2, 2);
        corrected.members["A1/01-2.jpg"] = TestPacket::scan("again");
        corrected.write(site.inbox());
        const JobResult correction = site.import({.supersede = true});
        VERIFY_JOB(correction, 0);
        TestPacket{"20140612"}.addContribution("A3").addContribution("A4", "x").write(site.inbox());
        VERIFY_JOB(site.import({.holdBad = true}), 4);
        VERIFY_JOB(site.audit({.deep = true}), 0);
        VERIFY_JOB(site.audit({.run = site.runs[0].id}), 0);

        QCOMPARE(site.cli({"undo", toQString(correction.runs[0].id)}).exitCode, 0);
        QCOMPARE(site.cli({"undo", toQString(site.runs[1].id)}).exitCode, 0);
        VERIFY_JOB(site.audit({.deep = true}), 0);

        database->script("UPDATE contribution SET fse = 0.21 WHERE gdh = 'A2'");
        QCOMPARE(faultOf(site.audit(), FaultCode::FieldAltered).column, "fse");
    }

    void damageToRowsIsNamed_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<FaultCode>("code");
        QTest::addColumn<QString>("named");
        const QString amount = "UPDATE contribution SET fse = 100.11 WHERE gdh = 'A1'";
        const QString deletion = "DELETE FROM contribution WHERE gdh = 'A2'";
        QTest::newRow("amount: row") << amount << FaultCode::RowAltered << "A1";
        QTest::newRow("amount: total") << amount << FaultCode::TotalDiffers << "100.31";
        QTest::newRow("amount: field") << amount << FaultCode::FieldAltered << "100.10";
        QTest::newRow("amounts swapped") << "UPDATE contribution SET fse = 100.30 - fse" << FaultCode::RowAltered
                                         << "A";
        QTest::newRow("deleted: row") << deletion << FaultCode::RowLost << "A2";
        QTest::newRow("deleted: count") << deletion << FaultCode::CountDiffers << "contribution";
        QTest::newRow("deleted: pages") << deletion << FaultCode::DossierLost << "A2";
        QTest::newRow("page's row") << "DELETE FROM scan_detail WHERE yh = 2" << FaultCode::ScanWithoutRow
                                    << "01-2.jpg";
        QTest::newRow("summary") << "UPDATE scan_summary SET sl = 9 WHERE gdh = 'A1'" << FaultCode::SummaryOutOfStep
                                 << "A1";
        QTest::newRow("path") << "UPDATE scan_detail SET stored_path = 'x' WHERE yh = 2" << FaultCode::RowAltered
                              << "A1";
    }
    void damageToRowsIsNamed()
    {
        QFETCH(QString, sql);
        QFETCH(FaultCode, code);
        QFETCH(QString, named);
        const FilledSite site;
        site.query(sql.toStdString());
        const JobResult audit = site.audit();
        VERIFY_JOB(audit, 1);
        const QString sentence = toQString(faultOf(audit, code).sentence());
        QVERIFY2(sentence.contains(named), qPrintable(sentence));
        VERIFY_JOB(site.audit({.run = site.runs[1].id}), 0);
    }

    void damagedScansAreNamedAndRestored()
    {
        const FilledSite site;
        const std::string good = readFile(site.scan());
        flipAByte(site.scan());
        removeTree(site.scan("A2"));
        const JobResult audit = site.audit();
        QCOMPARE(faultOf(audit, FaultCode::ScanAltered).file, site.scan());
        QCOMPARE(faultOf(audit, FaultCode::ScanLost).file, site.scan("A2/01-1.jpg"));
        QCOMPARE(faultsIn(audit, "scans"), 2);
        QCOMPARE(faultsIn(audit, "rows"), 0);

        QCOMPARE(site.cli({"verify", "--restore"}).exitCode, 0);
        QCOMPARE(readFile(site.scan()), good);
        QCOMPARE(filesBelow(site.folder() / "undone").size(), 1);
        QVERIFY(allFaults(site.audit()).empty());
    }

    void strayFilesAreNamedWhereverTheyLie()
    {
        const FilledSite site;
        for (const Path& stray : {site.scan("A1/9.jpg"), site.folder() / "store" / site.day() / "x.jpg",
                                  site.folder() / "store" / "x.jpg"}) {
            writeFile(stray, "x");
            const JobResult audit = site.audit();
            VERIFY_JOB(audit, 1);
            QCOMPARE(faultOf(audit, FaultCode::StrayFile).file, stray);
            removeTree(stray);
        }
    }

    void anEditOfAnyFileOfARunRecordIsNamed()
    {
        const FilledSite site;
        const Path record = site.folder() / "store" / ".runs" / site.runs[0].id;
        QVERIFY(filesBelow(record).size() > 2);
        for (const QString& name : filesBelow(record)) {
            flipAByte(record / name.toStdString());
            QVERIFY(faultOf(site.audit(), FaultCode::RecordDamaged).sentence().find(site.runs[0].id) !=
                    std::string::npos);
            flipAByte(record / name.toStdString());
        }
        VERIFY_JOB(site.audit(), 0);
    }

    void onlyADeepAuditDecodes()
    {
        const TestSite site;
        TestPacket packet = TestPacket().addContribution("A1").addPages("A1", 1);
        std::string& picture = packet.members["A1/01-1.jpg"];
        // The markers are all in order, but most of the picture is gone.
        const std::size_t data = picture.find("\xff\xda") + 20;
        picture.erase(data, picture.size() - data - 2);
        packet.write(site.inbox());
        VERIFY_JOB(site.import(), 0);
        QCOMPARE(site.cli({"verify"}).exitCode, 0);
        const CliResult deep = site.cli({"verify", "--deep"});
        QCOMPARE(deep.exitCode, 1);
        QVERIFY((deep.output + deep.errors).contains("01-1.jpg"));
    }

    void aReplacedKeptPacketIsNamed()
    {
        const FilledSite site;
        const Path folder = site.folder() / "done" / site.runs[1].id;
        removeTree(folder / site.runs[1].packet);
        TestPacket{"20140610"}.addLoan("L1").addPages("L1", 2).write(folder);
        QCOMPARE(faultOf(site.audit({.deep = true}), FaultCode::KeptPacketDiffers).value, site.runs[1].id);
    }

    void daysLimitTheAudit()
    {
        const FilledSite site;
        flipAByte(site.scan());
        const Date today = *Date::parse(site.day());
        VERIFY_JOB(site.audit({.from = today, .to = today}), 1);
        VERIFY_JOB(site.audit({.to = today.plusDays(Decimal(-1))}), 0);
        QCOMPARE(site.cli({"verify", "no-such-run"}).exitCode, 2);
    }
};

ARCFERRY_TEST(VerifyTest);
#include "VerifyTest.moc"
