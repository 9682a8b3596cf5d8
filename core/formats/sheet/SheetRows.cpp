#include "core/formats/sheet/SheetRows.h"

#include "core/base/Language.h"

namespace arcferry {

namespace {

using Kind = ColumnType::Kind;

constexpr std::size_t MaxBatchCells = 64 * Batch::UsualRows;

FaultCode faultOf(CellKind kind)
{
    return kind == CellKind::Error        ? FaultCode::ErrorCell
           : kind == CellKind::NoResult   ? FaultCode::NoFormulaResult
           : kind == CellKind::LongNumber ? FaultCode::LongNumberCell
                                          : FaultCode::BadDate;
}

} // namespace

std::string SheetLayout::label(std::size_t column, std::int64_t row) const
{
    const std::string& name = header.names.at(column);
    return sheet.empty() ? name : name + " (" + cellName(sheet, header.positions[column], row) + ")";
}

bool SheetLayout::isData(const Line& line) const
{
    if (line.number <= header.row) {
        return false;
    }
    // In a single column, "" is a value, and so is a word that equals the heading.
    if (header.names.size() == 1) {
        return std::ranges::any_of(line.cells, isFilled) || line.text == "\"\"";
    }
    const auto same = [](const Cell& cell, const std::string& heading) { return cell.value_or("") == heading; };
    return line.problem ||
           (std::ranges::any_of(line.cells, isFilled) && !std::ranges::equal(line.cells, header.cells, same));
}

SheetRows::SheetRows(std::unique_ptr<LineReader> lines, const SheetLayout& layout, ColumnKinds kinds, FaultList& faults)
    : m_lines(std::move(lines)), m_layout(layout), m_kinds(std::move(kinds)), m_faults(faults)
{
    m_kinds.resize(layout.header.names.size(), Kind::Text);
}

std::optional<Batch> SheetRows::next()
{
    return m_finished ? std::nullopt : inFile(m_layout.file, [this] { return nextBatch(); });
}

std::optional<Batch> SheetRows::nextBatch()
{
    Batch batch{.file = m_layout.file, .width = m_kinds.size()};
    const std::size_t rows = std::clamp<std::size_t>(MaxBatchCells / batch.width, 1, Batch::UsualRows);
    batch.cells.reserve(rows * batch.width);
    batch.origins.reserve(rows);
    m_batchBytes = 0;
    // Lines are counted, not rows, so that the caller gets its turn in a file of nothing but faults.
    for (std::size_t lines = 0; lines < rows && m_batchBytes < Batch::UsualBytes; ++lines) {
        const Line* line = m_lines->next();
        if (line == nullptr) {
            finish();
            break;
        }
        if (!m_layout.isData(*line)) {
            continue;
        }
        ++m_rowsRead;
        if (hasShape(*line) && addCells(*line, batch)) {
            batch.origins.push_back({line->number});
        } else {
            ++m_rowsRejected;
            batch.cells.resize(batch.size() * batch.width);
        }
    }
    return batch;
}

bool SheetRows::hasShape(const Line& line)
{
    const Header& header = m_layout.header;
    const std::size_t width = line.cells.size();
    if (line.problem) {
        report(*line.problem, line);
        return false;
    }
    if (!m_layout.separator.empty() && (width <= header.positions.back() || width > header.maxFields)) {
        report({.code = FaultCode::FieldCount,
                .value = std::string(line.text),
                .details = {std::to_string(width), std::to_string(header.cells.size()), m_layout.separator}},
               line);
        return false;
    }
    if (width <= header.positions.size() && header.positions.back() < header.positions.size()) {
        return true;
    }
    for (std::size_t position = 0; position < width; ++position) {
        if (isFilled(line.cells[position]) && !std::ranges::binary_search(header.positions, position)) {
            report({.code = FaultCode::UnnamedColumn,
                    .column = m_layout.sheet.empty() ? std::to_string(position + 1)
                                                     : cellName(m_layout.sheet, position, line.number),
                    .value = std::string(*line.cells[position])},
                   line);
            return false;
        }
    }
    return true;
}

bool SheetRows::addCells(const Line& line, Batch& batch)
{
    bool whole = true;
    // One copy serves all the cells that lie in the line's own text.
    const std::string_view kept = batch.text.keep(line.text);
    m_batchBytes += kept.size();
    const auto keep = [&](std::string_view text) {
        const bool isInside = !std::less()(text.data(), line.text.data()) && !std::less()(line.text.end(), text.end());
        return isInside ? std::string_view(kept.data() + (text.data() - line.text.data()), text.size())
                        : batch.text.keep(text);
    };
    for (std::size_t column = 0; column < m_kinds.size(); ++column) {
        const std::size_t position = m_layout.header.positions[column];
        const std::optional<Kind> wanted = m_kinds[column];
        Cell& cell = batch.cells.emplace_back();
        if (!wanted || position >= line.cells.size() || !line.cells[position] ||
            (wanted != Kind::Text && !isFilled(line.cells[position]))) {
            continue;
        }
        const std::string_view text = keep(*line.cells[position]);
        m_batchBytes += kept.empty() ? text.size() : 0;
        const CellKind kind = line.kind(position);
        if (kind == CellKind::Value ||
            (kind == CellKind::Text && (wanted == Kind::Text || m_layout.notation.isPlain(text, *wanted)))) {
            cell.emplace(text.data(), text.size());
            continue;
        }
        const Notation::Spelt spelt = kind != CellKind::Text   ? faultOf(kind)
                                      : wanted == Kind::Number ? m_layout.notation.number(text, batch.text)
                                                               : m_layout.notation.date(text, batch.text);
        if (spelt) {
            cell = *spelt;
        } else {
            report({.code = spelt.error(), .column = m_layout.label(column, line.number), .value = std::string(text)},
                   line);
            whole = false;
        }
    }
    return whole;
}

void SheetRows::report(Fault fault, const Line& line)
{
    fault.file = m_layout.file;
    fault.line = line.number;
    fault.value = shortened(fault.value, Fault::ShownCharacters);
    m_faults.add(std::move(fault));
}

void SheetRows::finish()
{
    m_finished = true;
    if (const std::vector<std::string> merged = m_lines->finish(m_layout.header.row); !merged.empty()) {
        m_faults.add({.code = FaultCode::MergedCells,
                      .file = m_layout.file,
                      .value = m_layout.sheet + "!" + joinedAsList(merged),
                      .warning = true});
    }
}

} // namespace arcferry
