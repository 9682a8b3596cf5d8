#include "core/formats/DelimitedText.h"
#include "tests/rules/Property.h"
#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

/// How much the reader takes in at a time.
constexpr std::size_t ChunkBytes = 65'536;

std::string shown(const Cell& cell)
{
    return cell ? "[" + std::string(*cell) + "]" : "-";
}

/// Each record as its line number and its fields.
std::vector<std::string> recordsOf(const std::string& bytes, const Dialect& dialect = {})
{
    MemorySource source(bytes);
    DelimitedReader reader(source, dialect, "file");
    std::vector<std::string> records;
    while (const Record* record = reader.next()) {
        std::string& text = records.emplace_back(std::to_string(record->line));
        for (const Cell& cell : record->fields) {
            text += shown(cell);
        }
        text += record->problem ? Fault{*record->problem}.name() : "";
    }
    return records;
}

QString allOf(const std::string& bytes, const Dialect& dialect = {})
{
    return toQString(joined(recordsOf(bytes, dialect), " "));
}

struct Written {
    std::string text;
    std::vector<std::string> records;
};

/// Some records, which begin at line 2.
Written drawRecords(const std::string& separator)
{
    Written written;
    int line = 2;
    for (int rows = draw(1, 4); rows > 0; --rows) {
        std::string record = std::to_string(line++);
        for (int fields = draw(2, 4); fields > 0; --fields) {
            std::string value;
            for (int parts = draw(0, 3); parts > 0; --parts) {
                value += drawOneOf({"a", "NULL", ",", "\"", " ", "\t", "\\", "\n", "\r.", "\r\n", "東", "𠮷", "䶮"});
                line += value.ends_with('\n') || value.ends_with('.') ? 1 : 0;
            }
            const Cell cell = draw(0, 4) == 0 && value.empty() ? Cell() : value;
            appendCsvField(written.text, cell);
            written.text += fields > 1 ? separator : "";
            record += shown(cell);
        }
        written.text += rows > 1 || draw(0, 1) == 0 ? drawOneOf({"\n", "\r\n", "\r"}) : "";
        written.records.push_back(record);
    }
    return written;
}

} // namespace

class DelimitedTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBackWhatWasWrittenWhereverAChunkEnds()
    {
        QVERIFY(holds(600, [] {
            const Dialect dialect{.separator = drawOneOf({",", "|", "\t", "|+|", "，"}),
                                  .trim = draw(0, 1) == 0,
                                  .encoding = drawOneOf({"UTF-8", "GB18030", "UTF-16LE"})};
            const Written written = drawRecords(dialect.separator);
            const std::string bytes = encoded(written.text, dialect.encoding.c_str());
            const std::size_t unit = dialect.encoding == "UTF-16LE" ? 2 : 1;
            const auto inFirstChunk = static_cast<std::size_t>(draw(0, static_cast<int>(bytes.size())));
            const std::string filler = std::string((ChunkBytes - inFirstChunk) / unit - 1, 'x') + "\n";
            std::vector<std::string> records = recordsOf(encoded(filler, dialect.encoding.c_str()) + bytes, dialect);
            records.erase(records.begin());
            RC_ASSERT(records == written.records);
        }));
    }

    void keepsEmptyTextNullAndTheWordApart() { QCOMPARE(allOf("\"\",,\"NULL\",NULL, \n"), "1[]-[NULL][NULL]-"); }

    void countsPhysicalLines()
    {
        QCOMPARE(allOf("1,\"Flat 2\nEast Rd\",9\r\n\r\n2,D:\\new\\t1.jpg\r\n\x1a"),
                 "1[1][Flat 2\nEast Rd][9] 3- 4[2][D:\\new\\t1.jpg]");
    }

    void followsTheDialect()
    {
        QCOMPARE(allOf(" a , \" b,\" ,5\" pipe"), "1[a][ b,][5\" pipe]");
        QCOMPARE(allOf(" a ,b ", {.trim = false}), "1[ a ][b ]");
        QCOMPARE(allOf("\"a,b\"", {.quoting = false}), "1[\"a][b\"]");
        QCOMPARE(allOf("a\t\tb", {.separator = "\t"}), "1[a]-[b]");
    }

    void namesBrokenQuotes()
    {
        QCOMPARE(allOf("\"a\"b,c\nd\n\"open\n"), "1[a][c]bad-quoting 2[d] 3[open\n]bad-quoting");
    }

    void decodesBeforeItSplits()
    {
        QCOMPARE(allOf("\x96\x7C|b", {.separator = "|", .encoding = "GB18030"}), "1[東][b]");
    }

    void aByteOrderMarkOverridesTheSetting()
    {
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"}) {
            QCOMPARE(allOf(encoded("\uFEFF\"刘䶮\",𠮷田\r\n", encoding), {.encoding = "GB18030"}), "1[刘䶮][𠮷田]");
        }
    }

    void dropsTheMarksOfFilesCopiedEndToEnd() { QCOMPARE(allOf("\uFEFFa\n\uFEFFb\n"), "1[a] 2[b]"); }

    void writesNoValueThatAReaderWouldPassOver()
    {
        for (const std::string value : {"\uFEFFa", "SQL>"}) {
            std::string text = "first\n";
            appendCsvField(text, value);
            QCOMPARE(recordsOf(text, {.echoes = true}).at(1), "2[" + value + "]");
            QVERIFY(text.ends_with('"'));
        }
    }

    void refusesALineWithoutEnd()
    {
        const auto read = attempt([] { recordsOf("a\n\"" + std::string(200'000, 'x'), {.maxLineBytes = 1000}); });
        QVERIFY(!read);
        QCOMPARE(read.error().code, FaultCode::LineTooLong);
        QCOMPARE(read.error().line, 2);
    }
};

ARCFERRY_TEST(DelimitedTextTest);

} // namespace arcferry::test

#include "DelimitedTextTest.moc"
