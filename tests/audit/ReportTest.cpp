#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/audit/FilledSite.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>

using namespace arcferry;
using namespace arcferry::test;

namespace {

QString pathIn(const TestSite& site, const char* name)
{
    return toQString((site.scratch() / name).string());
}

/// The report's text, with "|" for each run of tags.
QString reportOf(const TestSite& site, const QStringList& arguments)
{
    const CliResult made = site.cli(QStringList{"report", "--to", pathIn(site, "r.html")} + arguments);
    return made.errors + site.read("../r.html").replace(QRegularExpression("(<[^>]*>\\s*)+"), "|");
}

} // namespace

/// Reports, exports and profiles.
class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReceiptSaysWhatWasHandedOver()
    {
        const FilledSite site;
        const QString receipt = reportOf(site, {"receipt", "SY0120140609.zip"});
        VERIFY_HAS(receipt, toQString(site.runs[0].packetDigest));
        VERIFY_HAS(receipt, "|contribution|2|2|0|0|0|0|100.30|");
        QVERIFY(!site.read("../r.html").contains(QRegularExpression("src=|href=|url\\(|<script")));
        VERIFY_HAS(reportOf(site, {"receipt", "--language", "zh"}), "移交");
        QCOMPARE(site.cli({"report", "receipt", "other.zip", "--to", pathIn(site, "r.html")}).exitCode, 2);
    }

    void theRegisterCountsOnlyWhatStands()
    {
        const FilledSite site;
        TestPacket{"20140611"}.addContribution("A3", "x").write(site.inbox());
        site.import();
        QCOMPARE(site.cli({"undo", toQString(site.runs[1].id)}).exitCode, 0);
        const QString month = reportOf(site, {"register", "2014-06"});
        VERIFY_HAS(month, "|Packets in the archive|1|");
        VERIFY_HAS(month, "|SY0120140610.zip|Undone by run");
        VERIFY_HAS(month, "|SY0120140611.zip|Refused|");
        VERIFY_HAS(reportOf(site, {"register", "2014-07"}), "No packet of this month");
    }

    void theAuditSaysWhatWasNotChecked()
    {
        const FilledSite site;
        writeFile(site.scan("A1/<img src=x>.jpg"), "x");
        site.audit();
        const QString audit = reportOf(site, {"audit"});
        VERIFY_HAS(audit, "|Each scan can be decoded|not checked|");
        VERIFY_HAS(audit, "|Each scan has the SHA-256 that its run recorded|passed|4|0|0|");
        VERIFY_HAS(audit, "each file its row|faults found|");
        VERIFY_HAS(audit, "&lt;img src=x&gt;.jpg");
        const QString chinese = reportOf(site, {"audit", "--language", "zh"});
        for (const char* word : {"|真实性|", "|完整性|", "|可用性|", "|安全性|", "|未检测|"}) {
            VERIFY_HAS(chinese, word);
        }
    }

    void aSpreadsheetKeepsIdentifiersAndRunsNoFormula()
    {
        const FilledSite site;
        site.query("UPDATE contribution SET xingming = '=1+1', dwmc = ' _x0041_ <&' || char(65535), zjhm = "
                   "'110101199003070011', grzh "
                   "= '000417'");
        QCOMPARE(site.cli({"export", "--table", "contribution", "--to", pathIn(site, "t.xlsx")}).exitCode, 0);
        outputOf("ssconvert", {"--recalc", pathIn(site, "t.xlsx"), pathIn(site, "t.csv")});
        for (const char* value : {",=1+1,", ",110101199003070011,", ",000417,", ",100.1"}) {
            VERIFY_HAS(site.read("../t.csv"), value);
        }
        QCOMPARE(site.cli({"load", pathIn(site, "t.xlsx"), "--to", "sqlite:" + pathIn(site, "t.db"), "--table", "t",
                           "--create"})
                     .exitCode,
                 0);
        QCOMPARE(queryRows(site.scratch() / "t.db", "SELECT DISTINCT trim(dwmc) FROM t"),
                 QStringList{"_x0041_ <&\uFFFF"});
    }

    void aBagHoldsTheChosenDossiers()
    {
        const FilledSite site;
        QCOMPARE(site.cli({"export", "A1", "L1", "--to", pathIn(site, "bag")}).exitCode, 0);
        QCOMPARE(site.read("../bag/bagit.txt"), "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n");
        const QStringList payload = filesBelow(site.scratch() / "bag" / "data");
        QCOMPARE(payload.filter(".jpg").size(), 3);
        QVERIFY(!site.read("../bag/data/rows.jsonl").contains("\"A2\""));
        const QString script = "cd \"$0\" && sha256sum -c manifest-sha256.txt tagmanifest-sha256.txt";
        QCOMPARE(outputOf("sh", {"-c", script, pathIn(site, "bag")}).count(": OK"), payload.size() + 3);
        std::uint64_t bytes = 0;
        for (const QString& name : payload) {
            bytes += stampOf(site.scratch() / "bag" / "data" / name.toStdString())->size;
        }
        VERIFY_HAS(site.read("../bag/bag-info.txt"), QString("Payload-Oxum: %1.%2\n").arg(bytes).arg(payload.size()));
        QCOMPARE(site.cli({"export", "A2", "--to", pathIn(site, "bag")}).exitCode, 2);
    }

    void noBagIsMadeWithADamagedOrUnknownDossier()
    {
        const FilledSite site;
        writeFile(site.scan(), "x");
        QCOMPARE(site.cli({"export", "A1", "--to", pathIn(site, "bag")}).exitCode, 1);
        QCOMPARE(site.cli({"export", "A2", "A9", "--to", pathIn(site, "bag")}).exitCode, 2);
        QCOMPARE(pathsIn(site.scratch()).size(), 1);
    }

    void aProfileDescribesAFileAndWhatWouldNotFit()
    {
        const TestSite site;
        site.query("CREATE TABLE t (code VARCHAR(3) PRIMARY KEY, amount NUMERIC(4,1) NOT NULL)");
        writeFile(site.scratch() / "f.csv", "code,amount\n001,9\n0002,10.25\n001,\n长长长,9\n");
        const QJsonValue profile =
            site.cli({"profile", pathIn(site, "f.csv"), "--into", "t", "--json"}).json()["profile"];
        QCOMPARE(profile["rows"], 4);
        QCOMPARE(profile["columns"][0]["distinct"], 3);
        QCOMPARE(profile["columns"][0]["longest"], "0002");
        QCOMPARE(profile["columns"][1]["nulls"], 1);
        QCOMPARE(profile["columns"][1]["least"], "9");
        QCOMPARE(profile["columns"][1]["greatest"], "10.25");
        const QString text = site.cli({"profile", pathIn(site, "f.csv"), "--into", "t"}).output;
        QVERIFY2(profile["misfits"].toArray().size() >= 3, qPrintable(text));
        QCOMPARE(site.query("SELECT count(*) FROM t"), QStringList{"0"});
    }

    void aProfileOfATableShowsNoIdNumber()
    {
        const FilledSite site;
        site.query("UPDATE contribution SET zjhm = '110101199003070011', zjlx = '77'");
        const CliResult profile = site.cli({"profile", "--table", "contribution", "--into", "contribution"});
        QCOMPARE(profile.exitCode, 0);
        VERIFY_HAS(profile.output, "(18,2)");
        VERIFY_HAS(profile.output, "zjlx");
        QVERIFY(!profile.output.contains("19900307"));
    }
};

ARCFERRY_TEST(ReportTest);
#include "ReportTest.moc"
