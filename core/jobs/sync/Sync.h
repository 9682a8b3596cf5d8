#pragma once

#include "core/jobs/Session.h"
#include "core/jobs/sync/SyncDefinition.h"

namespace arcferry {

struct SyncOptions {
    bool dryRun = false;
    bool check = false; ///< Compares source and target row by row, and changes nothing.
    bool full = false;  ///< Trusts no shadow and no stamp.
    bool confirmsDeletes = false;
};

/// Brings the target's tables in step with one snapshot of the source: the schema first, then all rows in one
/// transaction. The report's statements are the DDL that it ran or, in a dry run, would run.
JobResult syncTables(const Path& siteFolder, const SyncDefinition& definition, const SyncOptions& options,
                     RunControl& control);

} // namespace arcferry
