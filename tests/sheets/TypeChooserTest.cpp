#include "tests/rules/Property.h"
#include "tests/sheets/Sheets.h"

namespace arcferry::test {

namespace {

ColumnType typeIn(const Path& path, const SheetOptions& options = {})
{
    const RunControl control;
    return SheetFile(path, options, control).chooseTypes().back();
}

ColumnType typeFor(const std::vector<std::string>& values, const SheetOptions& options = {})
{
    std::string text = "id,value\n";
    for (const std::string& value : values) {
        text += value.empty() ? "x,\n" : "x,\"" + value + "\"\n";
    }
    return typeIn(ScratchFile("t.csv", text).path(), options);
}

std::string named(const char* declaration)
{
    return ColumnType::parse(declaration)->toString();
}

} // namespace

class TypeChooserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void emptyTextIsAValueUnlessEveryFieldIsQuoted()
    {
        QCOMPARE(typeIn(ScratchFile("t.csv", "id,value\nx,1\ny,\"\"\n").path()).toString(), named("varchar(1)"));
        QCOMPARE(typeIn(ScratchFile("t.csv", "id,value\n\"x\",\"1\"\n\"y\",\"\"\n").path()).toString(),
                 named("bigint"));
    }

    void aTypeIsChosenOnlyIfEveryValueSurvivesIt()
    {
        const std::vector<std::pair<std::vector<std::string>, const char*>> cases{
            {{"1", "", "-20", "0", "999999999999999"}, "bigint"},
            {{"12.50", "-0.25", "100.00 "}, "numeric(5,2)"},
            {{"12.5", "3", "0.125"}, "numeric(5,3)"},
            {{"1,234.50", "１２.００"}, "numeric(6,2)"},
            {{"2014-06-09", "2014/6/9", "2014年6月9日"}, "date"},
            {{"2014-06-09", "2014-06-09 00:00:00"}, "timestamp"},
            {{"990101199003071237"}, "varchar(18)"},
            {{"0.1234567890123456"}, "varchar(18)"},
            {{"1.1", "1.10"}, "varchar(4)"},
            {{"101,102", "103"}, "varchar(7)"},
            {{"138 000 123"}, "varchar(11)"},
            {{"+86"}, "varchar(3)"},
            {{"1E5"}, "varchar(3)"},
            {{"-0"}, "varchar(2)"},
            {{"5."}, "varchar(2)"},
            {{"03/04/2014"}, "varchar(10)"},
            {{"2014.6.9"}, "varchar(8)"},
            {{"2014-02-30"}, "varchar(10)"},
            {{"2014-06-09", "5"}, "varchar(10)"},
            {{"张三", "𠮷田太郎", "abc"}, "varchar(4)"},
            {{""}, "text"}};
        for (const auto& [values, declaration] : cases) {
            QCOMPARE(toQString(values.front() + " " + typeFor(values).toString()),
                     toQString(values.front() + " " + named(declaration)));
        }
    }

    void theLastRowCounts()
    {
        std::vector<std::string> values(5000, "123456");
        values.emplace_back("000417");
        QCOMPARE(typeFor(values).toString(), named("varchar(6)"));
    }

    void aStatedNotationCounts()
    {
        QCOMPARE(typeFor({"1.234,5", "2,25"}).toString(), named("varchar(7)"));
        QCOMPARE(typeFor({"1.234,5", "2,25"}, {.decimalMark = DecimalMark::Comma}).toString(), named("numeric(6,2)"));
        QCOMPARE(typeFor({"03/04/2014"}, {.dateFormat = "DD/MM/YYYY"}).toString(), named("date"));
        QCOMPARE(typeIn(ScratchFile("t.csv", "a;b\nx;1.234\n").path()).toString(), named("varchar(5)"));
    }

    void aWorkbooksCellsCountAsTheyAreShown()
    {
        const auto typeOf = [](const char* stored, const char* format) {
            const TestBook book(textRow({"a"}) + row(numberCell(stored, 1)), {format});
            return typeIn(ScratchFile("b.xlsx", book.packed()).path(), {.decimalMark = DecimalMark::Comma}).toString();
        };
        QCOMPARE(typeOf("1.2340000000000001", "General"), named("numeric(4,3)"));
        QCOMPARE(typeOf("417", "000000"), named("varchar(6)"));
        QCOMPARE(typeOf("41799", "id:31"), named("date"));
        QCOMPARE(typeOf("0.5", "h:mm"), named("varchar(8)"));
    }

    void whateverIsChosenGivesEveryValueBack()
    {
        QVERIFY(holds(1000, [] {
            std::vector<std::string> values(static_cast<std::size_t>(draw(1, 3)));
            for (std::string& value : values) {
                value = drawOneOf({"", "", "", "-", "+"}) + drawOneOf({"0", "7", "42", "07", "12345678901234", ""}) +
                        drawOneOf({"", "", "1", ".", ".5", ".50", ".05", ".125", "E2", "-06-09"});
            }
            const ColumnType type = typeFor(values);
            const auto bare = [&](std::string_view text) {
                const bool hasFraction = type.isNumber() && text.find('.') != std::string_view::npos;
                text = hasFraction ? text.substr(0, text.find_last_not_of('0') + 1) : text;
                return std::string(text.substr(0, text.size() - (hasFraction && text.ends_with('.') ? 1 : 0)));
            };
            TextBuffer buffer;
            std::map<std::string, std::string> sources;
            std::erase(values, "");
            for (const std::string& value : values) {
                const auto fitted = type.fit(value, buffer);
                RC_ASSERT(static_cast<bool>(fitted));
                RC_ASSERT(bare(*fitted) == bare(value));
                RC_ASSERT(sources.emplace(*fitted, value).first->second == value);
            }
        }));
    }
};

ARCFERRY_TEST(TypeChooserTest);

} // namespace arcferry::test

#include "TypeChooserTest.moc"
