#include "tests/rules/Property.h"
#include "tests/sheets/Sheets.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

/// What the one cell under a heading becomes, or its fault.
QString cellRead(const std::string& cell, const std::string& format = "General")
{
    return TestBook(textRow({"a"}) + row(cell), {format}).read().remove(QRegularExpression("^a(\n|$)"));
}

QString numberRead(const std::string& stored, const std::string& format = "General")
{
    return cellRead(numberCell(stored, 1), format).section(u'@', 0, 0);
}

const std::string SmallTable = textRow({"a", "b"}) + row(textCell("x") + numberCell("9"));

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNumberLoadsAsItWasTyped()
    {
        const std::vector<std::pair<const char*, const char*>> cases{{"0.10000000000000001", "0.1"},
                                                                     {"0.30000000000000004", "0.3"},
                                                                     {"1100.0999999999999", "1100.1"},
                                                                     {"-2.5999999999999999E-2", "-0.026"},
                                                                     {"1.2345678E7", "12345678"},
                                                                     {"1E-20", "0.00000000000000000001"},
                                                                     {"12.0", "12"},
                                                                     {"0", "0"},
                                                                     {"-0", "0"},
                                                                     {"\n 5 ", "5"},
                                                                     {"999999999999999", "999999999999999"},
                                                                     {"6222021234567891", "6222021234567891"},
                                                                     {"6222021234567890", "long-number-cell"},
                                                                     {"990101199003070976", "long-number-cell"},
                                                                     {"five", "workbook-damaged"},
                                                                     {"NaN", "workbook-damaged"}};
        for (const auto& [stored, expected] : cases) {
            QCOMPARE(numberRead(stored), expected);
        }
    }

    void anyTypedNumberSurvivesItsBinaryForm()
    {
        QVERIFY(holds(40, [] {
            std::string rows = textRow({"a"});
            QString expected = "a";
            for (int count = 0; count < 50; ++count) {
                const std::string digits = std::to_string(draw(1, 9'999'999)) + std::to_string(draw(0, 99'999'999));
                const std::string typed = drawOneOf({"", "-"}) + digits + "E-" + std::to_string(draw(0, 20));
                rows += row(
                    numberCell(QByteArray::number(QByteArray::fromStdString(typed).toDouble(), 'G', 17).toStdString()));
                expected += "\n" + toQString(Decimal::parse(typed)->toString());
            }
            RC_ASSERT(TestBook(rows).read().toStdString() == expected.toStdString());
        }));
    }

    void theFormatSaysWhatANumberIs()
    {
        const std::vector<std::array<const char*, 3>> cases{{"417", "000000", "000417"},
                                                            {"1234567", "000000", "1234567"},
                                                            {"12345", R"(000\-0000)", "0012345"},
                                                            {"4.5", "000000", "4.5"},
                                                            {"3.5000000000000003E-2", "0.0%", "0.035"},
                                                            {"1234.567", R"(#,##0.00_);[Red]\(#,##0.00\))", "1234.567"},
                                                            {"5", R"("days: "0)", "5"},
                                                            {"5", R"(0\d)", "5"},
                                                            {"5", "[$USD]0.00E+00", "5"},
                                                            {"5", "[DBNum2][$-804]General", "5"},
                                                            {"5", "G/通用格式", "5"},
                                                            {"41799", R"(yyyy"年"m"月"d"日";@)", "2014-06-09"},
                                                            {"41799", "[DBNum1][$-804]yyyy年m月", "2014-06-09"},
                                                            {"41799", "[$-804]aaaa;@", "2014-06-09"},
                                                            {"41799", "YYYY-MM-DD HH:MM", "2014-06-09 00:00:00"},
                                                            {"41799.5", "id:14", "2014-06-09 12:00:00"},
                                                            {"41799.999999999993", "id:14", "2014-06-10"},
                                                            {"41799", "id:31", "2014-06-09"},
                                                            {"41799", "id:57", "2014-06-09"},
                                                            {"41799.563194444447", "id:22", "2014-06-09 13:31:00"},
                                                            {"0.563194444444", "id:32", "13:31:00"},
                                                            {"1.736111111E-5", "mm:ss.0", "00:00:01.500"},
                                                            {"1.5", "[h]:mm", "36:00:00"},
                                                            {"59", "id:14", "1900-02-28"},
                                                            {"61", "id:14", "1900-03-01"},
                                                            {"2958465", "id:14", "9999-12-31"},
                                                            {"60", "id:14", "bad-date"},
                                                            {"0", "id:14", "bad-date"},
                                                            {"-1", "id:14", "bad-date"},
                                                            {"20140609", "id:14", "bad-date"}};
        for (const auto& [stored, format, expected] : cases) {
            QCOMPARE(numberRead(stored, format), expected);
        }
    }

    void bothDateSystemsGiveTheSameDay()
    {
        TestBook book(textRow({"a"}) + row(numberCell("40337", 1)) + row(numberCell("0", 1)), {"id:14"});
        QCOMPARE(book.edit(BookPart, "<workbookPr", "<workbookPr date1904='true'").read(), "a\n2014-06-09\n1904-01-01");
    }

    void stringsOfEveryKind()
    {
        const std::string strings =
            "<si><t>a</t></si><si><r><rPr><b/></rPr><t>张</t></r><r><t> </t></r><r><t>三</t></r>"
            "<rPh sb='0' eb='1'><t>zhang</t></rPh></si><si/><si><t>x</t></si>";
        const auto shared = [](int index) { return "<c t='s'><v>" + std::to_string(index) + "</v></c>"; };
        QCOMPARE(TestBook(row(shared(0) + shared(3)) + row(shared(2) + shared(1)), {}, strings).read(),
                 "a|x\nNULL|张 三");
        QCOMPARE(cellRead(textCell(" &lt;&amp;&#x4E09;<![CDATA[<row>]]>! ")), " <&三<row>! ");
        QCOMPARE(cellRead(textCell("a_x000D_\nb_x005F_x0041_ _xD842__xDFB7_ _x12_")), "a\r\nb_x0041_ 𠮷 _x12_");
        QCOMPARE(cellRead(textCell("000417")), "000417");
        QCOMPARE(cellRead("<c t='b'><v>0</v></c>"), "FALSE");
    }

    void formulasGiveTheirStoredResults()
    {
        QCOMPARE(cellRead("<c><f>1+1</f><v>2</v></c>"), "2");
        QCOMPARE(cellRead("<c t='str'><f>B1</f><v>text </v></c>"), "text ");
        QCOMPARE(cellRead("<c t='str'><f>B1</f><v></v></c>"), "");
        QCOMPARE(cellRead("<c><f>1+1</f></c>"), "no-formula-result@2 a (Sheet1!A2)");
        QCOMPARE(cellRead("<c><f>1+1</f><v/></c>"), "no-formula-result@2 a (Sheet1!A2)");
        TestBook book(textRow({"a"}) + row("<c><f>1+1</f><v>0</v></c>"));
        QCOMPARE(book.read(), "a\n0");
        QCOMPARE(book.edit(BookPart, "<calcPr", "<calcPr fullCalcOnLoad='1'").read(),
                 "a\nno-formula-result@2 a (Sheet1!A2)");
    }

    void aBadCellIsNamedUnlessItsColumnIsLeftOut()
    {
        const TestBook book("<row r='3'>" + textCell("id", "B3") + textCell("note") + "</row><row r='7'>" +
                            "<c r='B7'><v>9.90101199003071E+17</v></c>" + textCell("x") + "</row>" +
                            row(textCell("y", "B8") + "<c t='e'><v>#N/A</v></c>"));
        QCOMPARE(book.read(), "id|note\nlong-number-cell@7 id (Sheet1!B7)\nerror-cell@8 note (Sheet1!C8)");
        QCOMPARE(book.read({}, "t-"), "id|note\ny|NULL\nlong-number-cell@7 id (Sheet1!B7)");
    }

    void gapsAreNull()
    {
        for (const char* gap :
             {"", "<c r='B2'/>", "<c r='B2' t='s'/>", "<c r='B2'><v/></c>", "<c t='inlineStr'><is><t/></is></c>"}) {
            const std::string rows = row(textCell("x") + gap + "<c r='C2'><v>9</v></c><c r='XFD2' s='0'/>");
            QCOMPARE(TestBook(textRow({"a", "b", "c"}) + rows + "<row r='9'/>" + textRow({"y"})).read(),
                     "a|b|c\nx|NULL|9\ny|NULL|NULL");
        }
    }

    void theNotationAppliesToTextAlone()
    {
        const TestBook book(textRow({"a"}) + row(numberCell("1.234")) + textRow({"1.234"}));
        QCOMPARE(book.read({.decimalMark = DecimalMark::Comma}, "n"), "a\n1.234\n1234");
    }

    void rowsThatShareAMergedCellGetAWarning()
    {
        TestBook book(textRow({"Title"}) + SmallTable + row("<c r='B4'><v>8</v></c>"));
        book.edit(SheetPart, "</sheetData>", "</sheetData><mergeCells><mergeCell ref='A1:B1'/></mergeCells>");
        QCOMPARE(book.read(), "a|b\nx|9\nNULL|8");
        book.edit(SheetPart, "</mergeCells>", "<mergeCell ref='A3:A4'/></mergeCells>");
        QCOMPARE(book.read(), "a|b\nx|9\nNULL|8\nmerged-cells");
        QVERIFY(firstFault(ScratchFile("b.xlsx", book.packed()).path()).contains("Sheet1!A3:A4"));
    }

    void theOneVisibleSheetWithDataIsRead()
    {
        TestBook book("<row><c s='0'/></row>");
        book.edit(SheetPart, "<sheetData><row><c s='0'/></row></sheetData>", "<sheetData/>");
        book.addSheet("Codes", textRow({"code"}), "state='hidden'");
        QCOMPARE(book.read(), "empty-sheet");
        QCOMPARE(book.addSheet("明细", SmallTable).read(), "a|b\nx|9");
        const ScratchFile file("b.xlsx", book.addSheet("More", SmallTable).packed());
        QVERIFY(firstFault(file.path()).contains(QRegularExpression("^b.xlsx.*明细, More.*--sheet")));
        QCOMPARE(readTable(file.path(), {.sheet = "codes"}), "code");
        QCOMPARE(readTable(file.path(), {.sheet = "none"}), "unknown-sheet");
        const RunControl control;
        QCOMPARE(joined(SheetFile(file.path(), {}, control).sheetNames(), " "), "Sheet1 Codes 明细 More");
    }

    void otherWritersSpellTheXmlOtherwise()
    {
        TestBook book(SmallTable + row("<c t='s'><v>0</v></c><c t='d'><v>2014-06-09T13:30:59.9999997Z</v></c>") +
                          row("<c t='d'><v>13:30:00.25</v></c><c t='d'><v>2014-06-09</v></c>"),
                      {}, "<si><t>张</t></si>");
        const QString expected = "a|b\nx|9\n张|2014-06-09 13:31:00\n13:30:00.250|2014-06-09";
        QCOMPARE(book.read(), expected);
        const auto respell = [&](const char* pattern, const char* replacement) {
            for (auto& [name, text] : book.parts) {
                text = toQString(text).replace(QRegularExpression(pattern), replacement).toStdString();
            }
            return book.read();
        };
        QCOMPARE(respell("schemas.openxmlformats.org/(\\w+)/2006", "purl.oclc.org/ooxml/\\1"), expected);
        QCOMPARE(respell("Target='(worksheets|styles)", "Target='/XL/\\1"), expected);
        QCOMPARE(respell("<(/?)(?=\\w)", "<\\1x:"), expected);
        QCOMPARE(respell("><", ">\r\n  <"), expected);
        for (auto& [name, text] : book.parts) {
            const QString wide = u'\xFEFF' + toQString(text);
            text.assign(reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<std::size_t>(wide.size()));
        }
        QCOMPARE(book.read(), expected);
    }

    void aLargeSheetReadsTheSameWhereverItsRunsAreCut()
    {
        std::string rows = textRow({"a", "b"});
        std::string strings;
        QString expected = "a|b";
        for (int number = 0; number < 5000; ++number) {
            const std::string text = "张" + std::string(number == 2000 ? 200'000 : number % 37, 'x');
            strings += "<si><t>" + text + "</t></si>";
            rows += row(numberCell(std::to_string(number)) + "<c t='s'><v>" + std::to_string(number) + "</v></c>");
            expected += "\n" + toQString(number) + "|" + toQString(text);
        }
        QVERIFY(holds(10, [&] {
            TestBook book(rows, {}, strings);
            book.edit(SheetPart, "<sheetData",
                      std::string(static_cast<std::size_t>(draw(65'400, 65'450)), ' ') + "<sheetData");
            RC_ASSERT(book.read() == expected);
        }));
    }
};

ARCFERRY_TEST(WorkbookTest);

} // namespace arcferry::test

#include "WorkbookTest.moc"
