#include "core/rules/ReferenceCheck.h"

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

std::vector<bool> checkReferences(const Batch& batch, const Plan& plan, RowLookup& target, FaultList& faults)
{
    std::vector<bool> failed(batch.size());
    for (const Reference& reference : plan.references) {
        const std::vector<std::size_t> rows = referringRows(batch, reference);
        std::vector<Row> probes;
        probes.reserve(rows.size());
        for (const std::size_t at : rows) {
            probes.push_back(batch.row(at).subspan(reference.column, 1));
        }
        std::vector<bool> found(probes.size());
        target.find(reference.view, probes, [&](std::size_t probe, Row) { found[probe] = true; });
        const std::string parent = reference.view.table + "." + reference.view.columns.front().name;
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            if (!found[probe]) {
                const Fault fault{.code = FaultCode::UnknownReference,
                                  .value = std::string(probes[probe].front().value_or("")),
                                  .details = {parent},
                                  .warning = reference.warning};
                faults.add(plan.fault(fault, batch.file, batch.origins[rows[probe]], reference.column));
                failed[rows[probe]] = failed[rows[probe]] || !reference.warning;
            }
        }
    }
    return failed;
}

} // namespace arcferry
