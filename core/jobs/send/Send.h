#pragma once

#include "core/jobs/send/Outbox.h"

namespace arcferry {

struct SendOptions {
    std::optional<Date> day; ///< Send this day's rows again, and nothing else.
    bool builds = true;
    bool delivers = true;
    bool again = false; ///< Deliver also what was delivered and is not answered yet.
};

/// Fetches the receiver's answers, builds the next packet, and delivers all that waits. The packet is built even if
/// the link is down. `open` gets the packets that still wait for their receipt.
JobResult sendPackets(const Path& siteFolder, const SendOptions& options, RunControl& control,
                      std::vector<OutgoingPacket>* open = nullptr);

/// Without the lock or the ledger: whether the outbox holds a packet.
bool hasOutgoing(const Site& site);

} // namespace arcferry
