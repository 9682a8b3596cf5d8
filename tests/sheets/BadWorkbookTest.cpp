#include "core/base/FileSystem.h"
#include "tests/sheets/Sheets.h"
#include "tests/support/TestSite.h"

#include <QProcess>
#include <QStandardPaths>

namespace arcferry::test {

using namespace std::string_literals;

namespace {

const std::string OldMagic = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const std::string Table = textRow({"a", "b"}) + row(textCell("x") + numberCell("9"));

/// As an .xls file, which Gnumeric writes.
std::string oldWorkbook(const TestBook& book)
{
    const ScratchFile source("book.xlsx", book.packed());
    const Path target = source.path().parent_path() / "book.xls";
    QProcess converter;
    converter.start("ssconvert", {"-I", "Gnumeric_Excel:xlsx", "-T", "Gnumeric_Excel:excel_biff8",
                                  source.path().c_str(), target.c_str()});
    converter.waitForFinished(-1);
    return readFile(target);
}

QString readAs(const std::string& name, std::string_view bytes)
{
    return readTable(ScratchFile(name, bytes).path());
}

} // namespace

/// Workbooks that are damaged, old, or something else than their names say.
class BadWorkbookTest : public QObject {
    Q_OBJECT

    const QByteArray m_searchPath = qgetenv("PATH");

private Q_SLOTS:
    void cleanup() { qputenv("PATH", m_searchPath); }

    void noCutOrFlippedByteChangesAValue()
    {
        const std::string whole = TestBook(Table).packed();
        for (std::size_t at = 4; at < whole.size(); ++at) {
            std::string flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
            const QString result = readAs("b.xlsx", flipped);
            QVERIFY2(
                QStringList({"a|b\nx|9", "workbook-damaged", "workbook-too-large", "no-spreadsheet"}).contains(result),
                qPrintable(result));
        }
        for (std::size_t size = 4; size <= whole.rfind("PK\5\6"); size += 7) {
            QCOMPARE(readAs("b.xlsx", whole.substr(0, size)), "workbook-damaged");
        }
    }

    void xmlThatMakesNoSenseIsRefused()
    {
        const std::vector<std::pair<std::string, std::string>> edits{
            {"</sheetData></worksheet>", ""},
            {"</c></row>", "</row>"},
            {"<worksheet", "<!DOCTYPE w [<!ENTITY e 'x'>]><worksheet"},
            {">x<", ">x\xFF<"},
            {">x<", ">x&#0;y<"},
            {">x<", ">x\0y<"s},
            {">x<", ">_xD842_<"},
            {"<c s='0'>", "<c s='7'>"},
            {"<c s='0'>", "<c t='s'>"},
            {"<c s='0'>", "<c t='other'>"},
            {"<c s='0'>", "<c r='A2'>"},
            {"<c s='0'>", "<c r='ZZZZZZZZZZZZZZZZ2'>"},
            {"<row>", "<row r='2'/><row r='1'>"}};
        for (const auto& [before, after] : edits) {
            QVERIFY2(TestBook(Table).edit(SheetPart, before, after).read() == "workbook-damaged", after.c_str());
        }
        for (const std::string& part : {SheetPart, "xl/styles.xml"s}) {
            TestBook book(Table);
            book.parts.erase(part);
            QCOMPARE(book.read(), "workbook-damaged");
        }
    }

    void aBombIsRefused()
    {
        QCOMPARE(TestBook(Table + std::string(65'000'000, ' ')).read(), "workbook-too-large");
        QCOMPARE(TestBook(Table + textRow({std::string(17'000'000, 'x')})).read(), "workbook-too-large");
        const std::string cells = QByteArray("<c t='s'><v>0</v></c>").repeated(1000).toStdString();
        QCOMPARE(TestBook(row(cells), {}, "<si><t>" + std::string(30'000, 'x') + "</t></si>").read(),
                 "workbook-too-large");
    }

    void theContentDecidesTheKind()
    {
        QCOMPARE(readAs("b.xls", "a\tb\nx\t009\n"), "a|b\nx|009");
        QCOMPARE(readAs("b.xls", TestBook(Table).packed()), "a|b\nx|9");
        QCOMPARE(readAs("b.csv", TestBook(Table).packed()), "a|b\nx|9");
        QCOMPARE(readAs("b.xls", "\xEF\xBB\xBF\r\n<HTML><table><tr><td>a</td></tr></table>"), "no-spreadsheet");
        QCOMPARE(readAs("b.xls", "<?xml version='1.0'?>\n<Workbook/>"), "no-spreadsheet");
        QCOMPARE(readAs("b.xlsx", std::string(4096, '\0')), "workbook-damaged");
        TestBook other(Table);
        other.parts = {{"content.xml", "<a/>"}};
        QCOMPARE(other.read(), "no-spreadsheet");
        QCOMPARE(readAs("b.xlsx", OldMagic + "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0\0\0"s),
                 "workbook-locked");
    }

    void readingCanBeCancelled()
    {
        const ScratchFile scratch("b.xlsx", TestBook(Table).packed());
        RunControl control;
        SheetFile file(scratch.path(), {}, control);
        control.cancel();
        QCOMPARE(attempt([&] { file.header(); }).error().name(), "cancelled");
    }

    void anOldWorkbookGivesTheSameRows()
    {
        if (QStandardPaths::findExecutable("ssconvert").isEmpty()) {
            QSKIP("ssconvert is not installed");
        }
        // Gnumeric needs every cell's reference.
        std::string rows =
            row(textCell("姓名", "A1") + textCell("day", "B1") + textCell("code", "C1") + textCell("sum", "D1"));
        for (const std::string number : {"2", "3", "4"}) {
            rows += row(textCell("刘䶮", "A" + number) + "<c r='B" + number + "' s='1'><v>41799</v></c><c r='C" +
                        number + "' s='2'><v>417</v></c><c r='D" + number + "'><f>1/10</f><v>0.1</v></c>");
        }
        TestBook book(rows, {R"(yyyy"年"m"月"d"日")", "000000"});
        book.edit(SheetPart, "<sheetData>", "<cols><col min='2' max='2' style='1' width='9'/></cols><sheetData>");
        const std::string old = oldWorkbook(book);
        QVERIFY(book.read().endsWith("\n刘䶮|2014-06-09|000417|0.1"));
        QCOMPARE(readAs("--help; $(x) 表.xls", old), book.read());
        for (std::size_t size = 8; size < old.size(); size += 700) {
            const QString result = readAs("b.xls", old.substr(0, size));
            QVERIFY2(result == "workbook-damaged" || result == book.read(), qPrintable(result));
        }
    }

    void anOldWorkbookKeepsItsChineseDateFormats()
    {
        if (QStandardPaths::findExecutable("ssconvert").isEmpty()) {
            QSKIP("ssconvert is not installed");
        }
        const std::string old =
            oldWorkbook(TestBook(row(textCell("a", "A1")) + row("<c r='A2' s='1'><v>41799</v></c>"), {"id:15"}));
        const std::string styleRecord = "\xE0\0\x14\0"s;
        const auto withFormat = [&](char id) {
            std::string bytes = old;
            for (auto at = old.find(styleRecord); at != std::string::npos; at = old.find(styleRecord, at + 1)) {
                bytes[at + 6] = id;
            }
            return bytes;
        };
        QCOMPARE(readAs("b.xls", withFormat(0)), "a\n41799");
        for (const char id : {31, 57}) {
            std::string bytes = withFormat(id);
            QCOMPARE(readAs("b.xls", bytes), "a\n2014-06-09");
            // Behind a record of type 0 the formats are out of our reach, and Gnumeric drops them.
            const std::size_t record = bytes.find("\x61\x01\x02\0"s);
            QCOMPARE(readAs("b.xls", bytes.replace(record, 2, "\0\0"s)), "workbook-damaged");
        }
        std::string locked = old;
        QCOMPARE(readAs("b.xls", locked.replace(old.find("\x5C\0\x70\0"s), 10, "\x2F\0\x70\0\1\0\1\0\1\0"s)),
                 "workbook-locked");
    }

    void libreOfficeStandsInForSsconvert()
    {
        const ScratchFile result("result.xlsx", TestBook(Table).packed());
        const QTemporaryDir folder;
        const Path program = folder.filePath("soffice").toStdString();
        writeFile(program, "#!/bin/sh\n[ \"$3 $4 $5\" = '--convert-to xlsx --outdir' ] && /bin/cp '" +
                               result.path().string() + "' \"$6/book.xlsx\"\n");
        qputenv("PATH", program.parent_path().c_str());
        QCOMPARE(readAs("b.xls", OldMagic), "converter-missing");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        QCOMPARE(readAs("b.xls", OldMagic), "a|b\nx|9");
        removeTree(result.path());
        QCOMPARE(readAs("b.xls", OldMagic), "workbook-damaged");
    }
};

ARCFERRY_TEST(BadWorkbookTest);

} // namespace arcferry::test

#include "BadWorkbookTest.moc"
