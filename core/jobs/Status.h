#pragma once

#include "core/jobs/Session.h"
#include "core/jobs/views/PacketList.h"

namespace arcferry {

struct WaitingPacket {
    std::string name;
    std::uint64_t bytes = 0;
    /// The last run of this very file, with its faults, if there was one.
    std::optional<RunReport> lastRun;
};

/// How today stands, by the first of these that is true.
enum class TodayState { Busy, NeedsAttention, PacketsWaiting, Archived, NothingArrived };

struct SiteStatus {
    Path folder;
    std::string target;
    TodayState today = TodayState::NothingArrived;
    std::vector<WaitingPacket> waiting;
    std::vector<Path> heldPackets;
    std::vector<Path> setAsidePackets;
    std::vector<ListedPacket> outgoing; ///< Sent from here, and neither confirmed nor withdrawn; newest first.
    std::vector<RunReport> runs;        ///< The latest, newest first.
    std::vector<Fault> faults;          ///< What keeps an unfinished run from being settled.

    /// A sentence on `today`.
    std::string headline() const;
};

std::string_view todayStateName(TodayState state);

/// Looks at a site. If a run has died and no other job is running, that is settled first. Throws Failure.
SiteStatus readStatus(const Path& siteFolder, std::int64_t runCount);

} // namespace arcferry
