#include "core/formats/sheet/Worksheet.h"

#include "core/formats/sheet/Xml.h"
#include "core/rows/Date.h"

#include <QObject>

#include <cmath>

namespace arcferry {

namespace {

constexpr auto None = std::string_view::npos;
constexpr std::size_t MaxColumns = 16'384;
constexpr std::size_t MaxRowNumber = INT32_MAX;
/// One long shared string in every cell of a row would otherwise multiply.
constexpr std::size_t MaxRowBytes = 16'000'000;

/// The parts of a <c> element.
struct CellElement {
    const char* reference = nullptr;
    const char* style = nullptr;
    std::string_view type;
    pugi::xml_node value;
    pugi::xml_node formula;
    pugi::xml_node inlineText;

    explicit CellElement(pugi::xml_node cell)
    {
        for (pugi::xml_attribute attribute = cell.first_attribute(); attribute;
             attribute = attribute.next_attribute()) {
            const char* name = attribute.name();
            const char letter = name[1] == '\0' ? name[0] : '\0';
            if (letter == 'r') {
                reference = attribute.value();
            } else if (letter == 's') {
                style = attribute.value();
            } else if (letter == 't') {
                type = attribute.value();
            }
        }
        for (pugi::xml_node child = cell.first_child(); child; child = child.next_sibling()) {
            if (const std::string_view name = localName(child.name()); name == "v") {
                value = child;
            } else if (name == "f") {
                formula = child;
            } else if (name == "is") {
                inlineText = child;
            }
        }
    }
};

/// 2 for "C7". At least MaxColumns if it names none.
std::size_t columnOf(const char* reference)
{
    std::size_t number = 0;
    for (; *reference >= 'A' && number <= MaxColumns; ++reference) {
        number = number * 26 + (static_cast<std::size_t>(*reference) & 0x1FU);
    }
    return number - 1;
}

std::int64_t rowOf(std::string_view reference)
{
    reference.remove_prefix(std::min(reference.size(), reference.find_first_of("0123456789")));
    return static_cast<std::int64_t>(wholeNumber(reference).value_or(0));
}

std::string_view withoutSpace(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\n' || c == '\t'; };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Gnumeric leaves out the style of a cell that has its column's. From any other writer that means the first style.
std::vector<std::size_t> impliedStyles(std::string_view beginning)
{
    std::vector<std::size_t> styles;
    const std::string_view head = beginning.substr(0, beginning.find("</cols>"));
    const std::size_t start = head.find("<cols>");
    if (start == None || head.substr(0, start).find("www.gnumeric.org") == None) {
        return styles;
    }
    const std::string_view list = head.substr(start + std::string_view("<cols>").size());
    pugi::xml_document columns;
    columns.load_buffer(list.data(), list.size(), pugi::parse_fragment);
    for (const pugi::xml_node column : columns.children("col")) {
        const auto bound = [&](const char* name) {
            return std::clamp<std::size_t>(column.attribute(name).as_uint(), 1, MaxColumns);
        };
        styles.resize(bound("min") - 1);
        styles.resize(bound("max"), column.attribute("style").as_uint());
    }
    return styles;
}

class WorksheetLines : public LineReader {
public:
    WorksheetLines(const Workbook& workbook, const Workbook::Sheet& sheet)
        : m_workbook(workbook), m_sheet(sheet), m_items(workbook.package().open(sheet.part)),
          m_impliedStyles(impliedStyles(m_items.beginning()))
    {
        if (!m_items.enter("sheetData", "row")) {
            throwMalformed(sheet.part);
        }
    }

    const Line* next() override
    {
        const pugi::xml_node row = m_items.next();
        if (!row) {
            return nullptr;
        }
        numberRow(row.attribute("r").value());
        m_text.clear();
        m_extents.clear();
        m_cells.clear();
        m_kinds.clear();
        m_sharedBytes = 0;
        m_column = None;
        for (pugi::xml_node cell = row.first_child(); cell; cell = cell.next_sibling()) {
            if (localName(cell.name()) == "c") {
                take(CellElement(cell));
            }
        }
        for (const auto& [column, start, length] : m_extents) {
            m_cells[column] = std::string_view(&m_text[start], length);
        }
        if (m_text.size() + m_sharedBytes > MaxRowBytes) {
            throwPartTooLarge(m_sheet.part, MaxRowBytes);
        }
        m_line.cells = m_cells;
        m_line.kinds = m_kinds;
        return &m_line;
    }

    std::uint64_t bytesRead() const override { return m_items.bytesRead(); }

    std::vector<std::string> finish(std::int64_t headerRow) override
    {
        constexpr std::size_t MaxRanges = 20;
        std::vector<std::string> ranges;
        m_items.enter("mergeCells", "mergeCell");
        while (const pugi::xml_node merge = m_items.next()) {
            const std::vector<std::string_view> corners = split(attributeNamed(merge, "ref"), ':');
            const std::int64_t top = rowOf(corners.front());
            if (top > headerRow && top < std::min(m_line.number, rowOf(corners.back())) && ranges.size() < MaxRanges) {
                ranges.emplace_back(attributeNamed(merge, "ref"));
            }
        }
        m_items.finish();
        return ranges;
    }

private:
    /// Where a cell's text lies in m_text, which may still move while the row is read.
    struct Extent {
        std::size_t column;
        std::size_t start;
        std::size_t length;
    };

    void numberRow(std::string_view given)
    {
        const auto last = static_cast<std::size_t>(m_line.number);
        const std::size_t number = given.empty() ? last + 1 : wholeNumber(given).value_or(0);
        if (number <= last || number > MaxRowNumber) {
            throwWorkbookDamaged(worded(QObject::tr("its rows are out of order")));
        }
        m_line.number = static_cast<std::int64_t>(number);
    }

    void take(const CellElement& cell)
    {
        m_column = cell.reference == nullptr ? m_column + 1 : columnOf(cell.reference);
        if (m_column >= MaxColumns) {
            throwMalformed(m_sheet.part);
        }
        const std::string_view stored = withoutSpace(cell.value.text().get());
        if (cell.type == "s" && !stored.empty()) {
            const Cell shared = m_workbook.sharedString(wholeNumber(stored).value_or(None));
            if (!shared) {
                throwBadCell();
            }
            m_sharedBytes += shared->size();
            put(*shared, CellKind::Text);
            return;
        }
        const std::size_t start = m_text.size();
        const std::optional<CellKind> kind = append(cell, stored);
        if (!kind || (kind != CellKind::Value && !finishString(m_text, start))) {
            throwBadCell();
        }
        if (const std::size_t length = m_text.size() - start; length > 0) {
            put(std::string_view(m_text).substr(start), *kind);
            m_extents.push_back({m_column, start, length});
        }
    }

    void put(std::string_view text, CellKind kind)
    {
        if (text.empty()) {
            return;
        }
        while (m_cells.size() <= m_column) {
            m_cells.emplace_back();
            m_kinds.push_back(CellKind::Text);
        }
        if (m_cells[m_column]) {
            throwBadCell();
        }
        m_cells[m_column] = text;
        m_kinds[m_column] = kind;
    }

    std::optional<CellKind> append(const CellElement& cell, std::string_view stored)
    {
        if (cell.formula && lacksResult(cell, stored)) {
            appendText(cell.formula, m_text += '=');
            return CellKind::NoResult;
        }
        if (cell.inlineText) {
            appendRichText(cell.inlineText, m_text);
            return CellKind::Text;
        }
        if (cell.type == "str" || cell.type == "inlineStr") {
            appendText(cell.value, m_text);
            return CellKind::Text;
        }
        if (stored.empty()) {
            return CellKind::Text;
        }
        if (cell.type.empty() || cell.type == "n") {
            return formatOf(cell).append(stored, m_workbook.datesFrom1904(), m_text);
        }
        if (cell.type == "b" && (stored == "0" || stored == "1" || stored == "false" || stored == "true")) {
            m_text += stored == "1" || stored == "true" ? "TRUE" : "FALSE";
            return CellKind::Text;
        }
        if (cell.type == "d") {
            return appendIsoDate(stored, formatOf(cell).shows);
        }
        m_text += stored;
        return cell.type == "e" ? std::optional(CellKind::Error) : std::nullopt;
    }

    bool lacksResult(const CellElement& cell, std::string_view stored) const
    {
        // Libraries that write formulas without calculating them store nothing, or a 0 that stands for nothing.
        const bool isEmptyText = cell.inlineText || (cell.value && cell.type == "str");
        return (stored.empty() && !isEmptyText) || (stored == "0" && m_workbook.awaitsCalculation());
    }

    /// Strict workbooks may spell dates and times out.
    CellKind appendIsoDate(std::string_view stored, CellFormat::Shows shows)
    {
        stored.remove_suffix(stored.ends_with('Z') ? 1 : 0);
        stored.remove_prefix(stored.starts_with('T') ? 1 : 0);
        const bool isTime = stored.find(':') == 2;
        // Digits beyond the millisecond come from the binary form.
        const std::size_t point = std::min(stored.find('.'), stored.size());
        const auto date = Date::parse((isTime ? "2000-01-01 " : "") + std::string(stored.substr(0, point)));
        double fraction = 0;
        if (!date ||
            (point < stored.size() && std::from_chars(&stored[point], stored.end(), fraction).ptr != stored.end())) {
            m_text += stored;
            return CellKind::BadDate;
        }
        const auto milliseconds = static_cast<int>(std::lround(fraction * 1000));
        const Date second = milliseconds == 1000 ? date->plusDays(Decimal(1) / Decimal(86'400)) : *date;
        const bool hasFraction = milliseconds % 1000 != 0;
        m_text +=
            second.toString(isTime || hasFraction || shows == CellFormat::Shows::DateAndTime).substr(isTime ? 11 : 0);
        m_text += hasFraction ? "." + zeroPadded(milliseconds, 3) : "";
        return CellKind::Value;
    }

    const CellFormat& formatOf(const CellElement& cell) const
    {
        const std::size_t implied = m_column < m_impliedStyles.size() ? m_impliedStyles[m_column] : 0;
        const CellFormat* format =
            m_workbook.format(cell.style == nullptr ? implied : wholeNumber(cell.style).value_or(None));
        if (format == nullptr) {
            throwBadCell();
        }
        return *format;
    }

    [[noreturn]] void throwBadCell() const
    {
        throwWorkbookDamaged(
            worded(QObject::tr("the cell %1 makes no sense"), cellName(m_sheet.name, m_column, m_line.number)));
    }

    const Workbook& m_workbook;
    const Workbook::Sheet& m_sheet;
    XmlItems m_items;
    std::vector<std::size_t> m_impliedStyles;
    std::size_t m_column = 0;
    std::string m_text; ///< Of the row's cells, but for shared strings.
    std::vector<Extent> m_extents;
    std::size_t m_sharedBytes = 0;
    std::vector<Cell> m_cells;
    std::vector<CellKind> m_kinds;
    Line m_line;
};

} // namespace

std::unique_ptr<LineReader> readWorksheet(const Workbook& workbook, const Workbook::Sheet& sheet)
{
    return std::make_unique<WorksheetLines>(workbook, sheet);
}

} // namespace arcferry
