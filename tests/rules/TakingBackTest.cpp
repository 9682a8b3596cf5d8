#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

TestPacket firstDay()
{
    return TestPacket().addContribution("A").addLoan("B").addPages("A", 2);
}

} // namespace

class TakingBackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void restoresTablesAndStoreStepByStep()
    {
        const Trial site;
        TestPacket correction = TestPacket{"20140611"}.addContribution("A", "7").addPages("A", 1);
        correction.members["A/01-1.jpg"] = TestPacket::scan("sharper");
        std::vector<std::pair<Lines, JobResult>> steps;
        for (const TestPacket& packet :
             {firstDay(), TestPacket{"20140610"}.addLoan("B").addContribution("C").addPages("A", 1, 3), correction}) {
            const Lines before = site.archive();
            steps.emplace_back(before, site.send(packet, {.supersede = true}));
            QVERIFY(site.archive() != before);
        }
        for (; !steps.empty(); steps.pop_back()) {
            QCOMPARE(faultsOf(site.undo(steps.back().second)), Lines());
            QCOMPARE(site.archive(), steps.back().first);
        }
        QCOMPARE(filesBelow(site.folder() / "undone").filter(QStringLiteral(".jpg")).size(), 4);
        QCOMPARE(site.read("tarfilelist.txt"), "");
    }

    void restoresOldValuesToTheLetter()
    {
        const Trial site;
        site.execute({"CREATE TABLE item (id text, note text, n numeric(9,2), day date)",
                      "INSERT INTO item VALUES ('1', '', 0.1, '2014/6/9'), ('2', NULL, 'n/a', NULL), "
                      "('3', ' \"a\",' || char(13, 10), 1.005, 'soon')"});
        site.map(itemMapping("id,note,n,day",
                             "{ name = 'id', key = true }, { name = 'note' }, { name = 'n' }, { name = 'day' }"));
        const Lines before = site.archive();
        const JobResult result = site.sendItems("1,x,5,\n2,x,5,\n3,x,5,\n", {.supersede = true});
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 3, replaced 3");
        QCOMPARE(faultsOf(site.undo(result)), Lines());
        QCOMPARE(site.archive(), before);
    }

    void refusesWhileALaterRunDepends()
    {
        TestPacket otherPaper = TestPacket{"20140610"}.addPages("B", 1, 1, "02");
        for (const TestPacket& packet :
             {TestPacket{"20140610"}.addContribution("A"), TestPacket{"20140610"}.addContribution("A", "7"),
              TestPacket{"20140610"}.addPages("A", 1, 3), otherPaper}) {
            const Trial site;
            const JobResult first = site.send(firstDay());
            const JobResult later = site.send(packet, {.supersede = true});
            const Lines before = site.archive();
            const JobResult refused = site.undo(first);
            QCOMPARE(refused.exitCode(), 1);
            QVERIFY(!refused.runs.at(0).faults.empty());
            for (const Fault& fault : refused.runs.at(0).faults) {
                QCOMPARE(fault.name(), "later-run-depends");
                QCOMPARE(fault.details.at(0), later.runs.at(0).id);
            }
            QCOMPARE(site.archive(), before);
            QCOMPARE(site.undo(later).exitCode(), 0);
            QCOMPARE(site.undo(first).exitCode(), 0);
        }
    }

    void anUnrelatedLaterRunStays()
    {
        const Trial site;
        const JobResult first = site.send(firstDay());
        site.send(TestPacket{"20140610"}.addContribution("C").addPages("C", 1));
        QCOMPARE(faultsOf(site.undo(first)), Lines());
        QCOMPARE(site.query("SELECT gdh FROM contribution"), Lines{"C"});
        QCOMPARE(site.scans(), site.query("SELECT stored_path FROM scan_detail"));
        QCOMPARE(site.scans().size(), 1);
        QCOMPARE(site.undo(first).exitCode(), 2);
    }

    void refusesAfterHandEdits()
    {
        const std::pair<std::string, const char*> cases[]{
            {"UPDATE contribution SET fse = '1.00'", "row-edited"},
            {"DELETE FROM loan", "row-edited"},
            {"INSERT INTO scan_summary (gdh, ywlx, bm, mc, sl) VALUES ('B', 'L08', '09', 'x', 0)", "still-referred-to"},
            {"INSERT INTO remark SELECT id FROM loan", "row-rejected"}};
        for (const auto& [edit, code] : cases) {
            const Trial site;
            const JobResult first = site.send(firstDay());
            site.execute({"CREATE TABLE remark (loan integer REFERENCES loan ON DELETE CASCADE)", edit});
            const Lines before = site.archive();
            QCOMPARE(codesOf(site.undo(first)), Lines{code});
            QCOMPARE(site.archive(), before);
        }
    }

    void refusesToRemoveATwinThatWasAddedByHand()
    {
        const Trial site;
        site.execute({"CREATE TABLE item (id text)"});
        site.map(itemMapping("id", "{ name = 'id', key = true }"));
        const JobResult first = site.sendItems("1\n");
        site.execute({"INSERT INTO item VALUES ('1')"});
        QCOMPARE(codesOf(site.undo(first)), Lines{"row-rejected"});
        QCOMPARE(site.query("SELECT * FROM item"), (Lines{"1", "1"}));
    }

    void refusesToOrphanRowsThatACheckLetIn()
    {
        const Trial site;
        site.map(itemMapping("id", "{ name = 'id', type = 'text', key = true }", {},
                             "[[check]]\ncolumn = 'id'\nreference = 'loan.dkzh'"));
        const JobResult first = site.send(firstDay());
        site.sendItems("000417\n", {}, "20140610");
        QCOMPARE(faultsOf(site.undo(first)), Lines{"later-run-depends:0::000417"});
        site.execute({"DROP TABLE item"});
        QCOMPARE(faultsOf(site.undo(first)), Lines());
    }

    void removesRowsThatReferToEachOther()
    {
        const Trial site;
        site.execute({"CREATE TABLE item (id integer PRIMARY KEY, parent integer REFERENCES item)"});
        site.map(itemMapping("id,parent", "{ name = 'id', key = true }, { name = 'parent' }"));
        std::string text = "1,\n";
        for (int id = 2; id <= 2100; ++id) {
            text += std::to_string(id) + "," + std::to_string(id - 1) + "\n";
        }
        QCOMPARE(faultsOf(site.undo(site.sendItems(text))), Lines());
        QCOMPARE(site.query("SELECT * FROM item"), Lines());
    }

    void setsTheHeldPartAside()
    {
        const Trial site;
        const JobResult held =
            site.send(TestPacket().addContribution("A").addContribution("B", "x"), {.holdBad = true});
        QCOMPARE(faultsOf(site.undo(held)), Lines());
        QCOMPARE(filesBelow(site.folder() / "held"), Lines());
        QCOMPARE(filesBelow(site.folder() / "set-aside").size(), 1);
    }

    void hidesNoRefusalOfAPacketByTheSameName()
    {
        const Trial site;
        TestPacket().addContribution("A").write(site.inbox());
        const JobResult first = site.import();
        TestPacket().addContribution("B", "x").write(site.inbox());
        QCOMPARE(site.import().exitCode(), 1);
        QCOMPARE(faultsOf(site.undo(first)), Lines());
        QCOMPARE(site.cli({"status", "--json"}).json()["today"].toString(), "needs-attention");
    }

    void aDryRunChangesNothing()
    {
        const Trial site;
        const JobResult first = site.send(firstDay());
        const Lines before = site.bytes();
        QCOMPARE(countsSummary(site.undo(first, true).runs.at(0).rows()), "read 2, removed 2");
        QCOMPARE(site.bytes(), before);
    }

    void aWrongMappingIsCuredFromTheKeptPacket()
    {
        const Trial site;
        site.edit("mappings/D02.toml", "name = \"fse\",", "name = \"fse\", rule = 'fse * 100',");
        firstDay().write(site.inbox());
        const QString run = toQString(site.import().runs.at(0).id);
        site.edit("mappings/D02.toml", "fse * 100", "fse");
        const QString kept = toQString((site.folder() / "done").string()) + u'/' + run + "/SY0120140609.zip";
        QCOMPARE(site.cli({"import", kept}).exitCode, 0);
        QCOMPARE(site.query("SELECT fse FROM contribution"), Lines{"10000.00"});
        QCOMPARE(site.cli({"undo", run}).exitCode, 0);
        QCOMPARE(site.cli({"import", kept}).exitCode, 0);
        QCOMPARE(site.query("SELECT fse FROM contribution"), Lines{"100.00"});
        QCOMPARE(site.scans(), site.query("SELECT stored_path FROM scan_detail"));
        QCOMPARE(site.scans().size(), 2);
        QVERIFY(QFile::exists(kept));
    }
};

ARCFERRY_TEST(TakingBackTest);

} // namespace arcferry::test

#include "TakingBackTest.moc"
