#include "core/jobs/LaterPackets.h"

#include "core/base/Text.h"

namespace arcferry {

std::vector<Column> keyColumns(const TableView& view)
{
    std::vector<Column> columns;
    std::ranges::transform(view.key, std::back_inserter(columns),
                           [&](std::size_t column) { return view.columns[column]; });
    return columns;
}

void visitRowsOfRun(const RunRecord& record, const std::string& table, const std::vector<Column>& columns,
                    RowLookup& target, const std::function<void(Row)>& visit)
{
    for (std::size_t index = 0; index < record.tables().size(); ++index) {
        const TableView& recorded = record.tables()[index].view;
        if (!sameIgnoringCase(recorded.table, table) || recorded.key.empty() || columns.empty()) {
            continue;
        }
        TableView view{table, keyColumns(recorded)};
        for (std::size_t part = 0; part < recorded.key.size(); ++part) {
            view.key.push_back(part);
        }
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

LaterPackets::RunsByKey LaterPackets::readKeys(const TableView& view)
{
    RunsByKey keys;
    for (LedgerEntry& run : m_session.ledger.standingImports()) {
        PacketName name = PacketName::of(run.packet);
        if (const Result<Date, FaultCode> date = Date::parse(run.packetDate)) {
            name.date = *date;
        }
        const bool inSequence = m_number > 0 && run.packetNumber > 0 && run.sender == m_own.sender;
        const bool isLater = inSequence ? run.packetNumber > m_number : name.date && name.order() > m_own.order();
        // An earlier packet of the same dry run has a ledger row, but no record.
        if (isLater && !run.recordDigest.empty()) {
            const RunRecord record(m_session.store.recordFolder(run.runId), run.recordDigest);
            visitRowsOfRun(record, view.table, keyColumns(view), *m_session.target,
                           [&](Row key) { keys[RowDigest::of(key)] = m_runs.size(); });
            m_runs.push_back(std::move(run));
        }
    }
    return keys;
}

std::optional<Fault> LaterPackets::newerValues(const TableView& view, Row row)
{
    std::string name = view.table;
    for (const Column& column : keyColumns(view)) {
        name += "/" + column.name;
    }
    if (!m_tables.contains(name)) {
        m_tables[name] = readKeys(view);
    }
    const auto found = m_tables[name].find(RowDigest::of(row, view.key));
    if (found == m_tables[name].end()) {
        return std::nullopt;
    }
    const LedgerEntry& run = m_runs[found->second];
    return Fault{.code = FaultCode::NewerValues, .value = cellsText(row, view.key), .details = {run.packet, run.runId}};
}

} // namespace arcferry
