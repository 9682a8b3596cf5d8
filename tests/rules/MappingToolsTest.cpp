#include "tests/rules/Trial.h"

#include <QJsonArray>

namespace arcferry::test {

class MappingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProposedMappingLoadsItsSample()
    {
        for (const std::string sample : {"日报\nNote;AMOUNT;code\nx;1.5;007\n", "007;1.5\n"}) {
            const Trial site;
            site.execute({"CREATE TABLE item (id integer PRIMARY KEY, code text UNIQUE, amount numeric(9,2), "
                          "state text DEFAULT 'new')"});
            const Path file = site.scratch() / "T0120140101.txt";
            writeFile(file, sample);
            const CliResult proposal = site.cli({"propose", toQString(file.string()), "item", "--separator", ";"});
            QCOMPARE(proposal.exitCode, 0);
            site.map(proposal.output.toStdString());
            QCOMPARE(site.cli({"check-mappings"}).exitCode, 0);
            QCOMPARE(faultsOf(site.sendItems(sample)), Lines());
            QCOMPARE(site.query("SELECT * FROM item"), Lines{"1|007|1.5|new"});
        }
    }

    void aMistakeIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* column, const char* rest, int line, const char* words) {
            QTest::newRow(words) << column << rest << line << words;
        };
        add("{ name = 'n', rule = 'ROUND(a * rate, 2)' }", "", 9, "ROUND(a * ▶rate, 2)");
        add("{ name = 'n', rule = 'TO_DATE(a)' }", "", 9, "This is a date, where a number is needed");
        add("{ name = 'n', rule = 'SUM(a) + a' }", "", 9, "a field must stand inside");
        add("{ name = 'n', rule = 'SCAN_SIZE' }", "", 9, "Nothing is named SCAN_SIZE");
        add("{ name = 'n', rule = 'LINE', key = true }", "", 9, "differs from run to run");
        add("{ name = 'n', rule = 'a + LINE' }", "", 9, "a correction to the field would go unnoticed");
        add("{ name = 'n', rule = 'a', type = 'varchar(9)' }", "", 9, "would change its values");
        add("{ name = 'n', rule = 'a', type = 'money' }", "", 9, "money is no type");
        add("{ name = 'n', rules = 'a' }", "", 9, "rules is no setting");
        add("{ name = 'n' }", "", 9, "no field has its name");
        add("{ name = 'a' }", "", 9, "has no column a");
        add("", "[[check]]\ncolumn = 'id'\nrange = '1-5'", 12, "1-5 is no range");
        add("", "[[check]]\ncolumn = 'id'\nlength = 18", 12, "must be text in quotes");
        add("", "[[check]]\ncolumn = 'id'\nnot_null = 'no'", 12, "must be true or false");
        add("", "[[check]]\ncolumn = 'id'\nlist = 'banks'", 12, "no code list banks");
        add("", "[[check]]\ncolumn = 'id'\nreference = 'nowhere.id'", 12, "no table nowhere");
        add("", "[[check]]\nexpression = 'id ='", 11, "id =▶");
        add("", "[list.banks]\nfile = 'banks.csv'", 11, "There is no file");
    }

    void aMistakeIsNamedWithItsLine()
    {
        QFETCH(QString, column);
        QFETCH(QString, rest);
        QFETCH(int, line);
        QFETCH(QString, words);
        const Trial site;
        site.execute({"CREATE TABLE item (id text, n integer)"});
        writeFile(site.folder() / "mappings/T01.toml",
                  itemMapping("id,a", "{ name = 'id', key = true },\n" + column.toStdString(), {}, rest.toStdString()));
        const CliResult checked = site.cli({"check-mappings", "--json"});
        const QJsonObject fault = checked.json()["faults"].toArray().at(0).toObject();
        QCOMPARE(checked.exitCode, 2);
        QVERIFY(fault["file"].toString().endsWith(u"T01.toml"));
        QVERIFY2(fault["message"].toString().contains(words), qUtf8Printable(checked.output));
        QCOMPARE(fault["line"].toInt(), line);
        QCOMPARE(site.sendItems("1,2\n").exitCode(), 2);
    }
};

ARCFERRY_TEST(MappingToolsTest);

} // namespace arcferry::test

#include "MappingToolsTest.moc"
