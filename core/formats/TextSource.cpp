#include "core/formats/TextSource.h"

#include "core/base/Text.h"

#include <numeric>

namespace arcferry {

namespace {

constexpr std::size_t MaxTitleLines = 10;
constexpr auto None = std::string_view::npos;

std::vector<Cell> wordsOf(std::string_view line)
{
    std::vector<Cell> words;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().value_or("").size()))) {
        words.emplace_back(line.substr(0, line.find_first_of(" \t")));
    }
    return words;
}

std::size_t filledCount(Row fields)
{
    return static_cast<std::size_t>(std::ranges::count_if(fields, [](const Cell& cell) { return cell.has_value(); }));
}

bool holdsOracleError(const Record& record, Row fields)
{
    const auto isError = [](const Cell& cell) { return cell && isOracleError(*cell); };
    return isError(record.text) || std::ranges::any_of(fields, isError);
}

} // namespace

Dialect TextLayout::lineDialect() const
{
    Dialect lines = dialect;
    lines.echoes = true;
    if (fixedColumns) {
        lines.separator.clear();
        lines.quoting = false;
    }
    return lines;
}

TextSource::TextSource(ByteSource& bytes, TextLayout layout, std::string file, FaultList& faults,
                       BrokenLineHandler onBroken)
    : m_layout(std::move(layout)), m_file(std::move(file)), m_faults(faults), m_onBroken(std::move(onBroken)),
      m_reader(bytes, m_layout.lineDialect(), m_file), m_positions(m_layout.fields.size()),
      m_lineWidth(m_positions.size())
{
    std::iota(m_positions.begin(), m_positions.end(), 0);
}

std::optional<Batch> TextSource::next()
{
    if (m_finished) {
        return std::nullopt;
    }
    Batch batch{.file = m_file, .width = m_layout.fields.size()};
    batch.cells.reserve(Batch::UsualRows * batch.width);
    // Lines are counted, not rows, so that the caller gets its turn in a file of nothing but faults.
    std::size_t bytes = 0;
    for (std::size_t lines = 0; lines < Batch::UsualRows && bytes < Batch::UsualBytes && !m_finished; ++lines) {
        const Result<const Record*> record = attempt([this] { return m_reader.next(); });
        if (!record && record.error().blame() != Blame::Data) {
            throw Failure(record.error());
        }
        if (!record) {
            failFile(record.error());
        } else if (*record == nullptr) {
            startData(batch);
            m_finished = true;
        } else {
            bytes += (*record)->text.size();
            take(**record, batch);
        }
    }
    return batch;
}

void TextSource::take(const Record& record, Batch& batch)
{
    std::vector<Cell> cut;
    if (m_layout.fixedColumns) {
        cut = m_columns ? m_columns->cut(record.text) : wordsOf(record.text);
    }
    const Row fields = m_layout.fixedColumns ? cut : record.fields;
    if (passOver(record, fields) || (!m_inData && takeHeader(record, fields, batch))) {
        return;
    }
    ++m_rowsRead;
    const bool mayBeError = fields.size() != m_lineWidth || record.text.find("ORA-") != None;
    if (record.problem == FaultCode::BadEncoding) {
        m_onBroken(badEncoding(record));
    } else if (mayBeError && holdsOracleError(record, fields)) {
        m_onBroken(brokenLine(record, {}, FaultCode::ErrorText));
    } else if (record.problem) {
        m_onBroken(brokenLine(record, {}, *record.problem));
    } else {
        addRow(record, fields, batch);
    }
}

/// True for a line that is no data. Most such lines are told by their text, so rows that look whole skip the tests.
bool TextSource::passOver(const Record& record, Row fields)
{
    const std::string_view text = trimmed(record.text);
    if (record.isEcho || std::ranges::none_of(fields, &Cell::has_value) || text.empty() || text == m_headerText) {
        return true;
    }
    if (!m_headerText.empty() && isUnderline(text, m_layout.dialect.separator)) {
        if (m_layout.fixedColumns && !m_columns) {
            m_columns.emplace(record.text);
            m_headerLines.push_back(record.line);
        }
        return true;
    }
    if (record.fields.size() > 1) {
        return false;
    }
    const std::optional<std::int64_t> count = spoolFooterCount(text);
    if (count) {
        const std::int64_t read = m_rowsRead + std::ssize(m_titleRows.origins);
        const std::int64_t rows = read - std::exchange(m_rowsAtFooter, read);
        if (*count != rows) {
            m_faults.add({.code = FaultCode::RowCount,
                          .file = m_file,
                          .line = record.line,
                          .value = std::to_string(*count),
                          .details = {std::to_string(rows)}});
        }
    }
    return count || isSessionNote(text);
}

/// Looks at a line before the data. False if it is the first row.
bool TextSource::takeHeader(const Record& record, Row fields, Batch& batch)
{
    const bool allowed = m_layout.header != TextLayout::Header::Never;
    if (allowed && isHeader(fields)) {
        m_titles.clear();
        m_titleRows = {};
        m_inData = true;
        matchHeader(record, fields);
        return true;
    }
    if (allowed && takeTitle(record, fields)) {
        return true;
    }
    if ((m_layout.header == TextLayout::Header::Always || m_layout.fixedColumns) && !isOracleError(record.text)) {
        failFile(record.problem == FaultCode::BadEncoding ? badEncoding(record)
                                                          : brokenLine(record, {}, FaultCode::NoHeader));
        return true;
    }
    startData(batch);
    return false;
}

bool TextSource::takeTitle(const Record& record, Row fields)
{
    const bool mayBeRow =
        fields.size() == m_lineWidth && m_layout.header == TextLayout::Header::IfPresent && !m_layout.fixedColumns;
    if (record.problem || filledCount(fields) != 1 || (mayBeRow && m_lineWidth == 1) ||
        m_titles.size() + m_titleRows.size() >= MaxTitleLines || holdsOracleError(record, fields)) {
        return false;
    }
    if (mayBeRow) {
        m_titleRows.width = m_lineWidth;
        addRow(record, fields, m_titleRows);
    } else {
        m_titles.push_back(brokenLine(record, {}, FaultCode::FieldCount));
        m_titles.back().details.front() = std::to_string(fields.size());
    }
    return true;
}

bool TextSource::isHeader(Row names) const
{
    std::size_t whole = 0;
    std::size_t cut = 0;
    for (std::size_t position = 0; position < names.size(); ++position) {
        if (const std::string_view name = names[position].value_or(""); fieldNamed(name)) {
            ++whole;
        } else if (isCutHeading(trimmed(name), position)) {
            ++cut;
        }
    }
    const std::size_t wanted = m_layout.fields.size();
    const bool always = m_layout.header == TextLayout::Header::Always || m_layout.fixedColumns;
    // Where a header is optional, a row of one-letter codes must not pass for one.
    return whole > 0 ? always || 2 * whole >= wanted || whole + cut == wanted : always && cut == wanted;
}

/// SQL*Plus cuts a heading to the width of its column.
bool TextSource::isCutHeading(std::string_view name, std::size_t position) const
{
    const auto begins = [&](const std::vector<std::string>& names) {
        return position < names.size() &&
               sameIgnoringCase(name, std::string_view(names[position]).substr(0, name.size()));
    };
    return !name.empty() && (begins(m_layout.fields) || begins(m_layout.labels));
}

void TextSource::startData(Batch& batch)
{
    m_inData = true;
    const Batch rows = std::exchange(m_titleRows, {});
    for (std::size_t row = 0; row < rows.size(); ++row) {
        ++m_rowsRead;
        batch.appendCopy(rows.row(row), rows.origins[row]);
    }
    for (Fault& fault : std::exchange(m_titles, {})) {
        ++m_rowsRead;
        m_onBroken(std::move(fault));
    }
}

std::optional<std::size_t> TextSource::fieldNamed(std::string_view name) const
{
    const std::optional<std::size_t> field = positionOf(m_layout.fields, trimmed(name));
    return field || trimmed(name).empty() ? field : positionOf(m_layout.labels, trimmed(name));
}

void TextSource::matchHeader(const Record& record, Row names)
{
    m_headerText = trimmed(record.text);
    m_headerLines.push_back(record.line);
    m_lineWidth = names.size();
    std::ranges::fill(m_positions, None);
    for (std::size_t position = 0; position < names.size(); ++position) {
        const std::string_view name = trimmed(names[position].value_or(""));
        std::optional<std::size_t> field = fieldNamed(name);
        if ((!field || m_positions[*field] != None) && isCutHeading(name, position)) {
            field = position;
        }
        if (field && m_positions[*field] == None) {
            m_positions[*field] = position;
        } else if (!name.empty() && (field || !m_layout.ignoresOtherColumns)) {
            failFile({.code = FaultCode::NewColumn,
                      .file = m_file,
                      .line = record.line,
                      .column = std::to_string(position + 1),
                      .value = Decoder::withoutMarks(name)});
        }
    }
    for (std::size_t field = 0; field < m_positions.size(); ++field) {
        if (m_positions[field] == None) {
            const std::string& name = m_layout.fields[field];
            failFile(
                {.code = FaultCode::MissingColumn, .file = m_file, .line = record.line, .column = name, .value = name});
        }
    }
}

void TextSource::addRow(const Record& record, Row fields, Batch& batch)
{
    // Columns without a heading are fine while they are empty, as spreadsheets leave them.
    const auto dropsValue = [&] {
        const auto kept = std::ranges::count_if(m_positions, [&](std::size_t at) { return fields[at].has_value(); });
        return !m_layout.ignoresOtherColumns && std::cmp_less(kept, filledCount(fields));
    };
    if (fields.size() != m_lineWidth || (m_lineWidth > m_positions.size() && dropsValue())) {
        m_onBroken(brokenLine(record, fields, FaultCode::FieldCount));
        return;
    }
    for (const std::size_t position : m_positions) {
        batch.cells.push_back(batch.text.keepCell(fields[position]));
    }
    const Cell dossier = m_layout.dossierField ? Row(batch.cells).last(batch.width)[*m_layout.dossierField] : Cell();
    batch.origins.push_back({record.line, dossier.value_or("")});
}

Fault TextSource::brokenLine(const Record& record, Row fields, FaultCode code) const
{
    Fault fault{.code = code,
                .file = m_file,
                .line = record.line,
                .value = shortened(record.text, Fault::ShownCharacters),
                .sensitive = m_layout.sensitive};
    if (code == FaultCode::FieldCount) {
        const std::size_t expected = fields.size() == m_lineWidth ? m_positions.size() : m_lineWidth;
        fault.details = {std::to_string(fields.size()), std::to_string(expected), m_layout.dialect.separator};
    }
    // Only the first field of a broken line is sure not to have shifted.
    if (fields.size() > 1 && m_layout.dossierField && m_positions[*m_layout.dossierField] == 0) {
        fault.dossier = fields.front().value_or("");
    }
    return fault;
}

Fault TextSource::badEncoding(const Record& record) const
{
    const auto bad = std::ranges::find_if(
        record.fields, [](const Cell& cell) { return cell && cell->find(Decoder::BadBytesMark) != None; });
    const auto field = std::ranges::find(m_positions, static_cast<std::size_t>(bad - record.fields.begin()));
    return {.code = FaultCode::BadEncoding,
            .file = m_file,
            .line = record.line,
            .column = field == m_positions.end()
                          ? ""
                          : m_layout.fields[static_cast<std::size_t>(field - m_positions.begin())],
            .value = shortened(Decoder::withoutMarks(bad == record.fields.end() ? record.text : bad->value_or("")),
                               Fault::ShownCharacters),
            .details = {m_reader.encoding()},
            .sensitive = m_layout.sensitive};
}

/// For a fault after which the rest of the file cannot be understood.
void TextSource::failFile(Fault fault)
{
    m_finished = true;
    ++m_rowsRead;
    m_onBroken(std::move(fault));
}

} // namespace arcferry
