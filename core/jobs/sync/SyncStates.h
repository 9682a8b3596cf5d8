#pragma once

#include "core/jobs/sync/SyncDefinition.h"
#include "core/site/RunReport.h"

#include <QDateTime>

// The site's definitions of syncs, as the console shows and edits them.
namespace arcferry {

struct SyncState {
    SyncDefinition definition; ///< Only its name if the file has a mistake.
    std::string text;
    std::optional<Fault> fault;
    std::optional<RunReport> lastRun;
    bool mayEdit = false;
};

std::vector<SyncState> syncStates(const Site& site);

/// Keeps it as a version. `opened` is the text that the editor started from, and empty for a new one. Its times of day
/// count from `now`, which leaves room for a dry run before the first sync.
void saveSyncDefinition(const Site& site, const std::string& name, const std::string& opened, const std::string& text,
                        const QDateTime& now);
/// Its text stays among the versions, and its tables in the target.
void removeSyncDefinition(const Site& site, const std::string& name, const std::string& opened);

} // namespace arcferry
