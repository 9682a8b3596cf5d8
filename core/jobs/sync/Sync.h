#pragma once

#include "core/jobs/Session.h"
#include "core/jobs/sync/SchemaPlan.h"

namespace arcferry {

struct SyncOptions {
    bool dryRun = false;
    bool check = false; ///< Compares source and target row by row, and changes nothing.
    bool full = false;  ///< Trusts no shadow and no stamp.
    bool confirmsDeletes = false;
    /// By the target's table: deletes that are confirmed as long as there are no more than these.
    std::map<std::string, std::int64_t> confirmedDeletes;
};

/// What a sync would do to the schema. It reads no rows and takes no lock, so it may run beside any job.
SchemaPlan planSync(const Site& site, const SyncDefinition& definition);

/// Brings the target's tables in step with one snapshot of the source: the schema first, then all rows in one
/// transaction. The report's statements are the DDL that it ran or, in a dry run, would run.
JobResult syncTables(const Path& siteFolder, const SyncDefinition& definition, const SyncOptions& options,
                     RunControl& control);

} // namespace arcferry
