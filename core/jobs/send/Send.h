#pragma once

#include "core/jobs/send/Outbox.h"

namespace arcferry {

struct Sending;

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

/// Of a definition that need not be saved yet. It says what it found, or throws what is wrong.
std::string trySending(const Site& site, const Sending& sending);

/// Without the lock or the ledger: whether the outbox holds a packet.
bool hasOutgoing(const Site& site);

} // namespace arcferry
