#include "core/base/FileSystem.h"
#include "core/packet/Archive.h"
#include "tests/rules/Trial.h"
#include "tests/support/ServerProcess.h"

#include <QJsonArray>

namespace arcferry::test {

namespace {

const std::string Amounts = "SELECT gdh, fse FROM contribution ORDER BY 1";
const std::string PageCounts = "SELECT gdh, bm, sl, (SELECT count(*) FROM scan_detail d WHERE d.gdh = s.gdh AND "
                               "d.bm = s.bm) FROM scan_summary s ORDER BY 1, 2";

/// All that a dry run promises.
Lines reportOf(const JobResult& result)
{
    Lines lines = faultsOf(result) << QString::number(result.exitCode());
    for (const RunReport& run : result.runs) {
        lines << toQString(run.packet) << toQString(outcomeName(run.outcome)) << toQString(run.heldDossiers);
        for (const TableReport& table : run.tables) {
            lines << toQString(table.table) << countsSummary(table.counts);
        }
    }
    return lines;
}

Members membersOf(const Path& packet)
{
    Members members;
    openArchive({packet}, {})->forEach([&](const Member& member, ByteSource& bytes) {
        std::string buffer(member.size, '\0');
        members[member.name] = bytes.fill(buffer);
        bytes.drain();
    });
    return members;
}

TestPacket rescanned(const std::string& day)
{
    TestPacket packet = TestPacket{day}.addContribution("A", "200").addPages("A", 1);
    packet.members["A/01-1.jpg"] = TestPacket::scan("sharper");
    return packet;
}

} // namespace

class CorrectionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDryRunReportsWhatTheRealRunDoes_data()
    {
        QTest::addColumn<bool>("supersede");
        QTest::addColumn<bool>("holdBad");
        QTest::addColumn<QString>("outcomes");
        QTest::newRow("plain") << false << false << "imported imported refused waiting waiting";
        QTest::newRow("supersede") << true << false << "imported imported imported refused waiting";
        QTest::newRow("hold") << false << true << "imported imported partly-held partly-held imported";
        QTest::newRow("both") << true << true << "imported imported imported partly-held imported";
    }

    void aDryRunReportsWhatTheRealRunDoes()
    {
        QFETCH(bool, supersede);
        QFETCH(bool, holdBad);
        QFETCH(QString, outcomes);
        const Trial site;
        QCOMPARE(site.send(TestPacket{"20140601"}.addContribution("Z")).exitCode(), 0);
        TestPacket().addContribution("A").addContribution("Z").addPages("A", 2).write(site.inbox());
        TestPacket{"20140610"}.addPages("A", 2, 2).write(site.inbox());
        rescanned("20140611").write(site.inbox());
        TestPacket{"20140612"}.addContribution("B", "five").addContribution("C").write(site.inbox());
        TestPacket{"20140613"}.addPages("C", 1).write(site.inbox());
        const Lines before = site.bytes();
        const JobResult dry = site.import({.dryRun = true, .supersede = supersede, .holdBad = holdBad});
        QCOMPARE(site.bytes(), before);
        QCOMPARE(reportOf(dry), reportOf(site.import({.supersede = supersede, .holdBad = holdBad})));
        Lines found;
        for (const RunReport& run : dry.runs) {
            found << toQString(outcomeName(run.outcome));
        }
        QCOMPARE(found.join(u' '), outcomes);
    }

    void aDifferingRowIsRefusedWithBothValues()
    {
        const Trial site;
        site.send(TestPacket().addContribution("A").addPages("A", 2));
        const Lines before = site.archive();
        const JobResult result = site.send(rescanned("20140610"));
        QCOMPARE(codesOf(result), (Lines{"row-differs", "scan-differs"}));
        const QString message = toQString(result.runs.at(0).faults.at(0).message());
        QVERIFY2(message.contains(u"200.00") && message.contains(u"100.00"), qUtf8Printable(message));
        QCOMPARE(site.archive(), before);
    }

    void supersedingKeepsOldValuesAndPages()
    {
        const Trial site;
        site.send(TestPacket().addContribution("A", "123.45").addContribution("B").addPages("A", 2));
        const Lines oldScans = site.scans();
        const JobResult result = site.send(rescanned("20140610"), {.supersede = true});
        QCOMPARE(codesOf(result), (Lines{"?row-replaced", "?row-replaced"}));
        QCOMPARE(result.exitCode(), 0);
        QCOMPARE(site.query(Amounts), (Lines{"A|200.00", "B|100.00"}));
        QCOMPARE(site.query(PageCounts), Lines{"A|01|2|2"});
        const QString path = site.query("SELECT stored_path FROM scan_detail WHERE yh = 1").at(0);
        QVERIFY(readFile(site.folder() / "store" / path.toStdString()) == TestPacket::scan("sharper"));
        QVERIFY(readFile(site.folder() / "store" / oldScans.at(0).toStdString()) == TestPacket::scan("A/01-1.jpg"));
        QVERIFY(site.read(Path("store/.runs") / result.runs.at(0).id / "rows-1.csv").contains(u"123.45"));
    }

    void aLatePacketCannotOverwriteNewerValues()
    {
        const Trial site;
        site.send(TestPacket{"20140601"}.addContribution("B"));
        site.send(TestPacket{"20140610"}.addContribution("A", "3"), {}, "SY0120140610_2.zip");
        const TestPacket late = TestPacket{"20140610"}.addContribution("A", "2");
        QCOMPARE(codesOf(site.send(late, {.supersede = true})), Lines{"newer-values"});
        QCOMPARE(codesOf(site.send(TestPacket().addContribution("A", "1"), {.supersede = true}, "SY01-copy.zip")),
                 Lines{"newer-values"});
        QCOMPARE(site.send(TestPacket().addContribution("B", "7").addContribution("C"), {.supersede = true}).exitCode(),
                 0);
        QCOMPARE(site.query(Amounts), (Lines{"A|3.00", "B|7.00", "C|100.00"}));
        QCOMPARE(site.send(late, {.supersede = true}, "SY0120140610_10.zip").exitCode(), 0);
        QCOMPARE(site.query(Amounts).at(0), "A|2.00");
    }

    void findsStoredRowsInAUtf16Database()
    {
        const Trial site;
        const Path file = site.scratch() / "wide.db";
        outputOf("sqlite3", {file.c_str(), "PRAGMA encoding = 'UTF-16le'; CREATE TABLE t (id text PRIMARY KEY, v);"
                                           "INSERT INTO t VALUES ('王', 1), ('赵', 2)"});
        const std::vector<Cell> keys{"王", "赵"};
        int found = 0;
        openDatabase("sqlite:" + file.string(), {})
            ->find({"t", {{"id"}}, {0}}, std::array{Row(keys).first(1), Row(keys).last(1)},
                   [&](std::size_t, Row) { ++found; });
        QCOMPARE(found, 2);
    }

    void laterPagesAreAttachedAndCounted()
    {
        const Trial site;
        site.send(TestPacket().addContribution("A").addPages("A", 2));
        QCOMPARE(faultsOf(site.send(TestPacket{"20140610"}.addPages("A", 1, 3).addPages("A", 1, 1, "02"))), Lines());
        QCOMPARE(site.query(PageCounts), (Lines{"A|01|3|3", "A|02|1|1"}));
        const JobResult overlap = site.send(TestPacket{"20140611"}.addPages("A", 3, 2));
        QCOMPARE(countsSummary(overlap.runs.at(0).scans()), "read 3, added 1, unchanged 2");
        QCOMPARE(faultsOf(site.send(TestPacket{"20140612"}.addContribution("A").addPages("A", 2))), Lines());
        QCOMPARE(site.query(PageCounts), (Lines{"A|01|4|4", "A|02|1|1"}));
        QCOMPARE(site.scans().size(), 5);
        QCOMPARE(faultsOf(site.send(TestPacket{"20140613"}.addPages("B", 1))), Lines{"unknown-dossier:1:gdh:B"});
    }

    void aHeldPartIsMendedAndImported()
    {
        for (const char* encoding : {"UTF-8", "GB18030"}) {
            const Trial site({.encoding = encoding});
            TestPacket packet;
            packet.addContribution("A").addContribution("B", "five").addLoan("B").addContribution("丙");
            packet.addPages("A", 1).addPages("B", 2).addPages("丙", 2);
            packet.members["丙/01-2.jpg"].resize(100);
            for (auto& [name, bytes] : packet.members) {
                bytes = name.ends_with(".txt") ? encoded(bytes, encoding) : bytes;
            }
            packet.write(site.inbox());
            const CliResult held = site.cli({"import", "--hold-bad", "--json"});
            QCOMPARE(held.exitCode, 4);
            QVERIFY(site.read("inbox/DataFlag.txt").contains(u"Flag=1"));
            QCOMPARE(site.query(Amounts) + site.query("SELECT * FROM loan"), Lines{"A|100.00"});
            QCOMPARE(site.scans().size(), 1);

            const Path path = held.json()["runs"].toArray().at(0).toObject()["held_packet"].toString().toStdString();
            TestPacket mended{.members = membersOf(path)};
            std::string& text = mended.members.at("D0220140609.txt");
            text.replace(text.find("five"), 4, "5");
            mended.members.at("丙/01-2.jpg") = TestPacket::scan("again");
            QCOMPARE(faultsOf(site.send(mended, {}, path.filename())), Lines());
            QCOMPARE(site.query("SELECT gdh, xingming, fse FROM contribution ORDER BY 1"),
                     (Lines{"A|张三|100.00", "B|张三|5.00", "丙|张三|100.00"}));
            QCOMPARE(site.query(PageCounts), (Lines{"A|01|1|1", "B|01|2|2", "丙|01|2|2"}));
        }
    }

    void aHeldPartKeepsItsHeaderAndLines()
    {
        const Trial site;
        site.map(itemMapping("id,n,note",
                             "{ name = 'id', type = 'text', key = true }, { name = 'n', type = 'integer' }",
                             "dossier = 'id'"));
        const JobResult result = site.sendItems("SQL> set colsep \",\"\nid,note,n\n1,a,1\n2,\"b\nc\",x\n3,d,e,3\n"
                                                "4,f,4\n4 rows selected.\n",
                                                {.holdBad = true});
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 4, added 2, held 2");
        QCOMPARE(toQString(membersOf(result.runs.at(0).heldPacket).at("T0120140609.txt").substr(3)),
                 "id,note,n\r\n2,\"b\nc\",x\r\n3,d,e,3\r\n");
    }

    void aFaultWithoutADossierRefusesTheWholePacket()
    {
        const Trial site;
        TestPacket packet = TestPacket().addContribution("A");
        packet.members["D0220140609.txt"] += "ORA-03113: end-of-file on communication channel\n";
        QCOMPARE(site.send(packet, {.holdBad = true}).exitCode(), 1);
        QCOMPARE(site.query(Amounts), Lines());
    }

    void aRunRecordsTheMappingThatItUsed()
    {
        const Trial site;
        const auto versionOn = [&](const std::string& day) {
            const RunReport run = site.sendItems("1\n", {}, day).runs.at(0);
            const std::string version = run.tables.at(0).mappingVersion;
            const Path record = Path("store/.runs") / run.id;
            const bool kept = site.read(record / "run.json").contains(toQString(version)) &&
                              site.read(record / "mappings.json").contains(u"file = 'codes.csv'");
            return kept ? version : throw std::logic_error("the record lacks the mapping");
        };
        writeFile(site.folder() / "mappings/codes.csv", "1,a\n");
        site.map(itemMapping("id", "{ name = 'id', type = 'text', key = true }", {}, "[list.c]\nfile = 'codes.csv'"));
        const std::string first = versionOn("20140609");
        QCOMPARE(versionOn("20140610"), first);
        site.edit("mappings/codes.csv", "a", "b");
        const std::string second = versionOn("20140611");
        site.edit("mappings/T01.toml", "'text'", "'varchar(9)'");
        QCOMPARE((std::set{first, second, versionOn("20140612")}).size(), 3U);
    }
};

ARCFERRY_TEST(CorrectionsTest);

} // namespace arcferry::test

#include "CorrectionsTest.moc"
