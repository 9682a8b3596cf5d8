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
    context.tables.push_back(packetTableReport(plan, context, intake, sink.counts()));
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

} // namespace arcferry
