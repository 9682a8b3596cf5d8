#include "core/jobs/LaterPackets.h"

#include "core/base/Text.h"
#include "core/jobs/StoredRows.h"

namespace arcferry {

std::vector<LaterPackets::Later> LaterPackets::runsOn(const TableView& view)
{
    std::vector<Later> runs;
    for (LedgerEntry& run : m_session.ledger.standingRuns()) {
        PacketName name = PacketName::of(run.packet);
        if (const Result<Date, FaultCode> date = Date::parse(run.packetDate)) {
            name.date = *date;
        }
        const bool inSequence = m_number > 0 && run.packetNumber > 0 && run.sender == m_own.sender;
        const bool isLater = inSequence ? run.packetNumber > m_number : name.date && name.order() > m_own.order();
        // An earlier packet of the same dry run has a ledger row, but no record.
        if (isLater && !run.recordDigest.empty()) {
            if (const std::optional<KeyRange> range = recordOf(m_session.store, run).rangeIn(view)) {
                runs.push_back({std::move(run), *range});
            }
        }
    }
    std::ranges::reverse(runs);
    return runs;
}

bool LaterPackets::brought(Later& later, const TableView& view, Row row)
{
    if (!later.range.mayHold(row[view.key.front()].value_or(""))) {
        return false;
    }
    if (!later.keys) {
        auto& keys = later.keys.emplace();
        visitRowsOfRun(recordOf(m_session.store, later.run), view.table, view.keyView().columns, *m_session.target,
                       [&](Row key) { keys.insert(RowDigest::of(key)); });
    }
    return later.keys->contains(RowDigest::of(row, view.key));
}

std::optional<Fault> LaterPackets::newerValues(const TableView& view, Row row)
{
    const auto [table, isNew] = m_tables.try_emplace(view.table + "/" + joined(view.namesOf(view.key), "/"));
    if (isNew) {
        table->second = runsOn(view);
    }
    for (Later& later : table->second) {
        if (brought(later, view, row)) {
            return Fault{.code = FaultCode::NewerValues,
                         .value = cellsText(row, view.key),
                         .details = {later.run.packet, later.run.runId}};
        }
    }
    return std::nullopt;
}

} // namespace arcferry
