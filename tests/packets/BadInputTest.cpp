#include "core/base/Digest.h"
#include "core/base/Masking.h"
#include "tests/packets/Observations.h"

namespace arcferry::test {

namespace {

const std::string Contributions = "D0220140609.txt";

std::string replaced(const std::string& text, const QByteArray& before, const QByteArray& after)
{
    return QByteArray::fromStdString(text).replace(before, after).toStdString();
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneMistakeGivesOneFault_data()
    {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* error, const char* member, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(error) << member << before << after << error;
        };
        const char* records = Contributions.c_str();
        row("bad-number D0220140609.txt:2 fse", records, "9999.99", "five");
        row("too-many-decimals D0220140609.txt:2 fse", records, "9999.99", "12.345");
        row("required D0220140609.txt:2 fse", records, "9999.99", "");
        row("field-count D0220140609.txt:2", records, "9999.99", "9,999.99");
        row("bad-quoting D0220140609.txt:2", records, "9999.99", "\"9999.99");
        row("bad-encoding D0220140609.txt:2 fse", records, "9999.99", "\xD5\xC5");
        row("bad-date D0220140609.txt:2 ywrq", records, "B20140609,1,2014-06-09", "B20140609,1,2014-02-30");
        row("nul-byte L0820140609.txt:1 jkhtbh", "L0820140609.txt", "HT01", QByteArray("AB\0CD", 5));
        row("too-long L0820140609.txt:1 jkrxm", "L0820140609.txt", "李四", QByteArray("李").repeated(121));
        row("unknown-dossier ScanFliesNum.txt:2 gdh", records, "B20140609", "Z20140609");
        row("page-count ScanFliesNum.txt:1 sl", "ScanFliesNum.txt", ",2\r", ",3\r");
        row("bad-number ScanFliesNum.txt:1 sl", "ScanFliesNum.txt", ",2\r", ",two\r");
        row("no-summary ScanFiles.txt:3 bm", "ScanFliesNum.txt", "B20140609,D02,01,申请表,1\r\n", "");
        row("summary-differs ScanFiles.txt:3 ywlx", "ScanFiles.txt", "B20140609,D02", "B20140609,L08");
        row("duplicate-key ScanFiles.txt:2 gdh", "ScanFiles.txt", "01,2,", "01,1,");
        row("scan-listed-twice ScanFiles.txt:2 wjm", "ScanFiles.txt", "01-2.jpg", "01-1.jpg");
        row("out-of-range ScanFiles.txt:2 yh", "ScanFiles.txt", "01,2,", "01,0,");
        row("scan-cut-short B20140609/01-1.jpg", "B20140609/01-1.jpg", "\xFF\xD9", "");
        row("scan-not-picture B20140609/01-1.jpg", "B20140609/01-1.jpg", "\xFF\xD8", "GIF89a");
    }
    void oneMistakeGivesOneFault()
    {
        QFETCH(QString, member);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, error);
        const TestSite site;
        TestPacket packet = usualPacket();
        std::string& bytes = packet.members.at(member.toStdString());
        bytes = replaced(bytes, before, after);
        const JobResult result = importPacket(site, packet);
        QCOMPARE(errors(result).join(u';'), error);
        QCOMPARE(result.exitCode(), 1);
        QCOMPARE(archived(site), QStringList());
        QVERIFY(isPresent(site.inbox() / "SY0120140609.zip"));
    }

    void filesAndListMustAgree()
    {
        const TestSite site;
        TestPacket packet = usualPacket();
        packet.members.erase("A20140609/01-2.jpg");
        packet.members["B20140609/extra.jpg"] = TestPacket::scan("extra");
        QCOMPARE(errors(importPacket(site, packet)),
                 (QStringList{"scan-unlisted B20140609/extra.jpg", "scan-missing ScanFiles.txt:2 wjm"}));
    }

    void neitherListMayBeLeftOut()
    {
        const TestSite site;
        for (const auto& [list, code] :
             {std::pair("ScanFiles.txt", "page-count"), {"ScanFliesNum.txt", "no-summary"}}) {
            TestPacket packet = usualPacket();
            packet.members.erase(list);
            QCOMPARE(errors(importPacket(site, packet)).filter(code).size(), 2);
        }
    }

    void scansMayBelongToAnArchivedDossier()
    {
        const TestSite site;
        TestPacket later{"20140610"};
        later.addPages("C20140609", 1);
        QCOMPARE(errors(importPacket(site, later)), QStringList{"unknown-dossier ScanFliesNum.txt:1 gdh"});
        QCOMPARE(outcomes(importPacket(site, usualPacket())), "imported, imported");
        QCOMPARE(storedScans(site).size(), 4);
    }

    void aManifestMustListExactlyTheMembers()
    {
        const TestSite site;
        TestPacket packet = usualPacket();
        packet.members["packet.toml"] = "format = 1\n[rows]\n'D0220140609.txt' = 2\n";
        std::string manifest;
        for (const auto& [name, bytes] : packet.members) {
            manifest += Sha256::of(bytes) + "  " + name + "\n";
        }
        packet.members["manifest-sha256.txt"] = manifest;
        TestPacket altered = packet;
        altered.addContribution("Z1").members.erase("L0820140609.txt");
        QCOMPARE(errors(importMembers(site, membersOf(altered), "plain.tar")),
                 (QStringList{"row-count D0220140609.txt", "manifest-mismatch manifest-sha256.txt:4",
                              "manifest-mismatch manifest-sha256.txt:5"}));
        QCOMPARE(outcomes(importMembers(site, membersOf(packet), "plain.tar")), "imported");
    }

    void storesValuesExactly()
    {
        const TestSite site;
        TestPacket packet;
        packet.members[Contributions] = TestPacket::contribution("A1", "9999999999999999.99", "刘䶮") +
                                        TestPacket::contribution("A2", "12.340", "𠮷田") +
                                        TestPacket::contribution("A3", "-0.5", "\"Flat 2\nEast, \"\"Rd\"\"\"") +
                                        TestPacket::contribution("A4", "0", "D:\\new\\t1.jpg");
        packet.members["L0820140609.txt"] = replaced(TestPacket::loan("A5"), "2014-06-09", "1988-07-01");
        packet.write(site.inbox());
        QCOMPARE(site.cli({"import"}, {"TZ=Asia/Shanghai"}).exitCode, 0);
        QCOMPARE(site.query("SELECT xingming, fse FROM contribution ORDER BY gdh"),
                 (QStringList{"刘䶮|9999999999999999.99", "𠮷田|12.34", "Flat 2\nEast, \"Rd\"|-0.50",
                              "D:\\new\\t1.jpg|0.00"}));
        QCOMPARE(site.query("SELECT dkzh, ywrq FROM loan"), QStringList{"000417|1988-07-01"});
    }

    void aByteOrderMarkOverridesTheSetting()
    {
        const TestSite site({.encoding = "GB18030"});
        const std::string text = "\xEF\xBB\xBF" + TestPacket::contribution("A1");
        QCOMPARE(errors(importMembers(site, {{Contributions, text}})), QStringList());
        QCOMPARE(site.query("SELECT gdh, xingming FROM contribution"), QStringList{"A1|张三"});
    }

    void reportsAllFaultsInOneRun()
    {
        const TestSite site;
        TestPacket packet = usualPacket();
        packet.members[Contributions] += TestPacket::contribution("Y1", "1", "\"two\nlines\"") +
                                         replaced(TestPacket::contribution("Y2", "five"), "2014-06-09", "soon");
        packet.members["L0820140609.txt"] += TestPacket::loan("Y3", "");
        packet.members["A20140609/01-1.jpg"].resize(700);
        packet.members["notes.txt"] = "x";
        const JobResult result = importPacket(site, packet);
        QCOMPARE(errors(result), (QStringList{"scan-cut-short A20140609/01-1.jpg", "bad-date D0220140609.txt:5 ywrq",
                                              "bad-number D0220140609.txt:5 fse", "required L0820140609.txt:2 dkzh",
                                              "stray-member notes.txt"}));
        QCOMPARE(toQString(result.runs[0].faults[2].sentence()),
                 "D0220140609.txt, line 5, column fse: \"five\" is not a number. Write it in digits, like 1234.50.");
    }

    void keepsTheFirstThousandFaults()
    {
        const TestSite site;
        TestPacket packet;
        QStringList expected;
        for (int line = 1; line <= 12'000; ++line) {
            packet.addContribution("A" + std::to_string(line), line % 2 == 0 ? "five" : "1,5");
            expected << QString(line % 2 == 0 ? "bad-number D0220140609.txt:%1 fse" : "field-count D0220140609.txt:%1")
                            .arg(line);
        }
        QCOMPARE(errors(importPacket(site, packet.addPages("A12000", 1))), expected.first(1000));
    }

    void masksIdNumbersInAllThatItWrites_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("secret");
        const QString id = "990101199003071237";
        const QString line = toQString(TestPacket::contribution("Z1"));
        const auto with = [&](const QString& before, const QString& after) {
            return QString(line).replace(before, after);
        };
        QTest::newRow("wrong check digit") << with(id, "990101199003071230") << "19900307";
        QTest::newRow("too long") << with(id, id + "00") << "19900307";
        QTest::newRow("with blanks") << with(id, "990101 19900307 1237") << "19900307";
        QTest::newRow("in a broken line") << with("100.00", "1,00") << "19900307";
        QTest::newRow("a passport in a broken line") << with(id, "E19900307,") << "19900307";
        QTest::newRow("in another column") << with("100.00", id) << "19900307";
        QTest::newRow("with blanks in another column") << with("100.00", "990101 19900307 1237") << "19900307";
        QTest::newRow("as the archive number") << with("Z1", id) + with("Z1", id) << "19900307";
        QTest::newRow("differing from the archive")
            << with("Z1", "A20140608").replace(id, "990101198001010019") << "19900307";
    }
    void masksIdNumbersInAllThatItWrites()
    {
        QFETCH(QString, line);
        QFETCH(QString, secret);
        const TestSite site;
        QCOMPARE(outcomes(importPacket(site, usualPacket("20140608"))), "imported");
        TestPacket packet;
        packet.members[Contributions] = line.toStdString();
        importPacket(site, packet);
        QStringList starred;
        for (const QString& file : filesBelow(site.folder())) {
            if (file.startsWith("logs/") || file.startsWith("journal") ||
                (file.startsWith("inbox/") && !file.endsWith(".zip"))) {
                const QString text = site.read(file.toStdString());
                QVERIFY2(!text.contains(secret), qPrintable(file));
                starred << (text.contains("****") ? file : "");
            }
        }
        for (const char* file : {"logs/arcferry-", "/contribution.log", "journal", "receipt"}) {
            QVERIFY2(!starred.filter(file).isEmpty(), file);
        }
    }

    void masksIdNumbersInMemberNames()
    {
        const TestSite site;
        importMembers(site, {{"ID990101199003071237.pdf", "x"}});
        QVERIFY2(flag(site).contains("stray-member in ID990************237.pdf"), qPrintable(flag(site)));
    }

    void maskingLeavesOtherNumbersReadable()
    {
        for (const char* text : {"L08201406090000001/01001.jpg", "SY0120140609.zip", "2014-06-09 17:30:00", "300000.00",
                                 "20140609-173000-123456789012"}) {
            QCOMPARE(toQString(maskIdNumbers(text)), text);
        }
        QCOMPARE(toQString(maskIdNumbers("张三99010119900307123X,990101900307123")),
                 "张三990************23X,990*********123");
    }
};

ARCFERRY_TEST(BadInputTest);

} // namespace arcferry::test

#include "BadInputTest.moc"
