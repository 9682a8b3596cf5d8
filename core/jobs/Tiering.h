#pragma once

#include "core/base/FileSystem.h"
#include "core/jobs/Session.h"

namespace arcferry {

/// What is not given is as the site's settings say.
struct TierOptions {
    std::optional<Path> coldStore;
    std::optional<std::int64_t> afterDays;
    std::optional<std::int64_t> highWaterPercent;
    bool dryRun = false;
    /// Only a person knows that an empty folder is the cold store, and not the place where that should be mounted.
    bool mayCreate = false;
};

/// Moves whole days of scans, and their kept packets, to the cold store, oldest first. Today never moves.
JobResult moveOldDays(const Path& siteFolder, const TierOptions& options, RunControl& control);
JobResult recallDays(const Path& siteFolder, const std::vector<Date>& days, RunControl& control);

} // namespace arcferry
