#include "core/jobs/views/MappedTables.h"

#include "core/base/Text.h"

namespace arcferry {

MappedTables::MappedTables(const Site& site)
    : m_target(site.openTarget()), m_mappings(loadMappings(site.path(&Settings::mappings)))
{
}

std::vector<MappedTable> MappedTables::tables(Mapping::Kind kind) const
{
    std::vector<MappedTable> tables;
    for (const Mapping& mapping : m_mappings) {
        for (const std::string& name : mapping.kind == kind ? mapping.tables() : std::vector<std::string>()) {
            if (const std::optional<TableInfo> info = m_target->describe(name)) {
                MappedTable& table = tables.emplace_back(MappedTable{mapping, {name}});
                for (const MappedColumn& column : mapping.columns) {
                    table.view.columns.push_back(liveColumn(*info, name, column.name, column.rule.place));
                }
            }
        }
    }
    return tables;
}

void MappedTables::find(const MappedTable& table, const MappedColumn* column, const std::vector<std::string>& values,
                        const std::function<void(Row)>& visit) const
{
    if (column == nullptr) {
        return;
    }
    TableView view = table.view;
    view.key = {table.positionOf(*column)};
    Batch probes{.width = view.columns.size()};
    for (const std::string& value : values) {
        probes.append(std::vector<Cell>(probes.width, value), {});
    }
    Respeller respeller(view.columns);
    m_target->find(view, probes.rows(), [&](std::size_t, Row row) { visit(respeller(row)); });
}

} // namespace arcferry
