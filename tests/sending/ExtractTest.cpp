#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/audit/Audit.h"
#include "tests/sending/Line.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>

using namespace arcferry;
using namespace arcferry::test;

namespace {

QString packetOf(const Line& line, const JobResult& result)
{
    return toQString((line.archive.inbox() / result.runs.at(0).packet).string());
}

QStringList membersOf(const QString& packet)
{
    QStringList names = QString(outputOf("unzip", {"-Z1", packet})).split(u'\n', Qt::SkipEmptyParts);
    names.replaceInStrings(QRegularExpression("20[0-9]{6}"), "DAY").sort();
    return names;
}

} // namespace

/// What goes into a packet.
class ExtractTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherToolsOpenAndCheckThePacket()
    {
        const Line line;
        line.business.add("B1", 2);
        const QString packet = packetOf(line, line.business.send());
        QCOMPARE(membersOf(packet), QStringList({"B1/1.jpg", "B1/2.jpg", "D02DAY.txt", "ScanFiles.txt",
                                                 "ScanFliesNum.txt", "manifest-sha256.txt", "packet.toml"}));
        QVERIFY(outputOf("unzip", {"-Z", packet, "B1/1.jpg"}).contains(" stor "));
        for (const char* unpack :
             {"unzip -q \"$0\"", "bsdtar -xf - <\"$0\"", "7z x \"$0\"", "python3 -m zipfile -e \"$0\" ."}) {
            const ScratchFolder folder;
            const QString script = QString("cd \"$1\" && %1 && sha256sum -c manifest-sha256.txt").arg(unpack);
            QCOMPARE(outputOf("sh", {"-c", script, packet, toQString(folder.path().string())}).count(": OK"), 6);
        }
    }

    void onlyWhatChangedIsSent()
    {
        const Line line;
        for (const char* dossier : {"B1", "B2", "B3", "B4"}) {
            line.business.add(dossier);
        }
        VERIFY_DAY_ARRIVES(line);
        line.business.setAmount("B1", "7.07");
        line.business.addPage("B2");
        writeFile(line.business.scan("B3", 1), TestPacket::scan("scanned again"));
        writeFile(line.business.scan("B4", 1), readFile(line.business.scan("B4", 1)));

        const JobResult sent = line.business.send();
        QCOMPARE(membersOf(packetOf(line, sent)).filter(".jpg"), QStringList({"B2/2.jpg", "B3/1.jpg"}));
        QCOMPARE(sent.runs[0].rows().replaced, 1);
        QCOMPARE(sent.runs[0].rows().unchanged, 3);
        const JobResult imported = line.archive.import();
        VERIFY_JOB(imported, 0);
        QCOMPARE(line.archived(), line.business.content());
        RunControl control;
        VERIFY_JOB(auditArchive(line.archive.folder(), {.deep = true}, control), 0);
        VERIFY_JOB(auditArchive(line.sender.folder(), {}, control), 0);

        QCOMPARE(line.archive.cli({"undo", toQString(imported.runs[0].id)}).exitCode, 0);
        QCOMPARE(line.archive.query("SELECT fse FROM contribution WHERE gdh = 'B1'"), QStringList{"100.10"});
    }

    void aQuietDayGivesAnEmptyPacket()
    {
        const Line line;
        line.business.add("B1");
        VERIFY_DAY_ARRIVES(line);
        for (int day = 0; day < 2; ++day) {
            QCOMPARE(membersOf(packetOf(line, line.business.send())),
                     QStringList({"manifest-sha256.txt", "packet.toml"}));
            QCOMPARE(line.archive.import().runs.at(0).outcome, Outcome::Imported);
        }
    }

    void textTravelsAsItIs()
    {
        const Line line;
        line.business.add("B1");
        line.business.run(
            "UPDATE payment SET xingming = '𠮷\"田,' || char(13, 10) || '=1+1', fse = '9999999999999.99'");
        VERIFY_DAY_ARRIVES(line);
    }

    void aDeletionIsReportedOnceAndDeletesNothing()
    {
        const Line line;
        line.business.add("B1", 0);
        VERIFY_DAY_ARRIVES(line);
        const QStringList before = line.archived();
        line.business.run("DELETE FROM payment");
        QVERIFY(faultOf(line.business.send(), FaultCode::SourceDeleted).value.starts_with("B1"));
        QVERIFY(allFaults(line.business.send()).empty());
        VERIFY_JOB(line.archive.import(), 0);
        QCOMPARE(line.archived(), before);
    }

    void aFaultySourceSendsNothingUntilItIsMended_data()
    {
        QTest::addColumn<QString>("spoil");
        QTest::addColumn<QString>("mend");
        QTest::addColumn<FaultCode>("code");
        QTest::newRow("no file") << "UPDATE scan_detail SET wjm = 'x.jpg'" << "UPDATE scan_detail SET wjm = '1.jpg'"
                                 << FaultCode::ScanNotFound;
        QTest::newRow("outside") << "UPDATE scan_detail SET wjm = '../B1/1.jpg'"
                                 << "UPDATE scan_detail SET wjm = '1.jpg'" << FaultCode::BadScanName;
        QTest::newRow("miscount") << "UPDATE scan_summary SET sl = 2" << "UPDATE scan_summary SET sl = 1"
                                  << FaultCode::PageCount;
        QTest::newRow("key twice") << "INSERT INTO payment SELECT * FROM payment"
                                   << "DELETE FROM payment WHERE rowid = 2" << FaultCode::RepeatedKey;
    }
    void aFaultySourceSendsNothingUntilItIsMended()
    {
        QFETCH(QString, spoil);
        QFETCH(QString, mend);
        QFETCH(FaultCode, code);
        const Line line;
        line.business.add("B1");
        line.business.run(spoil.toStdString());
        const JobResult refused = line.business.send();
        VERIFY_JOB(refused, 1);
        QVERIFY(!faultOf(refused, code).file.empty());
        QCOMPARE(filesBelow(line.archive.inbox()), QStringList());
        line.business.run(mend.toStdString());
        VERIFY_DAY_ARRIVES(line);
    }

    void aBrokenScanIsFoundBeforeSending()
    {
        const Line line;
        line.business.add("B1");
        const std::string whole = readFile(line.business.scan("B1", 1));
        writeFile(line.business.scan("B1", 1), whole.substr(0, whole.size() / 2));
        const JobResult refused = line.business.send();
        VERIFY_JOB(refused, 1);
        QVERIFY(allFaults(refused).at(0).file.ends_with("B1/1.jpg"));
        writeFile(line.business.scan("B1", 1), whole);
        VERIFY_DAY_ARRIVES(line);
    }

    void aDayIsSentAgainUnderANewNumber()
    {
        const Line line;
        line.business.add("B1", 1, "2014-06-09");
        line.business.add("B2", 1, "2014-06-10");
        VERIFY_DAY_ARRIVES(line);
        line.business.setAmount("B1", "1.00");
        const JobResult again = line.business.send({.day = *Date::parse("2014-06-10")});
        QCOMPARE(line.sender.cli({"extract", "--date", "2999-01-01"}).exitCode, 2);
        QCOMPARE(again.runs.at(0).packet, "SY0720140610.zip");
        QCOMPARE(again.runs[0].packetNumber, 2);
        QCOMPARE(membersOf(packetOf(line, again)).filter(".jpg"), QStringList{"B2/1.jpg"});
        VERIFY_DAY_ARRIVES(line);
    }

    void lostShadowsCostNothing()
    {
        const Line line;
        line.business.add("B1");
        line.business.add("B2");
        VERIFY_DAY_ARRIVES(line);
        removeTree(line.sender.folder() / "shadows");
        line.business.setAmount("B2", "2.00");
        const RunReport run = line.business.send().runs.at(0);
        QCOMPARE(run.rows().replaced + run.rows().added + run.scans().added + run.scans().replaced, 1);
        VERIFY_DAY_ARRIVES(line);
    }

    void aSerialColumnSparesReadingOldRows()
    {
        const Line line;
        line.sender.edit("sending.toml", "day = 'ywrq'", "stamp = 'serial'\noverlap = 0");
        for (const char* dossier : {"B1", "B2", "B3"}) {
            line.business.add(dossier);
        }
        VERIFY_DAY_ARRIVES(line);
        line.business.add("B4");
        const RunReport run = line.business.send().runs.at(0);
        QCOMPARE(run.rows().added, 1);
        QVERIFY(run.rows().read < 3);
        VERIFY_DAY_ARRIVES(line);
    }

    void aServerIsASource_data() { addServerRows(); }
    void aServerIsASource()
    {
        QFETCH(Engine, engine);
        const auto database = newDatabase(engine);
        const TestSite source({.target = database->url()});
        TestPacket().addContribution("B1", "0.10").addPages("B1", 2).write(source.inbox());
        VERIFY_JOB(source.import(), 0);
        const Line line;
        line.sender.edit("sending.toml", "sqlite:../business.db", toQString(database->url()));
        line.sender.edit("sending.toml", "../papers/{gdh}/{wjm}",
                         toQString(source.folder().string() + "/store/{stored_path}"));
        line.sender.edit("sending.toml", "p.*, e.dwmc FROM payment p JOIN employer e ON e.dwzh = p.dwzh",
                         "* FROM contribution;");
        VERIFY_JOB(line.business.send(), 0);
        VERIFY_JOB(line.archive.import(), 0);
        QCOMPARE(line.archive.query("SELECT gdh, ywrq, xingming, fse FROM contribution"),
                 QStringList{"B1|2014-06-09|张三|0.10"});
        QCOMPARE(line.archive.query("SELECT sha256 FROM scan_detail ORDER BY 1"),
                 database->query("SELECT sha256 FROM scan_detail ORDER BY 1"));
    }

    void theOlderFormRefusesWhatItCannotCarry()
    {
        const Line line;
        line.sender.edit("sending.toml", "format = 1", "format = 1\nform = 'old'");
        line.archive.edit("arcferry.toml", "UTF-8", "GB18030");
        line.business.add("B1");
        const JobResult refused = line.business.send();
        VERIFY_JOB(refused, 1);
        QCOMPARE(allFaults(refused).at(0).column, "dwmc");

        line.business.run("UPDATE employer SET dwmc = '示例厂'");
        const QString packet = packetOf(line, line.business.send());
        QCOMPARE(membersOf(packet), QStringList({"B1/1.jpg", "D02DAY.txt", "ScanFiles.txt", "ScanFliesNum.txt"}));
        QCOMPARE(outputOf("unzip", {"-p", packet, "ScanFliesNum.txt"}), "B1,D02,01,\xc9\xea\xc7\xeb\xb1\xed,1\r\n");
        VERIFY_JOB(line.archive.import(), 0);
        VERIFY_JOB(line.business.send({.builds = false}), 0);
        QCOMPARE(line.business.outbox(), QStringList());
        QCOMPARE(line.archived(), line.business.content());
    }

    void theDemoSendsToItself()
    {
        const ScratchFolder scratch;
        const QString site = toQString((scratch.path() / "demo").string());
        QCOMPARE(runCli({"demo", site}).exitCode, 0);
        QCOMPARE(runCli({"extract", "--site", site, "--json"}).json()["outbox"][0]["state"], "delivered");
        QCOMPARE(runCli({"import", "--site", site, "--json"}).json()["runs"].toArray().size(), 4);
        QCOMPARE(runCli({"extract", "--deliver", "--site", site, "--json"}).json()["outbox"], QJsonArray());
        QCOMPARE(runCli({"verify", "--deep", "--site", site}).exitCode, 0);
    }
};

ARCFERRY_TEST(ExtractTest);
#include "ExtractTest.moc"
