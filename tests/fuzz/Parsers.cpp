// The parsers of what comes from outside, for libFuzzer. A parser may refuse any input, but only with a fault of its
// own: any other exception ends the program, as a sanitizer's finding does. FUZZ_PARSER names the one to try.

#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/RunControl.h"
#include "core/base/Text.h"
#include "core/formats/JpegCheck.h"
#include "core/formats/SamplePage.h"
#include "core/formats/TextSource.h"
#include "core/formats/sheet/SheetFile.h"
#include "core/packet/Archive.h"
#include "core/packet/DataFlag.h"
#include "core/packet/Descriptor.h"
#include "core/rules/Expression.h"
#include "core/rules/Syntax.h"
#include "core/site/LoadLog.h"
#include "tests/packets/ArchiveWriters.h"
#include "tests/sheets/Sheets.h"

#include <cstdlib>
#include <iostream>

namespace arcferry::test {

namespace {

/// Parts the several files that one input stands for.
constexpr char Divider = '\f';

Path scratchFile(const char* name, std::string_view bytes)
{
    static const ScratchFolder folder;
    replaceFile(folder.path() / name, bytes);
    return folder.path() / name;
}

/// The first byte chooses the layout.
void parseText(const std::string& input)
{
    const auto has = [&](unsigned bit) { return (static_cast<unsigned char>(input[0]) >> bit & 1U) != 0; };
    const TextLayout layout{.dialect = {has(0) ? "||" : ",", !has(1), !has(2), has(3) ? "GB18030" : "UTF-8", 500},
                            .fixedColumns = has(4),
                            .fields = {"a", "b"},
                            .dossierField = 0};
    MemorySource bytes(input.substr(input.empty() ? 0 : 1));
    FaultList faults;
    TextSource source(bytes, layout, "t.txt", faults, [](const Fault& fault) { fault.sentence(); });
    readAll(source);
}

void readSheet(const Path& path)
{
    const RunControl control;
    SheetFile file(path, {}, control);
    ColumnKinds kinds;
    std::ranges::transform(file.chooseTypes(), std::back_inserter(kinds), &ColumnType::kind);
    FaultList faults;
    readAll(*file.rows(faults, kinds));
}

void parseWorkbook(const std::string& input)
{
    std::vector<std::string_view> parts = split(input, Divider);
    parts.resize(3);
    RawMembers members;
    for (const auto& [name, text] :
         TestBook(std::string(parts[0]), {std::string(parts[1])}, std::string(parts[2])).parts) {
        members.push_back({name, text});
    }
    readSheet(scratchFile("book.xlsx", storedZip(members)));
}

/// The verdict must not depend on where the bytes are cut.
void parseJpeg(const std::string& input)
{
    JpegCheck whole;
    whole.add(input);
    JpegCheck piecemeal;
    for (std::size_t at = 0; at < input.size(); at += 3) {
        piecemeal.add(std::string_view(input).substr(at, 3));
    }
    if (whole.problem() != piecemeal.problem()) {
        std::abort();
    }
}

/// The expression, and the value of every name in it.
void parseRule(const std::string& input)
{
    const std::vector<std::string_view> parts = split(input, Divider);
    const std::array row{Cell(parts.back())};
    TextBuffer buffer;
    try {
        compileExpression(parts.front(), {[](std::string_view) { return cellValue(0, ValueType::Field); }})
            .evaluate({row, 1, buffer});
    } catch (const RuleError&) {
    }
}

void parseManifest(const std::string& input)
{
    FaultList faults;
    Contents contents({[](std::string_view) { return true; }, {}, UINT64_MAX}, faults);
    for (const std::string_view name : {ManifestName, std::string_view("a.txt"), std::string_view("A1/1.jpg")}) {
        contents.admit({std::string(name)});
    }
    checkManifest(contents, scratchFile(ManifestName.data(), input).parent_path(), faults);
}

void parseArchive(const std::string& input)
{
    // Without an unpacker, so that no other program is started.
    openArchive({scratchFile("packet.zip", input)}, {.unpacker = "/none", .maxMembers = 100})
        ->forEach([](const Member&, ByteSource& bytes) { bytes.drain(); });
}

struct Parser {
    std::function<void(const std::string&)> parse;
    std::vector<std::string> seeds;
};

std::map<std::string, Parser> allParsers()
{
    const RawMembers members{{"a.txt", "1,2\n"}, {"A1/1.jpg", "x"}};
    const std::string spool =
        "SQL> select * from t;\n\nA   B\n--- ---\n.5  张三\n\n1 rows selected.\n已选择1行。\nORA-1\n";
    const std::string cells =
        numberCell("41799.5", 1) + "<c t='s'><v>0</v></c><c r='D2' t='e'><f>1/0</f><v>#N/A</v></c>";
    const std::string log = "SQL*Loader: Release 11\nTable T, loaded from every logical record.\nRecord 2: Rejected - "
                            "Error on table T, column A.\nORA-01722: invalid number\n\n  1 Row successfully loaded.\n"
                            "Total logical records read:             2\nMAXIMUM ERROR COUNT EXCEEDED\n";
    return {
        {"text", {parseText, {"@a,b\r\n\"1,\"\"\n\",\n", "@" + spool, "P" + spool}}},
        {"csv",
         {[](const std::string& input) { readSheet(scratchFile("t.csv", input)); },
          {"title\n\na;b;c\n\"1,234.50\";2014年6月9日;１２\n", "sep=,\na,b\n1e5,2014-06-09 10:00:00.5\n"}}},
        {"workbook",
         {parseWorkbook,
          {textRow({"a", "b", "c", "d"}) + row(cells) +
           "\fyyyy-mm-dd h:mm;[Red]0.00%\f<si><r><t>_x000D_&#65;</t></r></si>"}}},
        {"jpeg", {parseJpeg, {withComment(samplePage(16, 1), "note")}}},
        {"expression",
         {parseRule,
          {"CASE WHEN a IN (1, 2) OR a LIKE '1%' THEN ROUND(a / 3 * 1e3, -2) ELSE MOD(TRUNC(-a), 7) END\f12.5",
           "TO_CHAR(ADD_MONTHS(TO_DATE(a, 'YYYY-MM-DD') + 1.5, 13), 'DD-MON-RR HH24:MI')\f2014-01-31",
           "DECODE(a, NULL, '', LPAD(SUBSTR(a, -2, 9), 5, '零') || REPLACE(REGEXP_SUBSTR(a, '.', 1, 2), 'x'))\f张三"}}},
        {"loader-log", {parseLoadLog, {log}}},
        {"flag",
         {[](const std::string& input) { readDataFlag(input, "SY01"); }, {"[SY01]\r\nFlag=0\r\nFile=a.zip\r\n"}}},
        {"manifest", {parseManifest, {manifestLine(std::string(64, '0'), "./A1/1.jpg")}}},
        {"descriptor",
         {Descriptor::parse,
          {Descriptor{"UTF-8", "SY01", 2, 1, {"a"}, {{"a.txt", {1, 2, {{"f", Decimal(1)}}}}}}.toToml()}}},
        {"archive",
         {parseArchive, {storedZip(members), storedRar(members, {4}).front(), storedRar(members, {5}).front()}}}};
}

Parser chosen;

} // namespace

} // namespace arcferry::test

using namespace arcferry;

/// Puts the seeds into the corpus, which is the last argument. Without a known parser's name, it prints them all.
// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer looks for.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const auto parsers = test::allParsers();
    const std::string name = qgetenv("FUZZ_PARSER").toStdString();
    const auto found = parsers.find(name);
    if (found == parsers.end()) {
        std::ranges::for_each(parsers, [](const auto& parser) { std::cout << parser.first << '\n'; });
        std::exit(name.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    test::chosen = found->second;
    const Path corpus = (*arguments)[*count - 1];
    for (std::size_t at = 0; std::filesystem::is_directory(corpus) && at < test::chosen.seeds.size(); ++at) {
        replaceFile(corpus / ("seed-" + std::to_string(at)), test::chosen.seeds[at]);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): as above.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    try {
        test::chosen.parse({bytes, size});
    } catch (const Failure& failure) {
        failure.fault().sentence();
    }
    return 0;
}
