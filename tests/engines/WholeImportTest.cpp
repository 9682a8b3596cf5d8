#include "core/database/SqlDialect.h"
#include "tests/engines/Engines.h"

namespace arcferry::test {

namespace {

const std::string Owners = "CREATE TABLE owner (id varchar(20) PRIMARY KEY, v varchar(20));";

Lines scansIn(const TargetSite& target)
{
    return filesBelow(target.site.folder() / "store").filter(".jpg");
}

} // namespace

/// The jobs, through the command line, on every engine.
class WholeImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void aPacketGoesInOnceAndComesOutAgain()
    {
        const TargetSite target(currentEngine().make());
        TestPacket packet = TestPacket().addContribution("A", "9999999999999999.99").addLoan("B").addPages("A", 2);
        QCOMPARE(target.send(packet, {"--dry-run"}).counts, "read 2, added 2");
        QCOMPARE(target.count("contribution") + target.count("arcferry_ledger") + scansIn(target).size(), 1);

        const Answer first = target.send(packet);
        QCOMPARE(first.faults, Lines());
        QCOMPARE(target.query("SELECT gdh, xingming, zjhm, fse, czy FROM contribution"),
                 Lines{"A|张三|990101199003071237|9999999999999999.99|arcferry"});
        QCOMPARE(target.query("SELECT stored_path FROM scan_detail ORDER BY yh"), scansIn(target));
        QCOMPARE(scansIn(target).size(), 2);
        VERIFY_HAS(target.send(packet).text, "already-imported");
        const Answer again = target.send(TestPacket{"20140610"}.addLoan("B").addPages("A", 1, 3));
        QCOMPARE(again.counts, "read 1, unchanged 1");
        QCOMPARE(target.count("scan_detail"), 3);

        QCOMPARE(target.cli({"undo", first.run}).exitCode, 1);
        QCOMPARE(target.cli({"undo", again.run}).faults, Lines());
        QCOMPARE(target.cli({"undo", first.run}).faults, Lines());
        QCOMPARE(target.count("contribution") + target.count("scan_detail") + scansIn(target).size(), 0);
    }

    void sequencesDefaultsAndTriggersDoTheirWork()
    {
        const TargetSite target(currentEngine().make(), currentEngine().busyTable);
        target.map();
        const Answer first = target.send(numberedLines(3000, "x"));
        QCOMPARE(first.counts, "read 3000, added 3000");
        QCOMPARE(target.query("SELECT count(DISTINCT no) FROM item WHERE state = 'new' AND stamp = 'x'"),
                 Lines{"3000"});
        const std::string oneRow = "SELECT * FROM item WHERE id = '2500'";
        const QString before = target.query(oneRow).at(0);

        const std::string corrected = numberedLines(3001, "x", {{2500, "y"}});
        QCOMPARE(target.send(corrected, {}, "20140610").faults, Lines{"row-differs:T0120140610.txt:2500"});
        const Answer second = target.send(corrected, {"--supersede"}, "20140610");
        QCOMPARE(second.counts, "read 3001, added 1, replaced 1, unchanged 2999");
        QCOMPARE(target.query(oneRow), Lines{QString(before).replace("|x|new", "|y|new")});
        QCOMPARE(target.cli({"undo", second.run}).faults, Lines());
        QCOMPARE(target.query(oneRow), Lines{before});
        QCOMPARE(target.cli({"undo", first.run}).counts, "read 3000, removed 3000");
        QCOMPARE(target.count(), 0);
    }

    void aRowThatTheDatabaseRefusesIsTracedToItsLine_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<int>("lines");
        for (const int lines : {5, 5000}) {
            QTest::addRow("trigger, %d", lines) << "" << lines;
            QTest::addRow("check, %d", lines) << "CHECK (v <> 'forbidden')" << lines;
            QTest::addRow("foreign key, %d", lines) << "FOREIGN KEY (v) REFERENCES owner (id)" << lines;
        }
    }

    void aRowThatTheDatabaseRefusesIsTracedToItsLine()
    {
        QFETCH(QString, column);
        QFETCH(int, lines);
        const TargetSite target(currentEngine().make(),
                                column.isEmpty() ? currentEngine().busyTable
                                                 : Owners +
                                                       "INSERT INTO owner VALUES ('x', NULL); CREATE TABLE item "
                                                       "(id varchar(20) PRIMARY KEY, v varchar(20), " +
                                                       column.toStdString() + ")");
        target.map();
        const std::string text = numberedLines(lines, "x", {{2, "forbidden"}, {lines - 1, "forbidden"}});
        const Lines both{faultAt("row-rejected", 2), faultAt("row-rejected", lines - 1)};
        const Answer refused = target.send(text);
        QCOMPARE(refused.exitCode, 1);
        QCOMPARE(target.count(), 0);
        if (currentEngine().refusesAtCommit) {
            QCOMPARE(refused.faults.value(0), both.front());
            return;
        }
        QCOMPARE(refused.faults, both);
        QVERIFY(!column.isEmpty() || refused.text.contains("not this"));
        QCOMPARE(target.send(text, {"--dry-run"}).faults, both);
        QCOMPARE(target.send(text, {"--hold-bad"}).exitCode, 4);
        QCOMPARE(target.count(), lines - 2);
    }

    void aSecondUniqueKeyNeverDropsOrReplacesARow()
    {
        const TargetSite target(currentEngine().make(),
                                "CREATE TABLE item (id varchar(20) PRIMARY KEY, v varchar(20) UNIQUE);"
                                "INSERT INTO item VALUES ('old', 'taken')");
        target.map();
        QCOMPARE(target.send(numberedLines(400, "", {{300, "taken"}})).faults, Lines{faultAt("row-rejected", 300)});
        QCOMPARE(target.query("SELECT * FROM item"), Lines{"old|taken"});
    }

    void faultyDossiersAreHeldWithTheirScans()
    {
        const TargetSite target(currentEngine().make());
        const TestPacket packet =
            TestPacket().addContribution("A").addContribution("B", "five").addPages("A", 1).addPages("B", 1);
        QCOMPARE(target.send(packet).exitCode, 1);
        QCOMPARE(target.count("contribution") + scansIn(target).size(), 0);
        QCOMPARE(target.send(packet, {"--hold-bad"}).counts, "read 2, added 1, held 1");
        QCOMPARE(target.query("SELECT gdh FROM contribution UNION ALL SELECT gdh FROM scan_detail"), (Lines{"A", "A"}));
        QCOMPARE(scansIn(target).size(), 1);
    }

    void parentsGoInFirstAndComeOutLast()
    {
        const TargetSite target(currentEngine().make(), Owners + "CREATE TABLE item (id varchar(20), v varchar(20), "
                                                                 "FOREIGN KEY (v) REFERENCES owner (id))");
        target.map();
        target.map("owner", {"id", "v"}, "T02");
        const Answer both = target.send({.members = {{"T0120140609.txt", "1,p\n"}, {"T0220140609.txt", "p,x\n"}}});
        QCOMPARE(target.query("SELECT * FROM item, owner"), Lines{"1|p|p|x"});
        QCOMPARE(target.cli({"undo", both.run}).faults, Lines());
        QCOMPARE(target.count("owner"), 0);
    }

    void anUndoNeverReachesIntoOtherPeoplesRows()
    {
        for (const std::string action : {"", "ON DELETE CASCADE", "ON DELETE SET NULL"}) {
            const TargetSite target(currentEngine().make(), Owners +
                                                                "CREATE TABLE remark (v varchar(20), "
                                                                "FOREIGN KEY (v) REFERENCES owner (id) " +
                                                                action + ")");
            target.map("owner");
            const Answer import = target.send("p,1\nq,2\n");
            target.query("INSERT INTO remark VALUES ('q')");
            QCOMPARE(target.cli({"undo", import.run}).exitCode, 1);
            QCOMPARE(target.query("SELECT v FROM remark"), Lines{"q"});
            QCOMPARE(target.count("owner"), 2);
            target.query("DELETE FROM remark");
            QCOMPARE(target.cli({"undo", import.run}).exitCode, 0);
        }
    }

    void aDeferredKeyIsJudgedAtTheEnd()
    {
        if (!currentEngine().hasDeferredKeys) {
            QSKIP("The engine has no deferred constraints.");
        }
        const TargetSite target(currentEngine().make(), "CREATE TABLE item (id varchar(20) PRIMARY KEY, v varchar(20) "
                                                        "REFERENCES item (id) DEFERRABLE INITIALLY DEFERRED)");
        target.map();
        for (const QStringList& options : {QStringList{"--dry-run"}, QStringList()}) {
            const Answer refused = target.send("1,2\n2,nobody\n", options);
            QCOMPARE(refused.exitCode, 1);
            QCOMPARE(refused.faults.join(u' ').toLower(), "row-rejected:item:0");
        }
        QCOMPARE(target.count(), 0);
        QCOMPARE(target.send(numberedLines(3000, "3000")).counts, "read 3000, added 3000");
    }

    void aDryRunSeesItsOwnEarlierPackets()
    {
        const TargetSite target(currentEngine().make());
        TestPacket().addContribution("A").write(target.site.inbox());
        TestPacket{"20140610"}.addContribution("A").addContribution("B").write(target.site.inbox());
        QCOMPARE(target.cli({"import", "--dry-run"}).counts, "read 2, added 1, unchanged 1");
        QCOMPARE(target.count("contribution"), 0);
    }

    void oddNamesLoadUnchanged()
    {
        auto database = currentEngine().make();
        // No name in Oracle can hold a double quote.
        const std::string quoting = database->engine() == Engine::Oracle ? "a&b" : "a\"b";
        const TargetSite target(std::move(database),
                                R"(CREATE TABLE "Odd `Table" ("desc" varchar(9), "order" varchar(9), "level" varchar(9),
                                   "姓 名" varchar(9), "n" varchar(9), "c0%?\" varchar(9), )" +
                                    enclosed(quoting, '"') + " varchar(9))");
        target.map("Odd `Table", {"desc", "order", "level", "姓 名", "n", "c0%?\\", quoting});
        const std::string all = R"(SELECT * FROM "Odd `Table")";
        QCOMPARE(target.send("1,2,3,4,5,6,7\n2,2,3,4,5,6,7\n").faults, Lines());
        const Answer correction = target.send("1,2,3,x,5,y,z\n", {"--supersede"}, "20140610");
        QVERIFY(target.query(all).contains("1|2|3|x|5|y|z"));
        QCOMPARE(target.cli({"undo", correction.run}).faults, Lines());
        QVERIFY(target.query(all).contains("1|2|3|4|5|6|7"));
    }
};

ARCFERRY_TEST(WholeImportTest);

} // namespace arcferry::test

#include "WholeImportTest.moc"
