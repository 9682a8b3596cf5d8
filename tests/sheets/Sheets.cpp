#include "tests/sheets/Sheets.h"

#include "core/base/FileSystem.h"
#include "core/formats/archive/ZipWriter.h"
#include "tests/support/TestSite.h"

namespace arcferry::test {

namespace {

const std::string Main = R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
const std::string Office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const std::string RelationsPart = "xl/_rels/workbook.xml.rels";

std::string relation(const std::string& id, const std::string& type, const std::string& target)
{
    return "<Relationship Id='" + id + "' Type='" + Office + "/" + type + "' Target='" + target + "'/>";
}

std::string relations(const std::string& list)
{
    return "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>" + list +
           "</Relationships>";
}

std::string styles(const std::vector<std::string>& formats)
{
    std::string codes;
    std::string cellStyles = "<xf numFmtId='0'/>";
    for (int own = 164; const std::string& format : formats) {
        const std::string id = format.starts_with("id:") ? format.substr(3) : std::to_string(own++);
        codes += format.starts_with("id:") ? "" : "<numFmt numFmtId='" + id + "' formatCode='" + format + "'/>";
        cellStyles += "<xf numFmtId='" + id + "' applyNumberFormat='1'/>";
    }
    return "<styleSheet" + Main + "><numFmts>" + codes + "</numFmts><cellXfs count='" +
           std::to_string(formats.size() + 1) + "'>" + cellStyles + "</cellXfs></styleSheet>";
}

std::vector<Fault> readInto(QStringList& lines, const Path& path, const SheetOptions& options, std::string_view letters)
{
    using Kind = ColumnType::Kind;
    ColumnKinds kinds;
    for (const char letter : letters) {
        const Kind kind = letter == 'n' ? Kind::Number : letter == 'd' ? Kind::Date : Kind::Text;
        kinds.push_back(letter == '-' ? std::nullopt : std::optional(kind));
    }
    FaultList faults;
    const auto result = attempt([&] {
        const RunControl control;
        SheetFile file(path, options, control);
        const std::vector<Batch> batches = readAll(*file.rows(faults, kinds));
        lines << toQString(joined(file.header(), "|"));
        for (const Batch& batch : batches) {
            for (const Row cells : batch.rows()) {
                lines << rowText(cells);
            }
        }
    });
    return result ? faults.kept() : std::vector{result.error()};
}

} // namespace

ScratchFile::ScratchFile(const std::string& name, std::string_view bytes)
    : m_folder(scratchTemplate()), m_path(Path(m_folder.path().toStdString()) / name)
{
    writeFile(m_path, bytes);
}

QString readTable(const Path& path, const SheetOptions& options, std::string_view kinds)
{
    QStringList lines;
    for (const Fault& fault : readInto(lines, path, options, kinds)) {
        const std::string line = fault.line == 0 ? "" : "@" + std::to_string(fault.line);
        lines << toQString(std::string(fault.name()) + line + " " + fault.column).trimmed();
    }
    return lines.join(u'\n');
}

QString readCsv(std::string_view text, const SheetOptions& options, std::string_view kinds)
{
    return readTable(ScratchFile("table.csv", text).path(), options, kinds);
}

QString firstFault(const Path& path, const SheetOptions& options, std::string_view kinds)
{
    QStringList lines;
    const std::vector<Fault> faults = readInto(lines, path, options, kinds);
    return faults.empty() ? "" : toQString(faults.front().sentence());
}

TestBook::TestBook(const std::string& rows, const std::vector<std::string>& formats, const std::string& sharedStrings)
{
    parts["_rels/.rels"] = relations(relation("book", "officeDocument", BookPart));
    parts[BookPart] =
        "<workbook" + Main + " xmlns:r='" + Office + "'><workbookPr/><sheets></sheets><calcPr/></workbook>";
    parts[RelationsPart] =
        relations(relation("a", "styles", "styles.xml") + relation("b", "sharedStrings", "sharedStrings.xml"));
    parts["xl/styles.xml"] = styles(formats);
    parts["xl/sharedStrings.xml"] = "<sst" + Main + ">" + sharedStrings + "</sst>";
    addSheet("Sheet1", rows);
}

TestBook& TestBook::addSheet(const std::string& name, const std::string& rows, const std::string& attributes)
{
    const std::string number = std::to_string(parts.size() - 4);
    const std::string target = "worksheets/sheet" + number + ".xml";
    parts["xl/" + target] =
        "<?xml version='1.0'?>\n<worksheet" + Main + "><sheetData>" + rows + "</sheetData></worksheet>";
    edit(RelationsPart, "</Relationships>", relation("s" + number, "worksheet", target) + "</Relationships>");
    return edit(BookPart, "</sheets>",
                "<sheet name='" + name + "' sheetId='" + number + "' r:id='s" + number + "' " + attributes +
                    "/></sheets>");
}

TestBook& TestBook::edit(const std::string& part, const std::string& before, const std::string& after)
{
    std::string& text = parts.at(part);
    text.replace(text.find(before), before.size(), after);
    return *this;
}

std::string TestBook::packed() const
{
    const QTemporaryDir folder(scratchTemplate());
    const Path path = folder.filePath("book.zip").toStdString();
    ZipWriter zip(path);
    for (const auto& [name, text] : parts) {
        zip.add(name, text, ZipWriter::Packing::Deflated);
    }
    zip.finish();
    return readFile(path);
}

QString TestBook::read(const SheetOptions& options, std::string_view kinds) const
{
    return readTable(ScratchFile("book.xlsx", packed()).path(), options, kinds);
}

std::string textCell(const std::string& text, const std::string& reference)
{
    return "<c " + (reference.empty() ? "" : "r='" + reference + "' ") + "t='inlineStr'><is><t>" + text +
           "</t></is></c>";
}

std::string numberCell(const std::string& stored, int style)
{
    return "<c s='" + std::to_string(style) + "'><v>" + stored + "</v></c>";
}

std::string row(const std::string& cells)
{
    return "<row>" + cells + "</row>";
}

std::string textRow(const std::vector<std::string>& texts)
{
    std::string cells;
    for (const std::string& text : texts) {
        cells += textCell(text);
    }
    return row(cells);
}

} // namespace arcferry::test
