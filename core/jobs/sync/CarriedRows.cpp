#include "core/jobs/sync/CarriedRows.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/changes/ChangeScan.h"
#include "core/changes/RowRemoval.h"
#include "core/database/Cursors.h"
#include "core/rules/Mapper.h"

namespace arcferry {

namespace {

/// Text like "007", "+86" or "09-JUN-45" would not come back from a column of numbers or dates.
bool wouldLoseSpelling(std::string_view text, const ColumnType& from, const ColumnType& to)
{
    if (from.kind != ColumnType::Kind::Text || to.kind == ColumnType::Kind::Text) {
        return false;
    }
    return to.isNumber() ? !isPlainNumber(text) : text.find('-') != 4;
}

/// Gives the source's rows the target's spelling.
class Conversion : public Cursor {
public:
    Conversion(std::unique_ptr<Cursor> rows, const TableView& source, const TableView& view,
               std::vector<std::size_t> converted, FaultList& faults, RowCounts& counts)
        : m_rows(std::move(rows)), m_source(source), m_view(view), m_converted(std::move(converted)), m_faults(faults),
          m_counts(counts)
    {
    }

    std::optional<Row> next() override
    {
        while (const std::optional<Row> row = m_rows->next()) {
            m_buffer.clear();
            m_cells.assign(row->begin(), row->end());
            if (std::ranges::all_of(m_converted, [&](std::size_t column) { return convert(*row, column); })) {
                return m_cells;
            }
            ++m_counts.read;
            ++m_counts.rejected;
        }
        return std::nullopt;
    }

private:
    bool convert(Row row, std::size_t column)
    {
        Cell& cell = m_cells[column];
        const ColumnType& type = m_view.columns[column].type;
        if (!cell || (cell->empty() && type.emptyIsNull)) {
            cell.reset();
            return true;
        }
        if (type.holdsAsItIs(*cell)) {
            return true;
        }
        const Result<std::string_view, FaultCode> fitted = wouldLoseSpelling(*cell, m_source.columns[column].type, type)
                                                               ? FaultCode::BadValue
                                                               : type.fitStored(*cell, m_buffer);
        if (fitted) {
            cell = *fitted;
        } else {
            m_faults.add({.code = fitted.error(),
                          .file = m_view.table + " [" + keyText(m_view, row) + "]",
                          .column = m_view.columns[column].name,
                          .value = keyText({}, Row(&cell, 1)),
                          .details = {type.toString()}});
        }
        return static_cast<bool>(fitted);
    }

    std::unique_ptr<Cursor> m_rows;
    const TableView& m_source;
    const TableView& m_view;
    std::vector<std::size_t> m_converted;
    FaultList& m_faults;
    RowCounts& m_counts;
    std::vector<Cell> m_cells;
    TextBuffer m_buffer;
};

/// Runs the source's rows through a mapping.
class MappedRows : public Cursor {
public:
    MappedRows(std::unique_ptr<Cursor> rows, const TableView& source, const Plan& plan, FaultList& faults,
               RowCounts& counts)
        : m_batches(std::move(rows), source.table, source.columns.size()), m_intake{faults},
          m_mapper(m_batches, plan, m_intake), m_counts(counts)
    {
    }

    std::optional<Row> next() override
    {
        while (m_batch && m_next == m_batch->size()) {
            m_next = 0;
            if (!(m_batch = m_mapper.next())) {
                m_intake.counts.read = m_intake.counts.accounted();
                m_counts += m_intake.counts;
            }
        }
        return m_batch ? std::optional(m_batch->row(m_next++)) : std::nullopt;
    }

private:
    CursorBatches m_batches;
    Intake m_intake;
    Mapper m_mapper;
    RowCounts& m_counts;
    std::optional<Batch> m_batch = Batch();
    std::size_t m_next = 0;
};

/// Values of such a column come back from the target exactly as the source gave them.
bool travelsVerbatim(const Column& from, const Column& to, bool isSqlite)
{
    return isSqlite ? from.type.binary == to.type.binary && from.type.floating == to.type.floating &&
                          from.declaration.empty() == to.declaration.empty()
                    : from.type == to.type;
}

} // namespace

CarriedRows::CarriedRows(const TablePair& pair, const TableInfo& table, bool sameEngine, RowLookup& lookup,
                         const RunValues& run)
    : m_pair(pair), m_source{pair.source.name}, m_view{table.name}
{
    if (pair.mapping) {
        for (const std::string& field : pair.mapping->input.layout.fields) {
            m_source.columns.push_back(liveColumn(pair.source, pair.source.name, field, pair.mapping->tablePlace));
        }
        m_view = m_plan.emplace(makePlan(*pair.mapping, table.name, lookup, run)).target;
        m_compared = m_plan->compared;
    } else {
        planCopy(table, sameEngine);
    }
    m_stamp = m_source.position(pair.rule.stamp);
    if (!pair.rule.stamp.empty() && (!m_stamp || m_view.key.empty() || (m_plan && !m_plan->aggregates.empty()))) {
        refuseStamp(pair);
    }
}

void CarriedRows::planCopy(const TableInfo& table, bool sameEngine)
{
    for (std::size_t at = 0; at < m_pair.columnNames.size(); ++at) {
        if (m_pair.columnNames[at].empty()) {
            continue;
        }
        Column& from = m_source.columns.emplace_back(m_pair.source.columns[at]);
        Column& to = m_view.columns.emplace_back(liveColumn(table, table.name, m_pair.columnNames[at], {}));
        to.declaration = trimmed(to.declaration);
        if (sameEngine && travelsVerbatim(from, to, !m_pair.source.definition.empty())) {
            to.type.verbatim = from.type.verbatim = true;
        } else {
            m_converted.push_back(m_view.columns.size() - 1);
        }
    }
    m_compared = m_view.allColumns();
    for (const std::string& name : reliableKey(m_pair.source)) {
        if (const std::optional<std::size_t> column = m_source.position(name)) {
            m_view.key.push_back(*column);
        } else {
            m_view.key.clear();
            break;
        }
    }
}

TableView CarriedRows::identity() const
{
    TableView identity{m_view.table};
    for (const std::size_t column : m_view.key.empty() ? m_compared : m_view.key) {
        identity.columns.push_back(m_view.columns[column]);
    }
    identity.key = identity.allColumns();
    return identity;
}

std::string CarriedRows::layout() const
{
    std::string text = (m_plan ? m_plan->mapping->version : "") + "\n" + m_pair.rule.stamp + "\n" +
                       joined(m_view.namesOf(m_view.key), ",");
    for (const Column& column : m_view.columns) {
        text += "\n" + column.name + " " + column.type.toString() + (column.type.verbatim ? "" : " converted");
    }
    return Sha256::of(text);
}

std::unique_ptr<Cursor> CarriedRows::fromSource(Database& source, const std::string& since, Watermark& mark,
                                                FaultList& faults, RowCounts& counts) const
{
    std::unique_ptr<Cursor> rows =
        source.read(m_source, {.sinceColumn = since.empty() ? std::nullopt : m_stamp, .since = since});
    if (m_stamp) {
        rows = transformed(std::move(rows), [&mark, stamp = *m_stamp](Row row) {
            mark.see(row[stamp]);
            return row;
        });
    }
    if (m_plan) {
        return std::make_unique<MappedRows>(std::move(rows), m_source, *m_plan, faults, counts);
    }
    return m_converted.empty()
               ? std::move(rows)
               : std::make_unique<Conversion>(std::move(rows), m_source, m_view, m_converted, faults, counts);
}

std::unique_ptr<Cursor> CarriedRows::fromTarget(Database& target, const TableInfo& held) const
{
    TableView present{m_view.table};
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; at < m_view.columns.size(); ++at) {
        if (held.column(m_view.columns[at].name) != nullptr) {
            present.columns.push_back(m_view.columns[at]);
            positions.push_back(at);
        }
    }
    if (present.columns.empty()) {
        present.columns.push_back(held.columns.front());
    }
    const auto respeller = std::make_shared<Respeller>(present.columns);
    return transformed(target.read(present, {}),
                       [respeller, positions, cells = std::vector<Cell>(m_view.columns.size())](Row row) mutable {
                           const Row spelt = (*respeller)(row);
                           for (std::size_t at = 0; at < positions.size(); ++at) {
                               cells[positions[at]] = spelt[at];
                           }
                           return Row(cells);
                       });
}

} // namespace arcferry
