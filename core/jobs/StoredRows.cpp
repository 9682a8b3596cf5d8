#include "core/jobs/StoredRows.h"

#include "core/base/Text.h"

namespace arcferry {

RunRecord recordOf(const PictureStore& store, const LedgerEntry& run)
{
    return {store.recordFolder(run.runId), run.recordDigest};
}

void visitRowsOfRun(const RunRecord& record, const std::string& table, const std::vector<Column>& columns,
                    RowLookup& target, const std::function<void(Row)>& visit)
{
    for (std::size_t index = 0; index < record.tables().size(); ++index) {
        const TableView& recorded = record.tables()[index].view;
        if (!sameIgnoringCase(recorded.table, table) || recorded.key.empty() || columns.empty()) {
            continue;
        }
        TableView view = recorded.keyView();
        view.columns.insert(view.columns.end(), columns.begin(), columns.end());
        record.readRows(index, [&](const RecordedRows& rows) {
            Batch keys{.width = view.key.size(), .origins = rows.batch.origins};
            for (const Row row : rows.batch.rows()) {
                std::ranges::transform(recorded.key, std::back_inserter(keys.cells),
                                       [row](std::size_t column) { return row[column]; });
            }
            target.find(view, keys.rows(), [&](std::size_t, Row stored) {
                visit(Row(respelt(view, stored, keys.text)).last(columns.size()));
            });
        });
    }
}

std::vector<TableView> dossierViews(const std::vector<Mapping>& mappings, bool ofScans, RowLookup& target)
{
    std::vector<TableView> views;
    for (const Mapping& mapping : mappings) {
        const auto column = std::ranges::find(mapping.columns, MappedColumn::Role::Dossier, &MappedColumn::role);
        if ((mapping.kind != Mapping::Kind::Records) != ofScans || column == mapping.columns.end()) {
            continue;
        }
        for (const std::string& table : mapping.tables()) {
            // A centre need not have a table for a business that it does not do.
            if (const std::optional<TableInfo> info = target.describe(table)) {
                views.push_back({table, {liveColumn(*info, table, column->name, column->rule.place)}, {0}});
            }
        }
    }
    return views;
}

std::vector<std::string_view> missingFrom(const std::vector<TableView>& views, std::vector<std::string_view> values,
                                          RowLookup& target)
{
    // Sorted and in stretches, so that the engine can rule a whole stretch out at once.
    constexpr std::size_t Stretch = 512;
    std::ranges::sort(values);
    for (const TableView& view : views) {
        const std::vector<Cell> cells(values.begin(), values.end());
        std::vector<Row> probes;
        std::ranges::transform(cells, std::back_inserter(probes), [](const Cell& cell) { return Row(&cell, 1); });
        std::vector<bool> found(values.size());
        for (std::size_t start = 0; start < probes.size(); start += Stretch) {
            target.find(view, std::span(probes).subspan(start, std::min(Stretch, probes.size() - start)),
                        [&](std::size_t probe, Row) { found[start + probe] = true; });
        }
        values.clear();
        for (std::size_t at = 0; at < cells.size(); ++at) {
            if (!found[at]) {
                values.push_back(cells[at].value_or(""));
            }
        }
    }
    return values;
}

} // namespace arcferry
