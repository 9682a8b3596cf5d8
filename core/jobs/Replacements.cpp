#include "core/jobs/Replacements.h"

#include "core/base/Text.h"

namespace arcferry {

void Replacements::add(const RunRecord& record, std::size_t table)
{
    const TableView& view = record.tables()[table].view;
    Replaced& part =
        m_tables[lowerAscii(view.table)].parts.emplace_back(Replaced{view, {.width = view.columns.size()}});
    Respeller respeller(view.columns);
    record.readRows(table, [&](const RecordedRows& rows) {
        for (std::size_t at = 0; at < rows.batch.size(); ++at) {
            if (rows.actions[at] == RowAction::Replaced) {
                part.rows.appendCopy(respeller(rows.batch.row(at)), {});
            }
        }
    });
}

const Replacements::Index& Replacements::indexFor(Table& table, const TableView& view)
{
    const std::vector<std::string> names = view.namesOf(view.key);
    Index& index = table.indexes[names];
    for (; index.partsSeen < table.parts.size(); ++index.partsSeen) {
        const Replaced& part = table.parts[index.partsSeen];
        std::vector<std::size_t> key;
        for (const std::string& name : names) {
            const std::optional<std::size_t> column = part.view.position(name);
            if (column) {
                key.push_back(column.value_or(0));
            }
        }
        for (std::size_t row = 0; key.size() == names.size() && row < part.rows.size(); ++row) {
            index.rows[RowDigest::of(part.rows.row(row), key)] = {&part, row};
        }
    }
    return index;
}

bool Replacements::restore(const TableView& view, std::span<Cell> row)
{
    // Called for each row, and mostly there are none.
    const auto table = m_tables.empty() ? m_tables.end() : m_tables.find(lowerAscii(view.table));
    if (table == m_tables.end()) {
        return false;
    }
    const Index& index = indexFor(table->second, view);
    const auto found = index.rows.find(RowDigest::of(row, view.key));
    if (found == index.rows.end()) {
        return false;
    }
    const auto [part, at] = found->second;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (const std::optional<std::size_t> old = part->view.position(view.columns[column].name)) {
            row[column] = part->rows.row(at)[*old];
        }
    }
    return true;
}

} // namespace arcferry
