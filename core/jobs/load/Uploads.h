#pragma once

#include "core/site/Journal.h"
#include "core/site/Site.h"

namespace arcferry {

struct Upload {
    Path path;
    std::uint64_t size = 0;
    std::int64_t modifiedSeconds = 0;
};

struct LoadTarget {
    std::string table;
    std::string label; ///< Of its mapping; empty if it has none.
};

/// What there is to load, where it can go, and what has been loaded.
struct LoadOverview {
    Path folder;
    std::vector<Upload> files;      ///< Newest first.
    std::vector<LoadTarget> tables; ///< Of the site's archive, without those that only a packet can fill.
    std::vector<RunReport> loads;   ///< Newest first, without their faults.
};

LoadOverview readLoadOverview(const Site& site);
/// The runs that have load logs, newest first.
std::vector<RunSummary> importsAndLoads(const Site& site);

} // namespace arcferry
