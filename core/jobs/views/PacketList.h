#pragma once

#include "core/site/Journal.h"
#include "core/site/Site.h"

namespace arcferry {

struct ListedPacket {
    enum class State {
        Waiting,
        Running,
        Imported,
        Failed,
        Held,
        Superseded,
        Undone,
        SetAside,
        InOutbox,
        Delivered,
        Refused,
        Confirmed,
        Withdrawn
    };

    State state = State::Waiting;
    RunSummary run; ///< Without an id for a packet that no run has tried.
    Path file;      ///< Set while the packet, or its held part, waits to be imported.

    bool canBeImported() const;
    bool canBeSetAside() const;
    bool canBeUndone() const;
};

std::string packetStateTitle(ListedPacket::State state);

/// What waits in the inbox, then every import and every packet sent, newest first. Of the failed tries of a packet,
/// only the last is listed.
std::vector<ListedPacket> listPackets(const Site& site);

ListedPacket listedExtraction(Journal& journal, const RunSummary& run);

} // namespace arcferry
