#include "core/jobs/Sequence.h"

#include "core/base/Text.h"

namespace arcferry {

void checkTurn(const Descriptor& packet, const std::string& sender, const std::vector<LedgerEntry>& imports,
               bool acceptsGap)
{
    if (packet.number == 0) {
        return;
    }
    if (packet.sender != sender) {
        throw Failure(
            {.code = FaultCode::BadDescriptor,
             .file = std::string(DescriptorName),
             .value = worded(QObject::tr("The packet is from %1, but its name says %2."), packet.sender, sender)});
    }
    std::int64_t last = 0;
    for (const LedgerEntry& run : imports) {
        last = run.sender == sender ? std::max(last, run.packetNumber) : last;
    }
    const auto fault = [&](FaultCode code, std::int64_t number) {
        return Failure({.code = code, .value = std::to_string(number), .details = {std::to_string(last)}});
    };
    for (const LedgerEntry& run : imports) {
        // A packet that was partly held has no digest, and may come again.
        if (run.sender == sender && run.packetNumber == packet.number && !run.packetDigest.empty()) {
            throw fault(FaultCode::SequenceReused, packet.number);
        }
        if (run.sender == sender && run.packetAfter < packet.number && packet.number < run.packetNumber) {
            throw Failure({.code = FaultCode::Withdrawn,
                           .value = run.packet,
                           .details = {std::to_string(last)},
                           .warning = true});
        }
    }
    if (packet.after > last && !acceptsGap) {
        throw fault(FaultCode::SequenceGap, packet.after);
    }
}

std::map<std::string, std::string> sortByNumbers(std::vector<PacketFile>& packets, const Settings& settings)
{
    std::map<std::string, std::string> withdrawn;
    std::map<std::string, std::vector<std::size_t>> places;
    std::map<std::string, std::multimap<std::int64_t, PacketFile>> numbered;
    for (std::size_t at = 0; at < packets.size() && packets.size() > 1; ++at) {
        const std::string sender = packets[at].name().sender;
        const Descriptor descriptor = peekDescriptor(packets[at].paths(), archiveOptions(settings, sender));
        if (descriptor.number > 0 && descriptor.sender == sender) {
            places[sender].push_back(at);
            numbered[sender].emplace(descriptor.number, packets[at]);
            for (const std::string& name : descriptor.withdrawn) {
                if (name.starts_with(sender) && name != packets[at].fileName()) {
                    withdrawn[name] = packets[at].fileName();
                }
            }
        }
    }
    for (auto& [sender, own] : numbered) {
        auto place = places[sender].begin();
        for (auto& [number, packet] : own) {
            packets[*place++] = std::move(packet);
        }
    }
    return withdrawn;
}

} // namespace arcferry
