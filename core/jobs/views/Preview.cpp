#include "core/jobs/views/Preview.h"

#include "core/base/Rights.h"
#include "core/jobs/PacketRows.h"
#include "core/packet/Inbox.h"

namespace arcferry {

namespace {

constexpr std::size_t RowsShown = 200;

void addRows(Preview& preview, const Batch& batch)
{
    for (std::size_t row = 0; row < batch.size() && preview.rows.size() < RowsShown; ++row) {
        preview.lines.push_back(batch.origins[row].line);
        preview.rows.emplace_back(batch.row(row).begin(), batch.row(row).end());
    }
}

} // namespace

Preview firstRows(RowSource& rows, const Plan& plan)
{
    Preview preview{.columns = plan.target.namesOf(plan.target.allColumns())};
    while (const std::optional<Batch> batch = preview.rows.size() < RowsShown ? rows.next() : std::nullopt) {
        addRows(preview, *batch);
    }
    return preview;
}

Preview previewMapping(const Site& site, const Mapping& mapping, const PacketSample* sample)
{
    const std::unique_ptr<Database> target = site.openTarget();
    const std::string packet = sample != nullptr ? sample->name() : "";
    const PacketName name = PacketName::of(packet);
    const RunValues values{"run", packet, name.sender, name.date, Date::now(), userName()};
    std::vector<Plan> plans;
    for (const std::string& table : mapping.tables()) {
        plans.push_back(makePlan(mapping, table, *target, values));
    }
    if (sample == nullptr || plans.empty()) {
        return {};
    }
    Preview preview;
    preview.faults =
        sample->map(site, plans.front(), *target, [&](RowSource& rows) { preview = firstRows(rows, plans.front()); });
    preview.files = filesFor(mapping, sample->contents());
    return preview;
}

} // namespace arcferry
