#include "core/jobs/reports/WorkbookWriter.h"

#include "core/base/Text.h"
#include "core/formats/archive/ZipWriter.h"
#include "core/formats/sheet/Lines.h"
#include "core/rows/ColumnType.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

constexpr std::size_t MostRows = 1'048'576;
constexpr std::size_t LongestCell = 32'767;
const std::string Schemas = "http://schemas.openxmlformats.org/";
const std::string MainSpace = " xmlns=\"" + Schemas + "spreadsheetml/2006/main\"";
const std::string Relations = Schemas + "officeDocument/2006/relationships";

/// XML has no control characters and no U+FFFF, so the format spells them _x0001_, and must then spell such text
/// differently too.
void appendEscaped(std::string& xml, std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if ((c >= 0 && c < ' ' && c != '\n' && c != '\t') ||
            (text.substr(at, 2) == "_x" && at + 6 < text.size() && text[at + 6] == '_')) {
            xml += QString::asprintf("_x%04X_", c).toStdString();
        } else if (c == '\xEF' && (text.substr(at, 3) == "\uFFFE" || text.substr(at, 3) == "\uFFFF")) {
            at += 2;
            xml += text[at] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
        } else {
            c == '<'   ? xml += "&lt;"
            : c == '>' ? xml += "&gt;"
            : c == '&' ? xml += "&amp;"
            : c == '"' ? xml += "&quot;"
                       : xml += c;
        }
    }
}

/// A spreadsheet's general format shows no more than 11 digits.
bool showsWhole(std::string_view number)
{
    constexpr std::ptrdiff_t MostDigits = 11;
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    return isPlainNumber(number) && std::ranges::count_if(digits, isDigit) <= MostDigits &&
           (!digits.starts_with('0') || digits == "0" || digits.starts_with("0."));
}

std::string relation(const std::string& id, const std::string& type, const std::string& target)
{
    return "<Relationship Id=\"" + id + "\" Type=\"" + Relations + "/" + type + "\" Target=\"" + target + "\"/>";
}

std::string relationsPart(const std::string& relations)
{
    return "<Relationships xmlns=\"" + Schemas + "package/2006/relationships\">" + relations + "</Relationships>";
}

std::string contentType(const std::string& part, const std::string& kind)
{
    return "<Override PartName=\"/xl/" + part +
           "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + kind + "+xml\"/>";
}

} // namespace

void WorkbookWriter::beginSheet(const std::string& name, std::vector<std::string> headings, std::vector<bool> numbers)
{
    constexpr qsizetype LongestName = 25;
    endSheet();
    m_name = name;
    const std::string stem = toQString(name)
                                 .replace(QRegularExpression(R"([\[\]:*?/\\'\x00-\x1F])"), " ")
                                 .left(LongestName)
                                 .trimmed()
                                 .toStdString();
    std::string free = stem.empty() ? "1" : stem;
    for (int number = 2; positionOf(m_names, free); ++number) {
        free = stem + " " + std::to_string(number);
    }
    m_names.push_back(free);
    m_sheet = File::create(m_scratch.path() / std::to_string(m_names.size()));
    m_xml = "<worksheet" + MainSpace + R"(><sheetFormatPr defaultColWidth="22" defaultRowHeight="15"/><sheetData>)";
    m_rows = 0;
    m_numbers.clear();
    m_headings = std::move(headings);
    if (!m_headings.empty()) {
        addRow(std::vector<Cell>(m_headings.begin(), m_headings.end()));
    }
    m_numbers = std::move(numbers);
}

void WorkbookWriter::appendCell(const Cell& cell, std::size_t column)
{
    if (!cell) {
        return;
    }
    m_xml.append("<c r=\"").append(columnLetters(column)).append(std::to_string(m_rows));
    if (column < m_numbers.size() && m_numbers[column] && showsWhole(*cell)) {
        m_xml.append("\"><v>").append(*cell).append("</v></c>");
    } else if (cell->size() > LongestCell && std::cmp_greater(toQString(*cell).size(), LongestCell)) {
        throw Failure({.code = FaultCode::TooLong,
                       .file = m_name,
                       .line = static_cast<std::int64_t>(m_rows),
                       .value = std::string(*cell),
                       .details = {"varchar(32767)"}});
    } else {
        m_xml += R"(" t="inlineStr" s="1"><is><t xml:space="preserve">)";
        appendEscaped(m_xml, QByteArrayView(cell->data(), std::ssize(*cell)).isValidUtf8()
                                 ? *cell
                                 : std::string_view(toQString(*cell).toStdString()));
        m_xml += "</t></is></c>";
    }
}

void WorkbookWriter::addRow(Row row)
{
    if (m_rows == MostRows) {
        beginSheet(m_name, m_headings, m_numbers);
    }
    m_xml += "<row r=\"" + std::to_string(++m_rows) + "\">";
    for (std::size_t at = 0; at < row.size(); ++at) {
        appendCell(row[at], at);
    }
    m_xml += "</row>";
    if (m_xml.size() > BulkBuffer::Size) {
        m_sheet->write(m_xml);
        m_xml.clear();
    }
}

void WorkbookWriter::endSheet()
{
    if (m_sheet) {
        m_sheet->write(m_xml + "</sheetData></worksheet>");
        std::exchange(m_sheet, std::nullopt)->close();
    }
}

void WorkbookWriter::finish()
{
    if (m_names.empty()) {
        beginSheet({}, {});
    }
    endSheet();
    const Path written = m_path.string() + ".tmp";
    removeTree(written);
    ZipWriter zip(written);
    const auto add = [&](const std::string& name, const std::string& xml) {
        zip.add(name, xml, ZipWriter::Packing::Deflated);
    };
    std::string sheets;
    std::string relations = relation("styles", "styles", "styles.xml");
    std::string types = contentType("workbook.xml", "sheet.main") + contentType("styles.xml", "styles");
    for (std::size_t at = 0; at < m_names.size(); ++at) {
        const std::string number = std::to_string(at + 1);
        const std::string part = "worksheets/sheet" + number + ".xml";
        appendEscaped(sheets += "<sheet name=\"", m_names[at]);
        sheets.append("\" sheetId=\"").append(number).append("\" r:id=\"rId").append(number).append("\"/>");
        relations += relation("rId" + number, "worksheet", part);
        types += contentType(part, "worksheet");
        File file = File::open(m_scratch.path() / number);
        zip.add("xl/" + part, file, file.size(), ZipWriter::Packing::Deflated);
    }
    add("[Content_Types].xml",
        "<Types xmlns=\"" + Schemas +
            R"(package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)" +
            types + "</Types>");
    add("_rels/.rels", relationsPart(relation("rId1", "officeDocument", "xl/workbook.xml")));
    add("xl/_rels/workbook.xml.rels", relationsPart(relations));
    add("xl/workbook.xml",
        "<workbook" + MainSpace + " xmlns:r=\"" + Relations + "\"><sheets>" + sheets + "</sheets></workbook>");
    // Format 49 is "text", under which a cell stays text even when somebody edits it.
    add("xl/styles.xml",
        "<styleSheet" + MainSpace +
            R"(><fonts count="1"><font/></fonts><fills count="1"><fill/></fills><borders count="1"><border/></borders>)"
            R"(<cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="2"><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs></styleSheet>)");
    zip.finish();
    renameDurably(written, m_path);
}

} // namespace arcferry
