#include "core/rules/ReferenceCheck.h"

#include "core/base/Text.h"

namespace arcferry {

namespace {

/// The rows that the reference applies to.
std::vector<std::size_t> referringRows(const Batch& batch, const Reference& reference)
{
    std::vector<std::size_t> rows;
    TextBuffer scratch;
    for (std::size_t at = 0; at < batch.size(); ++at) {
        const RowContext row{batch.row(at), batch.origins[at].line, scratch};
        // A condition that cannot be evaluated excuses nothing.
        const auto applies = [&] {
            const Result<bool> holds = attempt([&] { return !reference.when || reference.when->holds(row); });
            return !holds || *holds;
        };
        if (!row.row[reference.column].value_or("").empty() && applies()) {
            rows.push_back(at);
        }
    }
    return rows;
}

} // namespace

std::vector<bool> ReferenceCheck::check(const Batch& batch)
{
    std::vector<bool> failed(batch.size());
    for (const Reference& reference : m_plan.references) {
        const auto valueAt = [&](std::size_t at) { return batch.row(at).subspan(reference.column, 1); };
        std::vector<std::size_t> rows = referringRows(batch, reference);
        std::erase_if(rows,
                      [&](std::size_t at) { return m_parents != nullptr && m_parents->holds(reference, valueAt(at)); });
        if (rows.empty()) {
            continue;
        }
        std::vector<Row> probes;
        probes.reserve(rows.size());
        for (const std::size_t at : rows) {
            probes.push_back(valueAt(at));
        }
        std::vector<bool> found(probes.size());
        m_target.find(reference.view, probes, [&](std::size_t probe, Row) { found[probe] = true; });
        const std::string parent = reference.view.table + "." + reference.view.columns.front().name;
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            if (found[probe]) {
                continue;
            }
            Fault fault = m_plan.fault({.code = FaultCode::UnknownReference,
                                        .value = std::string(probes[probe].front().value_or("")),
                                        .details = {parent},
                                        .warning = reference.warning},
                                       batch.file, batch.origins[rows[probe]], reference.column);
            if (sameIgnoringCase(reference.view.table, m_plan.target.table)) {
                m_open[&reference].push_back(std::move(fault));
            } else {
                m_faults.add(std::move(fault));
                failed[rows[probe]] = failed[rows[probe]] || !reference.warning;
            }
        }
    }
    return failed;
}

void ReferenceCheck::finish()
{
    for (const auto& [reference, faults] : std::exchange(m_open, {})) {
        Batch values{.width = 1};
        std::ranges::for_each(faults, [&](const Fault& fault) { values.append(std::array{Cell(fault.value)}, {}); });
        std::vector<bool> found(faults.size());
        m_target.find(reference->view, values.rows(), [&](std::size_t probe, Row) { found[probe] = true; });
        for (std::size_t at = 0; at < faults.size(); ++at) {
            if (!found[at]) {
                m_faults.add(faults[at]);
            }
        }
    }
}

} // namespace arcferry
