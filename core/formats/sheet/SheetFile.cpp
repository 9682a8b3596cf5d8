#include "core/formats/sheet/SheetFile.h"

#include "core/base/Language.h"
#include "core/formats/sheet/Converter.h"
#include "core/formats/sheet/TextSheet.h"
#include "core/formats/sheet/TypeChooser.h"
#include "core/formats/sheet/Worksheet.h"

#include <QRegularExpression>

namespace arcferry {

namespace {

/// Web applications export these under the name .xls. A converter would guess their types, and drop leading zeros.
bool isMarkup(std::string_view head)
{
    static const QRegularExpression start(
        R"(^[\s\x{FEFF}]*(<(!doctype|!--|\?xml|(html|head|meta|style|body|div|table|workbook)[\s>])|mime-version:))",
        QRegularExpression::CaseInsensitiveOption);
    std::string text;
    Decoder(Decoder::declaredByMark(head).value_or("UTF-8")).decode(head, true, text);
    return text.find_first_of("<:") != std::string::npos && start.match(toQString(text)).hasMatch();
}

/// Null for a text file.
std::unique_ptr<Workbook> openWorkbook(const Path& path, const RunControl& control)
{
    const std::string head = File::open(path).readAt(0, 256);
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6")) {
        return std::make_unique<Workbook>(path, control);
    }
    if (head.starts_with("\xD0\xCF\x11\xE0")) {
        return convertOldWorkbook(path, control);
    }
    if (isMarkup(head)) {
        throw Failure({.code = FaultCode::NoSpreadsheet, .value = worded(QObject::tr("a web page or XML"))});
    }
    if (lowerAscii(path.extension().string()).starts_with(".xls") && head.find('\0') != std::string::npos &&
        !Decoder::declaredByMark(head)) {
        throwWorkbookDamaged(worded(QObject::tr("a header is broken")));
    }
    return nullptr;
}

bool holdsData(const Workbook& workbook, const Workbook::Sheet& sheet)
{
    const std::unique_ptr<LineReader> lines = readWorksheet(workbook, sheet);
    while (const Line* line = lines->next()) {
        if (std::ranges::any_of(line->cells, isFilled)) {
            return true;
        }
    }
    lines->finish(0);
    return false;
}

std::size_t sheetNamed(const std::vector<std::string>& names, const std::string& name)
{
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(names, [&](const std::string& other) {
            return toQString(other).trimmed().compare(toQString(name).trimmed(), Qt::CaseInsensitive) == 0;
        });
    }
    if (found == names.end()) {
        throw Failure({.code = FaultCode::UnknownSheet, .value = name, .details = {joinedAsList(names)}});
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace

SheetFile::SheetFile(Path path, SheetOptions options, const RunControl& control)
    : m_path(std::move(path)), m_name(m_path.filename()), m_options(std::move(options)), m_control(control),
      m_workbook(inFile(m_name, [this] { return openWorkbook(m_path, m_control); }))
{
}

SheetFile::~SheetFile() = default;

std::vector<std::string> SheetFile::sheetNames() const
{
    std::vector<std::string> names;
    if (m_workbook) {
        std::ranges::transform(m_workbook->sheets(), std::back_inserter(names), &Workbook::Sheet::name);
    }
    return names;
}

void SheetFile::chooseSheet()
{
    if (m_options.sheet) {
        m_sheet = sheetNamed(sheetNames(), *m_options.sheet);
        return;
    }
    std::vector<std::string> filled;
    for (std::size_t index = 0; index < m_workbook->sheets().size(); ++index) {
        if (const Workbook::Sheet& sheet = m_workbook->sheets()[index];
            !sheet.hidden && holdsData(*m_workbook, sheet)) {
            filled.push_back(sheet.name);
            m_sheet = index;
        }
    }
    if (filled.size() != 1) {
        throw Failure(
            {.code = filled.empty() ? FaultCode::EmptySheet : FaultCode::SeveralSheets, .value = joinedAsList(filled)});
    }
}

const SheetLayout& SheetFile::layout()
{
    const auto find = [this]() -> SheetLayout {
        if (m_workbook) {
            chooseSheet();
        } else if (m_options.sheet) {
            refuseCall(worded(QObject::tr("This is a text file, which has no sheet %1."), *m_options.sheet));
        } else {
            m_dialect = dialectOf(m_path, m_options);
        }
        const std::string separator = m_workbook ? "" : m_dialect.separator;
        return {m_name, m_workbook ? m_workbook->sheets()[m_sheet].name : "", separator,
                findHeader(*lines(), m_options), Notation(m_options, separator)};
    };
    return m_layout ? *m_layout : m_layout.emplace(inFile(m_name, find));
}

std::unique_ptr<LineReader> SheetFile::lines() const
{
    return m_workbook ? readWorksheet(*m_workbook, m_workbook->sheets()[m_sheet]) : readTextLines(m_path, m_dialect);
}

std::uint64_t SheetFile::size()
{
    layout();
    return m_workbook ? m_workbook->package().open(m_workbook->sheets()[m_sheet].part).size : File::open(m_path).size();
}

std::vector<ColumnType> SheetFile::chooseTypes()
{
    const SheetLayout& table = layout();
    const std::vector<std::size_t>& positions = table.header.positions;
    std::vector<TypeChooser> choosers(positions.size(), TypeChooser(table.notation));
    inFile(m_name, [&] {
        const std::unique_ptr<LineReader> reader = lines();
        while (const Line* line = reader->next()) {
            m_control.throwIfCancelled();
            if (!table.isData(*line)) {
                continue;
            }
            for (std::size_t column = 0; column < positions.size() && positions[column] < line->cells.size();
                 ++column) {
                if (const Cell& cell = line->cells[positions[column]]) {
                    choosers[column].see(*cell, line->kind(positions[column]));
                    // Where every field is in quotes, "" is the only way to write that there is no value.
                    if (cell->empty() && !(line->text.starts_with('"') && line->text.ends_with('"'))) {
                        choosers[column].demandText();
                    }
                }
            }
        }
    });
    std::vector<ColumnType> types;
    std::ranges::transform(choosers, std::back_inserter(types), &TypeChooser::type);
    return types;
}

std::unique_ptr<SheetRows> SheetFile::rows(FaultList& faults, ColumnKinds kinds)
{
    const SheetLayout& table = layout();
    return std::make_unique<SheetRows>(inFile(m_name, [this] { return lines(); }), table, std::move(kinds), faults);
}

} // namespace arcferry
