#include "core/jobs/PacketLoad.h"

#include "core/base/Text.h"
#include "core/jobs/PacketRows.h"
#include "core/jobs/ScanLoad.h"
#include "core/rows/ParentsFirst.h"
#include "core/rules/AddedParents.h"
#include "core/rules/Mapper.h"

namespace arcferry {

namespace {

void loadRecords(const Plan& plan, LoadContext& context, AddedParents& parents, Rejections& rejections)
{
    Intake intake = context.newIntake();
    const std::unique_ptr<RowSource> rows = openPacketRows(*plan.mapping, context, intake);
    Mapper mapper(*rows, plan, intake);
    TableSink sink(plan, context.target, context.corrections, context.record, context.faults, nullptr, &parents);
    pump(mapper, sink, context.control);
    sink.finish();
    context.tables.push_back(closeAccount(plan, context, intake, sink.counts()));
    rejections.add(intake.rejections);
    rejections.add({sink.rejectedDossiers()});
}

} // namespace

void loadPacket(LoadContext& context)
{
    std::vector<Plan> plans;
    for (const Mapping& mapping : context.mappings) {
        if (mapping.kind == Mapping::Kind::Records && !filesFor(mapping, context.packet.contents).empty()) {
            plans.push_back(makePlan(mapping, mapping.table, context.target, context.run));
        }
    }
    putParentsFirst(plans, [](const Plan& child, const Plan& parent) {
        return positionOf(child.parents, parent.target.table).has_value();
    });
    AddedParents parents(plans, context.target);
    Rejections rejections;
    for (const Plan& plan : plans) {
        loadRecords(plan, context, parents, rejections);
    }
    loadScanLists(context, rejections);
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
