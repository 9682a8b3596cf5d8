#pragma once

#include "core/base/FaultList.h"
#include "core/changes/Watermark.h"
#include "core/jobs/sync/SchemaPlan.h"
#include "core/rules/Plan.h"

namespace arcferry {

/// The way of one table's rows: how the source's and the target's are each read, so that a row which is in step has
/// the same cells on both sides.
class CarriedRows {
public:
    /// `table` is the target's, as it is or will be. `lookup` must know it if the pair has a mapping.
    CarriedRows(const TablePair& pair, const TableInfo& table, bool sameEngine, RowLookup& lookup,
                const RunValues& run);

    /// Of the target.
    const TableView& view() const { return m_view; }
    const std::vector<std::size_t>& compared() const { return m_compared; }
    /// The columns by which a stored row is known to the shadow: the key, or else all that are compared.
    TableView identity() const;
    /// Changes with anything that changes the digests.
    std::string layout() const;
    const std::optional<Plan>& plan() const { return m_plan; }
    const std::optional<std::size_t>& stampColumn() const { return m_stamp; }

    /// Leaves out the rows that do not fit, and adds them to `faults` and to `counts`.
    std::unique_ptr<Cursor> fromSource(Database& source, const std::string& since, Watermark& mark, FaultList& faults,
                                       RowCounts& counts) const;
    /// A column that `held` lacks so far is NULL.
    std::unique_ptr<Cursor> fromTarget(Database& target, const TableInfo& held) const;

private:
    void planCopy(const TableInfo& table, bool sameEngine);

    const TablePair& m_pair;
    TableView m_source;
    TableView m_view;
    std::vector<std::size_t> m_compared;
    std::vector<std::size_t> m_converted;
    std::optional<Plan> m_plan;
    std::optional<std::size_t> m_stamp;
};

} // namespace arcferry
