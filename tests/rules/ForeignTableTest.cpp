#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

const std::string Plain = itemMapping("id,v", "{ name = 'id', key = true }, { name = 'v' }");

/// Enough rows for inserts of many rows at a time. All hold 1, but for one.
std::string manyRows(int oddLine, const std::string& odd)
{
    std::string text;
    for (int line = 1; line <= 300; ++line) {
        text += std::to_string(line) + "," + (line == oddLine ? odd : "1") + "\n";
    }
    return text;
}

} // namespace

class ForeignTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void defaultsAndTriggersFillWhatIsNotMapped()
    {
        const Trial site;
        site.execute({"CREATE TABLE item (no integer PRIMARY KEY, ID text, V text, state text NOT NULL DEFAULT 'new', "
                      "stamp text)",
                      "CREATE TRIGGER fill AFTER INSERT ON item BEGIN UPDATE item SET stamp = 'no ' || no "
                      "WHERE no = new.no; END"});
        site.map(Plain);
        const JobResult result = site.sendItems(manyRows(0, ""));
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 300, added 300");
        QCOMPARE(site.query("SELECT * FROM item WHERE no = 200"), Lines{"200|200|1|new|no 200"});
        QCOMPARE(faultsOf(site.undo(result)), Lines());
        QCOMPARE(site.query("SELECT * FROM item"), Lines());
    }

    void theTablesOwnRefusalNamesTheLine_data()
    {
        QTest::addColumn<QString>("declaration");
        QTest::addColumn<QString>("trigger");
        QTest::newRow("check") << "v integer CHECK (v < 9)" << "";
        QTest::newRow("foreign key") << "v integer REFERENCES parent" << "";
        QTest::newRow("abort") << "v integer" << "RAISE(ABORT, 'no')";
        QTest::newRow("fail") << "v integer" << "RAISE(FAIL, 'no')";
    }

    void theTablesOwnRefusalNamesTheLine()
    {
        QFETCH(QString, declaration);
        QFETCH(QString, trigger);
        const Trial site;
        site.execute({"CREATE TABLE parent (id integer PRIMARY KEY)", "INSERT INTO parent VALUES (1)",
                      "CREATE TABLE item (id text UNIQUE, " + declaration.toStdString() + ")"});
        if (!trigger.isEmpty()) {
            site.execute({"CREATE TRIGGER guard BEFORE INSERT ON item WHEN new.v = 9 BEGIN SELECT " +
                          trigger.toStdString() + "; END"});
        }
        site.map(Plain);
        QCOMPARE(faultsOf(site.sendItems(manyRows(70, "9"))), Lines{"row-rejected:70::70"});
        QCOMPARE(site.query("SELECT count(*) FROM item"), Lines{"0"});
    }

    void aTableThatDropsOrReplacesRowsRefusesThePacket()
    {
        for (const std::string action : {"IGNORE", "ROLLBACK, 'no'"}) {
            const Trial site;
            site.execute(
                {"CREATE TABLE item (id text, v integer)",
                 "CREATE TRIGGER guard BEFORE INSERT ON item WHEN new.v = 9 BEGIN SELECT RAISE(" + action + "); END"});
            site.map(Plain);
            QCOMPARE(codesOf(site.sendItems(manyRows(70, "9"), {.dryRun = true})), Lines{"row-rejected"});
            QCOMPARE(codesOf(site.sendItems(manyRows(70, "9"))), Lines{"row-rejected"});
            QCOMPARE(site.query("SELECT count(*) FROM item"), Lines{"0"});
        }
        const Trial site;
        site.execute({"CREATE TABLE item (id text, v integer UNIQUE ON CONFLICT REPLACE)",
                      "INSERT INTO item VALUES ('old', 9)"});
        site.map(Plain);
        QCOMPARE(faultsOf(site.sendItems("new,9\n")), Lines{"row-rejected:1::new"});
        QCOMPARE(site.query("SELECT * FROM item"), Lines{"old|9"});
    }

    void aDeferredForeignKeyRefusesThePacket()
    {
        const Trial site;
        site.execute({"CREATE TABLE parent (id integer PRIMARY KEY)",
                      "CREATE TABLE item (id text, v integer REFERENCES parent DEFERRABLE INITIALLY DEFERRED)"});
        site.map(Plain);
        QCOMPARE(faultsOf(site.sendItems("1,9\n", {.dryRun = true})), Lines{"row-rejected:0::→ parent"});
        QCOMPARE(site.sendItems("1,9\n").exitCode(), 1);
        QCOMPARE(site.query("SELECT count(*) FROM item"), Lines{"0"});
    }

    void parentsGoInFirstAndComeOutLast()
    {
        const Trial site;
        site.execute({"CREATE TABLE owner (id text PRIMARY KEY, v text)",
                      "CREATE TABLE item (id text, v text REFERENCES owner)"});
        site.map(Plain);
        site.map(toQString(Plain).replace("T01", "T02").replace("'item'", "'owner'").toStdString(), "T02");
        const JobResult result = site.send({.members = {{"T0120140609.txt", "1,p\n"}, {"T0220140609.txt", "p,x\n"}}});
        QCOMPARE(site.query("SELECT * FROM item, owner"), Lines{"1|p|p|x"});
        QCOMPARE(faultsOf(site.undo(result)), Lines());
        QCOMPARE(site.query("SELECT * FROM owner"), Lines());
    }

    void aValueReadsBackTheSameOrIsRefused_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("expected");
        const std::array<const char*, 3> cases[]{{"numeric(18,2)", "9999999999999999.99", "number-too-large"},
                                                 {"numeric(18,2)", "9999999999999.99", "9999999999999.99"},
                                                 {"numeric(18,2)", "12.340", "12.34"},
                                                 {"numeric(18,2)", "12.345", "too-many-decimals"},
                                                 {"numeric(18)", "990101199003071237", "990101199003071237"},
                                                 {"real", "990101199003071237", "number-too-large"},
                                                 {"double precision", "0.1", "0.1"},
                                                 {"integer", "99010119900307123700", "number-too-large"},
                                                 {"integer", "1.5", "too-many-decimals"},
                                                 {"varchar2(6 byte)", "张三a", "too-long"},
                                                 {"varchar(3)", "张三a", "张三a"},
                                                 {"", "000417", "000417"},
                                                 {"datetime", "2014/6/9", "2014-06-09 00:00:00"}};
        for (const auto& [type, sent, expected] : cases) {
            QTest::addRow("%s %s", type, sent) << type << sent << expected;
        }
    }

    void aValueReadsBackTheSameOrIsRefused()
    {
        QFETCH(QString, type);
        QFETCH(QString, sent);
        QFETCH(QString, expected);
        const Trial site;
        // SQLite's grammar has no unit in a length, but takes any type in quotes.
        site.execute(
            {"CREATE TABLE item (id text, v " + (type.isEmpty() ? type : u'"' + type + u'"').toStdString() + ")"});
        site.map(Plain);
        const Lines codes = codesOf(site.sendItems("1," + sent.toStdString()));
        QCOMPARE(codes + site.query("SELECT v FROM item"), Lines{expected});
        QCOMPARE(codesOf(site.sendItems("1," + sent.toStdString(), {}, "20140610")), codes);
    }

    void oddNamesLoadUnchanged()
    {
        const Trial site;
        site.execute({"CREATE TABLE item ([desc] text, [order] text, level text, [a\"b] text, [姓 名] text)"});
        site.map(itemMapping("desc,order,level,a\"b,姓 名",
                             "{ name = 'desc', key = true }, { name = 'order' }, { name = 'a\"b' }, { name = '姓 名' },"
                             "{ name = 'level', rule = 'level || \"a\"\"b\"' }"));
        QCOMPARE(faultsOf(site.sendItems("desc,order,level,\"a\"\"b\",姓 名\n1,2,3,4,5\n")), Lines());
        const JobResult correction = site.sendItems("1,2,3,x,5\n", {.supersede = true}, "20140610");
        QCOMPARE(site.query("SELECT * FROM item"), Lines{"1|2|3x|x|5"});
        QCOMPARE(faultsOf(site.undo(correction)), Lines());
        QCOMPARE(site.query("SELECT * FROM item"), Lines{"1|2|34|4|5"});
    }

    void withoutAUniqueIndexARowStillGoesInOnce()
    {
        const Trial site;
        site.execute({"CREATE TABLE item (id integer, v date)",
                      "INSERT INTO item VALUES (1, '2014-06-09 00:00:00'), (2, NULL), (2, NULL)"});
        site.map(Plain);
        QCOMPARE(countsSummary(site.sendItems("01,20140609\n2,\n3,\n").runs.at(0).rows()),
                 "read 3, added 1, unchanged 2");
        QCOMPARE(site.sendItems("2,20140609\n", {.supersede = true}, "20140610").exitCode(), 1);
        QCOMPARE(site.query("SELECT count(*), count(v) FROM item"), Lines{"4|1"});
    }

    void withoutADigestColumnPagesAreComparedWithTheStore()
    {
        const Trial site;
        site.execute({"ALTER TABLE scan_detail DROP sha256"});
        site.edit("mappings/ScanFiles.toml", "{ name = \"sha256\"", "# { name = \"sha256\"");
        site.edit("mappings/ScanFiles.toml", "\"SCAN_PATH\"",
                  "\"'D:\\\\scans\\\\' || REPLACE(SCAN_PATH, '/', '\\\\')\"");
        TestPacket().addContribution("A").addPages("A", 1).write(site.inbox());
        TestPacket{"20140610"}.addPages("A", 2).write(site.inbox());
        for (const bool dryRun : {true, false}) {
            QCOMPARE(countsSummary(site.import({.dryRun = dryRun}).runs.at(1).scans()), "read 2, added 1, unchanged 1");
        }
        TestPacket rescan = TestPacket{"20140611"}.addPages("A", 1);
        rescan.members["A/01-1.jpg"] = TestPacket::scan("sharper");
        QCOMPARE(codesOf(site.send(rescan)), Lines{"scan-differs"});
    }
};

ARCFERRY_TEST(ForeignTableTest);

} // namespace arcferry::test

#include "ForeignTableTest.moc"
