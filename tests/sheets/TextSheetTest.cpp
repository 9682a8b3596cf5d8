#include "tests/rules/Property.h"
#include "tests/sheets/Sheets.h"

#include <QStringEncoder>

namespace arcferry::test {

using namespace std::string_literals;

namespace {

std::string encoded(const QString& text, QStringConverter::Encoding encoding)
{
    return QByteArray(QStringEncoder(encoding)(text)).toStdString();
}

/// What one value in the second column becomes, or the name of its fault.
QString valueRead(const std::string& value, char separator, const SheetOptions& options, const char* kinds)
{
    const QString last =
        readCsv("a"s + separator + "b\nx" + separator + '"' + value + '"', options, kinds).section(u'\n', -1);
    return last.startsWith("x|") ? last.mid(2) : last.section(u'@', 0, 0);
}

} // namespace

class TextSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileAsPeopleSaveItGivesTheCleanResult_data()
    {
        QTest::addColumn<std::string>("text");
        const QString clean = "id,姓名\n1,张三\n2,𠮷田\n";
        const std::map<std::string, std::string> files{
            {"clean", clean.toStdString()},
            {"byte order mark", "\xEF\xBB\xBF" + clean.toStdString()},
            {"UTF-16 LE", encoded(u'\xFEFF' + clean, QStringConverter::Utf16LE)},
            {"UTF-16 BE", encoded(u'\xFEFF' + clean, QStringConverter::Utf16BE)},
            {"mixed line ends, none at the end", "id,姓名\r\n1,张三\r2,𠮷田"},
            {"semicolons", "id;姓名\n1;张三\n2;𠮷田\n"},
            {"tabs", "id\t姓名\n1\t张三\n2\t𠮷田\n"},
            {"bars", "id|姓名\n1|张三\n2|𠮷田\n"},
            {"declared separator", "sep=:\r\nid:姓名\n1:张三\n2:𠮷田\n"},
            {"all quoted", "\"id\",\"姓名\"\n\"1\",\"张三\"\n\"\",\"\"\n\"2\",\"𠮷田\"\n"},
            {"empty rows", "\n,\nid,姓名\n\n1,张三\n,\n  \n2,𠮷田\n,\n"},
            {"titles", "缴存登记表\nSaved on Monday,\n\nid,姓名\n1,张三\n2,𠮷田\n"},
            {"title with another separator", "Register; 2014\nid,姓名\n1,张三\n2,𠮷田\n"},
            {"trailing empty columns", "id,姓名,,\n1,张三,,\n2,𠮷田\n"},
            {"separator after each row", "id,姓名\n1,张三,\n2,𠮷田,\n"},
            {"leading empty column", ",id,姓名\n,1,张三\n,2,𠮷田\n"},
            {"spaces around headings", " id ,　姓名\n1,张三\n2,𠮷田\n"},
            {"blank after each separator", "id, 姓名\n1, 张三\n2, \"𠮷田\"\n"},
            {"two files end to end", "id,姓名\n1,张三\n\xEF\xBB\xBFid,姓名\n2,𠮷田\n"},
            {"text formulas", "id,姓名\n=\"1\",张三\n\"=\"\"2\"\"\",𠮷田\n"}};
        for (const auto& [name, text] : files) {
            QTest::newRow(name.c_str()) << text;
        }
    }

    void aFileAsPeopleSaveItGivesTheCleanResult()
    {
        QFETCH(std::string, text);
        QCOMPARE(readCsv(text), "id|姓名\n1|张三\n2|𠮷田");
        QCOMPARE(readCsv(text, {.expectedNames = {"ID", "姓名", "other"}}), "id|姓名\n1|张三\n2|𠮷田");
    }

    void textStaysAsItIs()
    {
        QCOMPARE(readCsv("a,b,c\n1,\"Flat 2\nEast Rd\",9\n2,D:\\new\\t1.jpg, x \n3,=1+1,\"1,234\"\n4\n"),
                 "a|b|c\n1|Flat 2\nEast Rd|9\n2|D:\\new\\t1.jpg| x \n3|=1+1|1,234\nfield-count@6");
        QCOMPARE(readCsv("a,b\n1,\"\"\n2,\n"), "a|b\n1|\n2|NULL");
        QCOMPARE(readCsv("a\n\"\"\na\n"), "a\n\na");
        QCOMPARE(readCsv("a,b,c\nx,\"\", \n", {}, "tnd"), "a|b|c\nx|NULL|NULL");
    }

    void aBrokenLineIsNeverShifted()
    {
        QCOMPARE(readCsv("id,at,note\n1,Flat 2,East Rd,\n2,West Rd,\n3,\"x\"y,z\n"),
                 "id|at|note\n2|West Rd|NULL\nfield-count@2\nbad-quoting@4");
        QCOMPARE(readCsv("name\nLi\nWang, Wu\nZhao\n"), "unclear-header@2");
        QCOMPARE(readCsv("name\nLi\nWang, Wu\nZhao\n", {.expectedNames = {"name"}}), "name\nLi\nZhao\nfield-count@3");
    }

    void theEncodingIsNeverGuessed()
    {
        const ScratchFile file("gb.csv", "id,name\n1,\xD5\xC5\xC8\xFD\n");
        QCOMPARE(readTable(file.path()), "other-encoding@2");
        QVERIFY(firstFault(file.path()).contains("--encoding"));
        QCOMPARE(readTable(file.path(), {.encoding = "GB18030"}), "id|name\n1|张三");
        const std::string unmarked = encoded("id,name\n1,x\n", QStringConverter::Utf16LE);
        QCOMPARE(readCsv(unmarked), "other-encoding@1");
        QCOMPARE(readCsv(unmarked, {.encoding = "UTF-16LE"}), "id|name\n1|x");
        const std::string late = "a,b\n" + QByteArray("1,x\n").repeated(99).toStdString() + "2,\xFF\n";
        QVERIFY(readCsv(late).endsWith("1|x\nother-encoding@101"));
    }

    void twoPossibleSeparatorsAreNamed()
    {
        const ScratchFile file("t.csv", "name;amount, EUR\nLi;1,5\n");
        QVERIFY(firstFault(file.path()).contains("--separator"));
        QCOMPARE(readTable(file.path(), {.separator = ";"}), "name|amount, EUR\nLi|1,5");
        QCOMPARE(readCsv("a,b\tc\nx,y\tz\n", {.separator = "tab"}), "a,b|c\nx,y|z");
        QCOMPARE(readTable(ScratchFile("t.tsv", "a,b\tc\nx,y\tz\n").path()), "a,b|c\nx,y|z");
        QCOMPARE(readCsv("a;b\n1,5;2,5\n3,5;4,5\n"), "a|b\n1,5|2,5\n3,5|4,5");
        QCOMPARE(readCsv("note\nx\na;b\ny\n"), "note\nx\na;b\ny");
    }

    void tabsDoNotTellWhatACommaInANumberMeans()
    {
        QCOMPARE(valueRead("1,234", '\t', {}, "tn"), "unclear-number");
        QCOMPARE(valueRead("1,234", '\t', {.decimalMark = DecimalMark::Point}, "tn"), "1234");
        QCOMPARE(valueRead("1,234.50", '\t', {}, "tn"), "1234.50");
        QCOMPARE(valueRead("1.234", '\t', {}, "tn"), "1.234");
    }

    void aDoubtfulHeaderIsNamed()
    {
        QCOMPARE(readCsv("1,Li\n2,Wu\n"), "unclear-header@1");
        QCOMPARE(readCsv("name\nLi,Lei\nWu,Fang\nMa,Li\n"), "unclear-header@1");
        QCOMPARE(readCsv("登记表,,\n单位：甲,,单位：元\n序号,姓名,金额\n1,李,5\n"), "unclear-header@2");
        QCOMPARE(readCsv("1,Li\n2,Wu\n", {.headerRow = 0}), "column_A|column_B\n1|Li\n2|Wu");
        QCOMPARE(readCsv("name,2014\nLi,5\n", {.headerRow = 1}), "name|2014\nLi|5");
        QCOMPARE(readCsv(",name\nx,Li\ny,Wu\nz,Ma\n"), "unclear-header@1");
        QCOMPARE(readCsv("id,paid,\n,firm,self\n1,2,3\n"), "unclear-header@1");
        const std::string subtitled = "Register\nUnit: North,,,Sheet one\na,b,c,d\n1,2,3,4\n";
        QCOMPARE(readCsv(subtitled), "unclear-header@2");
        QVERIFY(firstFault(ScratchFile("t.csv", subtitled).path()).contains("--header-row"));
        QCOMPARE(readCsv(subtitled, {.headerRow = 3}), "a|b|c|d\n1|2|3|4");
        QCOMPARE(readCsv(subtitled, {.expectedNames = {"A", "B", "C", "D"}}), "a|b|c|d\n1|2|3|4");
        QCOMPARE(readCsv("1,2\na,b\n3,4\n", {.expectedNames = {"a", "b"}}), "unclear-header@2");
        QCOMPARE(readCsv("\na,b\n", {.headerRow = 1}), "bad-call");
        QCOMPARE(readCsv("\n,,\n"), "empty-sheet");
        QCOMPARE(readCsv("a,b\n"), "a|b");
    }

    void headingsAreNeverMerged()
    {
        QCOMPARE(readCsv("a,A,,a_2,a ,column_C\n1,2,3,4,5,6\n"), "a|A_3|column_C_2|a_2|a_4|column_C\n1|2|3|4|5|6");
        QCOMPARE(readCsv("desc,order,\"a\"\"b\",\"two\nlines\"\n1,2,3,4\n"), "desc|order|a\"b|two lines\n1|2|3|4");
        const std::string late = "a,,b\n" + QByteArray("1,,2\n").repeated(99).toStdString() + "1,x,2\n";
        QVERIFY(readCsv(late).endsWith("1|2\nunnamed-column@101 2"));
    }

    void numbersAreReadInOneWayOrNamed()
    {
        const std::vector<std::array<const char*, 5>> cases{
            // As written; between commas; between semicolons; with --decimal-point; with --decimal-comma.
            {"12.5", "12.5", "12.5", "12.5", "bad-number"},
            {"12,5", "unclear-number", "12.5", "bad-number", "12.5"},
            {"1,234", "1234", "unclear-number", "1234", "1.234"},
            {"1.234", "1.234", "unclear-number", "1.234", "1234"},
            {"１．２３４", "1.234", "unclear-number", "1.234", "1234"},
            {"0,125", "unclear-number", "0.125", "bad-number", "0.125"},
            {"-1,234,567.50", "-1234567.50", "-1234567.50", "-1234567.50", "bad-number"},
            {"1.234,5", "unclear-number", "1234.5", "bad-number", "1234.5"},
            {"1\u00A0234", "1234", "1234", "1234", "1234"},
            {"￥1,234.00 ", "1234.00", "1234.00", "1234.00", "bad-number"},
            {"(￥98.50)", "-98.50", "-98.50", "-98.50", "bad-number"},
            {"1,23,456", "1,23,456", "1,23,456", "1,23,456", "1,23,456"},
            {"five", "five", "five", "five", "five"}};
        for (const auto& [text, commas, semicolons, point, comma] : cases) {
            QCOMPARE(valueRead(text, ',', {}, "tn"), commas);
            QCOMPARE(valueRead(text, ';', {}, "tn"), semicolons);
            QCOMPARE(valueRead(text, ';', {.decimalMark = DecimalMark::Point}, "tn"), point);
            QCOMPARE(valueRead(text, ',', {.decimalMark = DecimalMark::Comma}, "tn"), comma);
        }
        QVERIFY(firstFault(ScratchFile("t.csv", "a;b\n1.234;x\n").path(), {}, "n").contains("--decimal-comma"));
    }

    void datesAreReadInOneWayOrNamed()
    {
        const auto read = [](const char* text, std::optional<std::string> format = {}) {
            const QString value = valueRead(text, ',', {.dateFormat = std::move(format)}, "td");
            const auto date = Date::parse(value.toStdString());
            return date ? toQString(date->toString()) : value;
        };
        for (const char* text : {"2014/6/19", "2014年6月19日", "20140619", "19.06.2014", "6/19/2014", "19 June 2014",
                                 "Jun 19, 2014", "２０１４－０６－１９"}) {
            QCOMPARE(read(text), "2014-06-19");
        }
        QCOMPARE(read("22 Nov 2015 13:00:05"), "2015-11-22 13:00:05");
        QCOMPARE(read("03/04/2014"), "unclear-date");
        QCOMPARE(read("19/06/14"), "unclear-date");
        QCOMPARE(read("03/04/2014", "DD/MM/YYYY"), "2014-04-03");
        QCOMPARE(read("3/4/2014 1:05 PM", "MM/DD/YYYY"), "2014-03-04 13:05:00");
        QCOMPARE(read("3.4.2014 13:05", "DD/MM/YYYY"), "2014-04-03 13:05:00");
        QCOMPARE(read("2014-04-03", "DD/MM/YYYY"), "2014-04-03");
        QCOMPARE(read("6/19/2014", "DD/MM/YYYY"), "bad-date");
        QCOMPARE(read("6/19", "MM/DD"), "bad-call");
        QVERIFY(firstFault(ScratchFile("t.csv", "a\n03/04/2014\n").path(), {}, "d").contains("--date-format"));
    }

    void everyPassCountsItsRowsAndBytes()
    {
        const ScratchFile scratch("t.csv", "a,b\n" + QByteArray("1,x\n").repeated(5000).toStdString() + "2\n");
        const RunControl control;
        SheetFile file(scratch.path(), {}, control);
        for (int pass = 0; pass < 2; ++pass) {
            FaultList faults;
            const std::unique_ptr<SheetRows> rows = file.rows(faults);
            QCOMPARE(readAll(*rows).back().origins.back().line, 5001);
            QCOMPARE(rows->rowsRead(), 5001);
            QCOMPARE(rows->rowsRejected(), 1);
            QCOMPARE(rows->bytesRead(), file.size());
        }
    }

    void anyTableReadsBackWithAnySeparator()
    {
        QVERIFY(holds(300, [] {
            const std::string separator = drawOneOf({",", ";", "\t", "|"});
            const std::string end = drawOneOf({"\n", "\r\n", "\r"});
            std::string text = drawOneOf({"", "\xEF\xBB\xBF"}) + "id" + separator + "a" + separator + "b" + end;
            std::string expected = "id|a|b";
            for (int number = draw(0, 70); number > 0; --number) {
                text += std::to_string(number);
                expected += "\n" + std::to_string(number);
                for (int column = 0; column < 2; ++column) {
                    std::string value;
                    for (int length = draw(0, 3); length > 0; --length) {
                        value += drawOneOf({"x", "1", "张", " ", ",", ";", "\t", "|", "\"", "\n", "\r\n"});
                    }
                    const bool needsQuotes = value.find_first_of(separator + "\"\n") != std::string::npos;
                    text += separator;
                    text += needsQuotes ? '"' + toQString(value).replace("\"", "\"\"").toStdString() + '"' : value;
                    expected += "|" + (value.empty() ? "NULL" : value);
                }
                text += end;
            }
            RC_ASSERT(readCsv(text).toStdString() == expected);
        }));
    }
};

ARCFERRY_TEST(TextSheetTest);

} // namespace arcferry::test

#include "TextSheetTest.moc"
