#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

const std::string Fields = "code,holder,amount,opened";
const std::string Columns = "{ name = 'code', type = 'varchar(18)', key = true },"
                            "{ name = 'holder', label = '姓名', type = 'varchar(12)' },"
                            "{ name = 'amount', label = '金额', type = 'numeric(18,2)' },"
                            "{ name = 'opened', type = 'date' }";
const Lines Clean{"01|张三|0.50|2014-01-01", "02|NULL|-12.00|1981-12-03"};

/// The rows that a file gives, or else its faults.
Lines loaded(const std::string& text, const std::string& source = {}, const SetupOptions& options = {})
{
    const Trial site(options);
    site.map(itemMapping(Fields, Columns, source));
    const JobResult result = site.sendItems(text);
    return faultsOf(result) + site.query("SELECT * FROM item");
}

} // namespace

class TextInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadsAsACleanFile_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("source");
        const QString one = "01,张三,.5,2014/1/1\n";
        const QString two = "02,,-12,1981年12月3日\n";
        const QString padded = "01  ,张三      ,        .5,01-1月 -14     \r\n";
        const QString blanks = "02  ,          ,       -12,03-12月-81     \r\n";
        const QString heading = "CODE,HOLDER    ,    AMOUNT,OPENED\r\n----,----------,----------,----------\r\n";
        const QString fixed = "CO HOLDER     AMOUNT OPENED\n-- ------ ---------- ----------\n";
        const auto add = [](const char* name, const QString& text, const QString& source = {}) {
            QTest::newRow(name) << text << source;
        };
        add("by position", one + two);
        add("header in another order", "Amount,opened,CODE,holder\n.5,20140101,01,张三\n-12,1981.12.3,02,\n");
        add("header of labels", "code,姓名,金额,opened\n" + one + two);
        add("title and empty rows", "日报,,,\n,,,\ncode,holder,amount,opened\n" + one + ",,,\n\n" + two);
        add("empty last column", "code,holder,amount,opened,\n01,张三,.5,20140101,\n02,,-12,19811203,\n");
        add("semicolons", QString(one + two).replace(u',', u';'), "separator = ';'");
        add("spool", "\r\n" + heading + padded + "\r\n\f" + heading + blanks + "\r\n2 rows selected.\r\n\r\n");
        add("Chinese footer", padded + blanks + "\n已选择 2 行。\n");
        add("two results", padded + "已选择1行。\n未选定行\nno rows selected\n" + blanks + "1 row selected.\n");
        add("cut headings", "CO,HOL,AM,OPENED\n--,---,--,------\n" + one + two);
        add("all headings cut", "CO,姓,AM,OP\n" + one + two, "header = 'always'");
        add("prompts", "SQL> select code, holder\n  2  from item\n  3  /\n" + padded + blanks + "SQL> spool off\n");
        add("a quote in a prompt", "SQL> set colsep \",\"\nSQL> select * from item;\n" + padded + blanks);
        add("a quote in a prompt's second line", "SQL> select\n  2  code||'\",\"'||holder from item;\n" + one + two);
        add("session notes",
            "会话已更改。\nSession altered.\n" + one + two + "已用时间:  00: 00: 00.01\nElapsed: 00:00:00.01\n");
        add("fixed columns",
            "\n" + fixed + "01 张三           .5 01-1月 -14\n\n" + fixed + "02\t\t -12 03-DEC-81\n\n2 rows selected.\n",
            "fixed_columns = true");
    }

    void loadsAsACleanFile()
    {
        QFETCH(QString, text);
        QFETCH(QString, source);
        QCOMPARE(loaded(text.toStdString(), source.toStdString()), Clean);
    }

    void isRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("source");
        const auto add = [](const QString& text, const QString& fault, const QString& source = {}) {
            QTest::newRow(qUtf8Printable(fault)) << text << fault << source;
        };
        add("1,,5,\n2,,five,\n3,,7,\n", "bad-number:2:amount:five");
        add("1,\"a\nb\",5,\n2,,12.345,\n", "too-many-decimals:3:amount:12.345");
        add("1,,10000000000000000,\n", "number-too-large:1:amount:10000000000000000");
        add("1,一二三四五六七八九十一二三,,\n", "too-long:1:holder:一二三四五六七八九十一二三");
        add("1,,,06/09/2014\n", "ambiguous-date:1:opened:06/09/2014");
        add("1,,,2014-06-09 08:00\n", "time-in-date:1:opened:2014-06-09 08:00");
        add("1,Flat 2, East,5,\n", "field-count:1::1,Flat 2, East,5,");
        add("1,a,5\n", "field-count:1::1,a,5");
        add("title\n1,a,5,\n", "field-count:1::title");
        add("1.2346E+17,,,\n", "lost-digits:1:code:1.2346E+17");
        add("1,,1.2346E+11,\n", "lost-digits:1:amount:1.2346E+11");
        add("##########,,,\n", "lost-digits:1:code:##########");
        add("1,,,\nORA-01555: snapshot too old\n", "error-text:2::ORA-01555: snapshot too old");
        add("1,ORA-00942: x,,\n", "error-text:1::1,ORA-00942: x,,");
        add("1,,,\n\n3 rows selected.\n", "row-count:3::3");
        add("code,holder,amount,opened,bank\n1,,,,x\n", "new-column:1:5:bank");
        add("code,holder,opened\n1,,\n", "missing-column:1:amount:amount");
        add("code,holder,amount,opened,\n1,,,,x\n", "field-count:2::1,,,,x");
        add("1,a,5,\n", "no-header:1::1,a,5,", "header = 'always'");
        add("code,holder,5,\n2,,x,\n", "bad-number:2:amount:x", "header = 'never'");
        add("CO HOLDER AMOUNT OPENED\n-- ------ ------ ------\n123456789 1\n", "field-count:3::123456789 1",
            "fixed_columns = true");
    }

    void isRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        QFETCH(QString, source);
        QCOMPARE(loaded(text.toStdString(), source.toStdString()), Lines{fault});
    }

    void aFirstRowWithOneValueIsNoTitle()
    {
        QCOMPARE(loaded("1,,,\n1 row selected.\n2,a,,\n"), (Lines{"1|NULL|NULL|NULL", "2|a|NULL|NULL"}));
    }

    void rareCharactersArriveInEachEncoding()
    {
        for (const char* encoding : {"UTF-8", "GB18030"}) {
            QCOMPARE(loaded(encoded("1,刘䶮𠮷田€,,\r\n", encoding), {}, {.encoding = encoding}),
                     Lines{"1|刘䶮𠮷田€|NULL|NULL"});
        }
    }

    void bytesThatDoNotFitAreNamed()
    {
        QCOMPARE(loaded("1,a,,\n2,\xD5\xC5,,\n"), Lines{"bad-encoding:2:holder:\\xD5\\xC5"});
        QVERIFY(loaded(std::string("1,AB") + '\0' + "CD,,\n").join(u' ').startsWith(u"nul-byte:1:holder"));
    }

    void emptyTextNullAndTheWordStayApartAcrossBatches()
    {
        const Trial site;
        site.map(itemMapping(Fields, Columns));
        std::string text;
        for (int row = 0; row < 2100; ++row) {
            text += std::to_string(row) + ",\"\",,\n";
        }
        QCOMPARE(faultsOf(site.sendItems(text + "a,,,\nb,\"NULL\",9999999999999999.99,\n")), Lines());
        QCOMPARE(site.query("SELECT quote(holder), count(*), max(amount) FROM item GROUP BY holder"),
                 (Lines{"NULL|1|NULL", "''|2100|NULL", "'NULL'|1|9999999999999999.99"}));
    }

    void aDateIgnoresTheTimeZone()
    {
        const Trial site;
        site.map(itemMapping(Fields, Columns));
        TestPacket{.members = {{"T0120140609.txt", "1,,,1988-07-01\n2,,,1988-04-17\n"}}}.write(site.inbox());
        QCOMPARE(site.cli({"import"}, {"TZ=Asia/Shanghai"}).exitCode, 0);
        QCOMPARE(site.query("SELECT opened FROM item"), (Lines{"1988-07-01", "1988-04-17"}));
    }
};

ARCFERRY_TEST(TextInputTest);

} // namespace arcferry::test

#include "TextInputTest.moc"
