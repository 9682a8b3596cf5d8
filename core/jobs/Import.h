#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

struct ImportOptions {
    std::vector<Path> packets; ///< None: all that wait in the inbox.
    bool dryRun = false;
    bool supersede = false;
    bool holdBad = false;
    bool acceptGap = false; ///< Go on although a sender's earlier packet has not come.
};

/// Imports packets oldest first, each in a transaction of its own. One that does not go in holds back its sender's
/// later days.
JobResult importPackets(const Path& siteFolder, const ImportOptions& options, RunControl& control);

/// Moves a packet out of the inbox, so that later ones go on, or gives up a held one. `packet` is its path, or its name
/// in the inbox.
JobResult setPacketAside(const Path& siteFolder, const Path& packet, RunControl& control);

} // namespace arcferry
