#include "core/jobs/send/Send.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/send/Delivery.h"
#include "core/jobs/send/Extraction.h"
#include "core/jobs/send/InputPass.h"

namespace arcferry {

namespace {

/// Only the oldest, since the others wait for the same reason.
void alertIfUnanswered(Session& session, const OutgoingPacket& oldest)
{
    constexpr std::int64_t HoursPerDay = 24;
    const std::int64_t patience = session.site.settings().missingAfterHours;
    const Result<Date, FaultCode> made = Date::parse(oldest.run.time);
    if (patience > 0 && !oldest.reason && made &&
        Date::now().daysSince(*made) * Decimal(HoursPerDay) > Decimal(patience)) {
        session.journal.raiseOnce({.runId = oldest.run.runId,
                                   .packet = oldest.run.packet,
                                   .fault = {.code = FaultCode::Unanswered, .value = oldest.run.time}});
    }
}

/// Gives the packets that are still open.
std::vector<OutgoingPacket> send(Session& session, const SendOptions& options, RunControl& control, JobResult& result)
{
    if (options.day && *options.day > Date::now()) {
        refuseCall(worded(QObject::tr("%1 has not come yet."), options.day->toString()));
    }
    const Sending sending = Sending::of(session.site);
    Outbox outbox(session, sending.sender, sending.keepDays);
    Delivery delivery(session, sending, outbox, control);
    const bool isLinked = !sending.to.empty();
    auto exchanged = attempt([&] {
        if (isLinked) {
            delivery.collectAnswers();
        }
    });
    if (options.builds) {
        const RunReport& run = result.runs.emplace_back(extractPacket(session, sending, outbox, options.day, control));
        if (run.unfinished) {
            return {};
        }
        outbox.refresh();
    }
    if (exchanged && isLinked && options.delivers && !control.cancelled()) {
        exchanged = attempt([&] { delivery.deliver(options.again); });
    }
    std::vector<OutgoingPacket> open;
    std::ranges::copy_if(outbox.packets(), std::back_inserter(open), &OutgoingPacket::isOpen);
    for (const OutgoingPacket& packet : open) {
        if (packet.reason) {
            result.faults.push_back(packet.reason.value_or(Fault()));
        }
    }
    if (!open.empty()) {
        alertIfUnanswered(session, open.front());
    }
    if (!exchanged && options.delivers) {
        result.faults.push_back(exchanged.error());
        logQuietly(session.site.folder(), exchanged.error());
    }
    return open;
}

} // namespace

JobResult sendPackets(const Path& siteFolder, const SendOptions& options, RunControl& control,
                      std::vector<OutgoingPacket>* open)
{
    return runJob(siteFolder, {}, control, [&](Session& session, JobResult& result) {
        const std::vector<OutgoingPacket> left = send(session, options, control, result);
        if (open != nullptr) {
            *open = left;
        }
    });
}

std::string trySending(const Site& site, const Sending& sending)
{
    const std::unique_ptr<Database> source = site.openDatabase(sending.source, {.readsQueries = true});
    source->beginReading();
    for (const Mapping& mapping : loadMappings(site.path(&Settings::mappings))) {
        if (const auto input = sending.inputs.find(mapping.name); input != sending.inputs.end()) {
            source->read(viewOf(mapping, input->second, *source), {input->second.query})->next();
        }
    }
    RunControl control;
    if (!sending.to.empty()) {
        Courier(sending.to, site.folder(), control).names();
    }
    return worded(QObject::tr("Each table and query can be read, and the place to send to answers."));
}

bool hasOutgoing(const Site& site)
{
    const Path outbox = site.path(&Settings::outbox);
    return isPresent(outbox) && (!packetsIn(outbox).empty() || isPresent(outbox / ".building"));
}

} // namespace arcferry
