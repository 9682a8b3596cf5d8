#include "tests/engines/Engines.h"

namespace arcferry::test {

namespace {

std::string itemsOf(const std::string& type)
{
    return "CREATE TABLE item (id integer PRIMARY KEY, v " + type + ")";
}

} // namespace

/// Values that loaders are known to spoil, on every engine.
class ExactValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void textKeepsItsBytes()
    {
        const Lines values{
            "张三",         "刘䶮",   "𠮷田", "D:\\new\\t1.jpg", "\\N",  "\\.",       "Flat 2\nEast Rd", " a\tb ",
            "O'Neil \"x\"", "000417", "NULL", "{a,b}",           "%s ?", "ends in \\"};
        const TargetSite target(currentEngine().make(), itemsOf("varchar(40)"));
        target.map();
        const auto textOf = [](const Lines& column) {
            QString text;
            for (int id = 0; QString value : column) {
                text += QString::number(++id) + ",\"" + value.replace("\"", "\"\"") + "\"\n";
            }
            return text.toStdString();
        };
        QCOMPARE(target.send(textOf(values)).faults, Lines());
        QCOMPARE(target.query("SELECT v FROM item ORDER BY id"), values);
        QCOMPARE(target.send(textOf(values), {}, "20140610").counts, "read 14, unchanged 14");
        const Lines reversed(values.rbegin(), values.rend());
        QCOMPARE(target.send(textOf(reversed), {"--supersede"}, "20140611").counts, "read 14, replaced 14");
        QCOMPARE(target.query("SELECT v FROM item ORDER BY id"), reversed);
    }

    void emptyTextNullAndTheWordStayApart()
    {
        const TargetSite target(currentEngine().make(), itemsOf("varchar(9)"));
        target.map();
        const std::string text = numberedLines(2052, "\"\"", {{2001, ""}, {2002, "\"NULL\""}, {2052, ""}});
        QCOMPARE(target.send(text).faults, Lines());
        QCOMPARE(target.count("item WHERE v IS NULL"), currentEngine().emptyIsNull ? 2051 : 2);
        QCOMPARE(target.query("SELECT id FROM item WHERE v = 'NULL'"), Lines{"2002"});
        QCOMPARE(target.send(text, {}, "20140610").counts, "read 2052, unchanged 2052");
    }

    void whatDoesNotFitIsRefusedWithItsLine()
    {
        const TargetSite target(currentEngine().make(), "CREATE TABLE item (id integer PRIMARY KEY, "
                                                        "v varchar(120), amount numeric(18,2), born date)");
        target.map("item", {"id", "v", "amount", "born"});
        const std::string good =
            "1,\"Flat 2\nEast Rd\",12.340,1988-07-01\n2," + std::string(120, 'x') + ",5,0007-03-09\n";
        const Answer refused = target.send(good + "3,AB" + '\0' + "CD,,\n4,,five,\n5,,12.345,\n6," +
                                           std::string(121, 'x') + ",,\n7,,,0000-00-00\n8,,,2014-02-30\n9,a,b,7,\n");
        QCOMPARE(refused.faults.size(), 7);
        for (const QString& fault :
             {faultAt("nul-byte", 4), faultAt("bad-number", 5), faultAt("too-many-decimals", 6), faultAt("too-long", 7),
              faultAt("bad-date", 8), faultAt("bad-date", 9), faultAt("field-count", 10)}) {
            VERIFY_HAS(refused.faults.join(u' '), fault);
        }
        QCOMPARE(target.count(), 0);

        const TestPacket packet{.members = {{"T0120140609.txt", good}}};
        QCOMPARE(target.send(packet, {}, {"TZ=Asia/Shanghai"}).faults, Lines());
        QCOMPARE(target.count("item WHERE amount = 12.34"), 1);
        const Lines days = target.query("SELECT born FROM item ORDER BY id");
        QCOMPARE(days.value(0).left(10) + " " + days.value(1).left(10), "1988-07-01 0007-03-09");
        QCOMPARE(target.send(good, {}, "20140610").counts, "read 2, unchanged 2");
    }

    void aWideAmountReadsBackTheSameOrIsRefused()
    {
        const TargetSite target(currentEngine().make(), itemsOf("numeric(18,2)"));
        target.map();
        const Lines faults = target.send("1,9999999999999999.99\n").faults;
        QCOMPARE(faults + target.query("SELECT v FROM item"),
                 Lines{target.database->engine() == Engine::Sqlite ? faultAt("number-too-large", 1)
                                                                   : "9999999999999999.99"});
    }

    void nullAndShiftedTextAreChanges()
    {
        const TargetSite target(currentEngine().make(), itemsOf("varchar(9), w varchar(9)"));
        target.map("item", {"id", "v", "w"});
        target.send("1,,x\n2,ab,c\n3,a,x\n");
        QCOMPARE(target.send("1,\"\",x\n2,a,bc\n3,A,x\n", {"--supersede"}, "20140610").counts,
                 currentEngine().emptyIsNull ? "read 3, replaced 2, unchanged 1" : "read 3, replaced 3");
    }
};

ARCFERRY_TEST(ExactValuesTest);

} // namespace arcferry::test

#include "ExactValuesTest.moc"
