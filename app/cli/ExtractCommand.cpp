#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/jobs/send/Send.h"

namespace arcferry::cli {

namespace {

QJsonObject packetJson(const OutgoingPacket& packet)
{
    return {{"packet", toQString(packet.run.packet)},
            {"run", toQString(packet.run.runId)},
            {"number", qint64{packet.run.packetNumber}},
            {"state", toQString(outgoingStateName(packet.state))}};
}

int runExtract(const Call& call)
{
    const bool onlyDelivers = call.has("deliver") || call.has("resend");
    if (onlyDelivers && (call.has("date") || call.has("no-deliver"))) {
        refuse(QObject::tr("--deliver and --resend build no packet, and take no other option."));
    }
    const SendOptions options{.day = call.day("date"),
                              .builds = !onlyDelivers,
                              .delivers = !call.has("no-deliver"),
                              .again = call.has("resend")};
    std::vector<OutgoingPacket> open;
    const JobResult result =
        runInTerminal([&](RunControl& control) { return sendPackets(call.site(), options, control, &open); });
    const int code = printResult(result, call.wantsJson(), {{"outbox", jsonArray(open, packetJson)}});
    if (code == 0 || !open.empty()) {
        const auto delivered = std::ranges::count(open, OutgoingPacket::State::Delivered, &OutgoingPacket::state);
        call.tell(open.empty() ? worded(QObject::tr("Every packet has its receipt."))
                               : worded(QObject::tr("Packets without a receipt: %1. Delivered of these: %2."),
                                        open.size(), delivered));
    }
    return code;
}

} // namespace

Command extractCommand()
{
    return {"extract",
            {},
            QObject::tr("Build the next packet from the business system, and send it."),
            0,
            0,
            {{"date", QObject::tr("Send this day's rows again, under a new number."), QObject::tr("DAY")},
             {"no-deliver", QObject::tr("Leave the packet in the outbox.")},
             {"deliver", QObject::tr("Build nothing; fetch the receipts and deliver what waits.")},
             {"resend", QObject::tr("The same, and deliver again what has had no answer.")}},
            runExtract};
}

} // namespace arcferry::cli
