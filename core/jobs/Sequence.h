#pragma once

#include "core/jobs/Session.h"
#include "core/packet/Descriptor.h"

// Our own sender numbers its packets, and each names the one that it follows.
namespace arcferry {

/// Throws unless it is this packet's turn. `imports` are those that stand.
void checkTurn(const Descriptor& packet, const std::string& sender, const std::vector<LedgerEntry>& imports,
               bool acceptsGap);

/// Puts each sender's numbered packets into the order of their numbers, since a day can be sent again at any time.
/// Gives the names of the packets that any of them withdraws, each with the name of that one.
std::map<std::string, std::string> sortByNumbers(std::vector<PacketFile>& packets, const Settings& settings);

} // namespace arcferry
