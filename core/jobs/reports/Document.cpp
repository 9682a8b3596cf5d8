#include "core/jobs/reports/Document.h"

#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/reports/WorkbookWriter.h"

#include <QObject>

namespace arcferry {

namespace {

/// A Latin font comes first: in a PDF, the digits of the Chinese one can be neither searched nor copied.
constexpr std::string_view Style =
    "body { font-family: 'DejaVu Sans', 'Noto Sans CJK SC', 'Microsoft YaHei', sans-serif; font-size: 10pt; color: "
    "#000; background: "
    "#fff;"
    " max-width: 62em; margin-inline: auto } h1 { font-size: 17pt } h2 { font-size: 12pt; margin-top: 14pt }"
    " table { border-collapse: collapse; border-color: #999 } th { background: #eee } tr { break-inside: avoid }"
    " td, th { border: 1px solid #999; padding: 3px 6px; vertical-align: middle; overflow-wrap: anywhere }";

std::string element(const std::string& name, std::string_view text, const std::string& attributes = {})
{
    return "<" + name + attributes + ">" + toQString(printable(text)).toHtmlEscaped().toStdString() + "</" + name + ">";
}

std::vector<bool> numberColumns(const Document::Section& section)
{
    std::vector<bool> numbers;
    std::ranges::transform(section.headings, std::back_inserter(numbers),
                           [](const std::string& heading) { return heading.starts_with('#'); });
    return numbers;
}

Document::Line shownHeadings(const Document::Section& section)
{
    Document::Line headings = section.headings;
    std::ranges::for_each(headings, [](std::string& heading) { heading.erase(0, heading.starts_with('#') ? 1 : 0); });
    return headings;
}

std::string tableHtml(const Document::Section& section)
{
    const std::vector<bool> numbers = numberColumns(section);
    const auto rowHtml = [&](const Document::Line& cells, bool isHeading) {
        std::string html = "<tr>";
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const bool isName = numbers.empty() && at == 0;
            html += element(isHeading || isName ? "th" : "td", cells[at],
                            isName                               ? R"( align="left" width="25%")"
                            : at < numbers.size() && numbers[at] ? R"( align="right")"
                                                                 : R"( align="left")");
        }
        return html + "</tr>\n";
    };
    std::string html = "<table width=\"100%\" cellspacing=\"0\">\n";
    html += numbers.empty() ? "" : "<thead>" + rowHtml(shownHeadings(section), true) + "</thead>\n";
    for (const Document::Line& row : section.rows) {
        html += rowHtml(row, false);
    }
    return html + "</table>\n";
}

/// A terminal gives each Chinese character, which has three bytes, two cells.
std::size_t cellsOf(std::string_view text)
{
    return characterCount(text) + (text.size() - characterCount(text)) / 2;
}

std::string tableText(const Document::Section& section)
{
    std::vector<Document::Line> rows = section.rows;
    rows.insert(rows.begin(), section.headings.empty() ? 0 : 1, shownHeadings(section));
    std::vector<std::size_t> widths(rows.front().size());
    for (Document::Line& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            widths[at] = std::max(widths[at], cellsOf(row[at] = printable(row[at])));
        }
    }
    std::string text;
    for (const Document::Line& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            text.append("  ").append(row[at]).append(at + 1 < row.size() ? widths[at] - cellsOf(row[at]) : 0, ' ');
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::string Document::toHtml() const
{
    std::string html = std::string("<!DOCTYPE html>\n<html lang=\"") + (isChinese ? "zh-CN" : "en") +
                       "\"><head><meta charset=\"utf-8\">" + element("title", title) + "\n<style>" +
                       std::string(Style) + "</style></head><body>\n" + element("h1", title) + "\n";
    for (const Section& section : sections) {
        html += section.title.empty() ? "" : element("h2", section.title) + "\n";
        html += section.text.empty() ? "" : element("p", section.text) + "\n";
        html += section.rows.empty() ? "" : tableHtml(section);
    }
    return html + "</body></html>\n";
}

std::string Document::toText() const
{
    std::string text = title + "\n";
    for (const Section& section : sections) {
        text += (section.title.empty() ? "" : "\n" + section.title + "\n") +
                (section.text.empty() ? "" : section.text + "\n");
        text += section.rows.empty() ? "" : tableText(section);
    }
    return text;
}

void Document::requireEnding(const Path& file)
{
    if (!positionOf({".html", ".htm", ".xlsx"}, file.extension().string())) {
        refuseCall(worded(QObject::tr("A report's name ends in .html or .xlsx.")));
    }
}

void Document::write(const Path& file) const
{
    requireEnding(file);
    if (!sameIgnoringCase(file.extension().string(), ".xlsx")) {
        replaceFileDurably(fullPath(file), toHtml());
        return;
    }
    WorkbookWriter workbook(fullPath(file));
    for (const Section& section : sections) {
        if (!section.rows.empty()) {
            workbook.beginSheet(section.title.empty() ? title : section.title, shownHeadings(section),
                                numberColumns(section));
            std::ranges::for_each(section.rows,
                                  [&](const Line& row) { workbook.addRow(std::vector<Cell>(row.begin(), row.end())); });
        }
    }
    workbook.finish();
}

} // namespace arcferry
