#include "core/rows/Table.h"

#include "core/base/Text.h"

#include <numeric>

namespace arcferry {

namespace {

/// Some engines let two names differ in their letter case alone, so the exact one goes first.
const Column* columnNamed(const std::vector<Column>& columns, std::string_view name)
{
    auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end()) {
        found =
            std::ranges::find_if(columns, [&](const Column& column) { return sameIgnoringCase(column.name, name); });
    }
    return found == columns.end() ? nullptr : &*found;
}

bool allAmong(const std::vector<std::string>& some, const std::vector<std::string>& names)
{
    return std::ranges::all_of(some, [&](const std::string& name) { return positionOf(names, name).has_value(); });
}

} // namespace

std::optional<std::size_t> TableView::position(std::string_view name) const
{
    const Column* found = columnNamed(columns, name);
    return found == nullptr ? std::nullopt : std::optional(static_cast<std::size_t>(found - columns.data()));
}

std::vector<std::size_t> TableView::allColumns() const
{
    std::vector<std::size_t> positions(columns.size());
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

std::vector<std::size_t> TableView::updatedColumns() const
{
    std::vector<std::size_t> positions = allColumns();
    if (key.size() < positions.size()) {
        std::erase_if(positions, [&](std::size_t column) { return std::ranges::count(key, column) > 0; });
    }
    return positions;
}

std::vector<std::string> TableView::namesOf(std::span<const std::size_t> positions) const
{
    std::vector<std::string> names;
    std::ranges::transform(positions, std::back_inserter(names), [this](std::size_t at) { return columns[at].name; });
    return names;
}

TableView TableView::keyView() const
{
    TableView own{table};
    std::ranges::transform(key, std::back_inserter(own.columns), [this](std::size_t at) { return columns[at]; });
    own.key = own.allColumns();
    return own;
}

std::string cellsText(Row row, std::span<const std::size_t> columns)
{
    std::vector<Cell> cells;
    std::ranges::transform(columns, std::back_inserter(cells), [row](std::size_t at) { return row[at]; });
    return cellsText(cells);
}

std::string cellsText(Row row)
{
    std::string text;
    for (const Cell& cell : row) {
        text.append(&cell == row.data() ? "" : ", ").append(cell.value_or("NULL"));
    }
    return text;
}

std::vector<Cell> respelt(const TableView& view, Row stored, TextBuffer& buffer)
{
    std::vector<Cell> cells(stored.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = view.columns[column].type.respelt(stored[column], buffer);
    }
    return cells;
}

Respeller::Respeller(std::span<const Column> columns) : m_cells(columns.size())
{
    std::ranges::transform(columns, std::back_inserter(m_types), &Column::type);
}

Row Respeller::operator()(Row stored)
{
    m_buffer.clear();
    for (std::size_t column = 0; column < m_cells.size(); ++column) {
        m_cells[column] = m_types[column].respelt(stored[column], m_buffer);
    }
    return m_cells;
}

bool TableInfo::hasKeyOn(const std::string& column) const
{
    const auto holdsIt = [&](const auto& part) { return positionOf(part.columns, column).has_value(); };
    return std::ranges::any_of(indexes, holdsIt) || std::ranges::any_of(foreignKeys, holdsIt);
}

bool TableInfo::hasInPrimaryKey(const std::string& column) const
{
    return std::ranges::any_of(indexes, [&](const Index& index) {
        return index.use == Index::Use::Primary && positionOf(index.columns, column);
    });
}

const Column* TableInfo::column(std::string_view wanted) const
{
    return columnNamed(columns, wanted);
}

std::vector<std::string> TableInfo::parents() const
{
    std::vector<std::string> tables;
    std::ranges::transform(foreignKeys, std::back_inserter(tables), &ForeignKey::parent);
    return tables;
}

std::vector<std::string> TableInfo::uniqueKey() const
{
    const auto found = std::ranges::find_if(
        indexes, [this](const Index& index) { return index.isUnique() && !allAmong(index.columns, generated); });
    return found == indexes.end() ? std::vector<std::string>() : found->columns;
}

bool TableInfo::isUniqueIn(const std::vector<std::string>& names) const
{
    return std::ranges::any_of(indexes,
                               [&](const Index& index) { return index.isUnique() && allAmong(index.columns, names); });
}

bool TableInfo::isIndexedBy(const std::vector<std::string>& names) const
{
    return std::ranges::any_of(indexes, [&](const Index& index) { return allAmong({index.columns.front()}, names); });
}

bool TableInfo::findsRangeOf(const TableView& view) const
{
    const std::vector<std::string> key = view.namesOf(view.key);
    return isIndexedBy({key.front()}) || !isIndexedBy(key);
}

bool TableInfo::hasTrigger() const
{
    return std::ranges::any_of(extras, [](const std::string& extra) { return extra.starts_with("trigger"); });
}

} // namespace arcferry
