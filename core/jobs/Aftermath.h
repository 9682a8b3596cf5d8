#pragma once

#include "core/jobs/Session.h"

// What follows once a run's fate is known. A crash may come between any two steps, so each can be repeated.
namespace arcferry {

/// Removes what a run that never committed has left in the store.
void clearAway(Session& session, const JournalEntry& entry);

/// Answers the sender, puts the packet away, writes the logs, and last of all marks the run as finished.
void finishRun(Session& session, const JournalEntry& entry);

void writePacketList(Session& session);
/// Says where the packet is now.
Path moveAside(Session& session, const PacketFile& packet);
bool isHeld(const Site& site, const PacketFile& packet);

} // namespace arcferry
