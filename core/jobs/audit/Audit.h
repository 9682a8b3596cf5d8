#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// With no run and no day, everything is audited.
struct AuditOptions {
    std::string run;
    // The days of the imports, both included.
    std::optional<Date> from;
    std::optional<Date> to;
    bool deep = false;        ///< Decode each scan, and hash each kept packet.
    bool restore = false;     ///< Put lost and damaged scans back from their kept packets.
    std::int64_t sample = 20; ///< Rows of each run's tables that are compared with the kept packet.

    bool takesAll() const { return run.empty() && !from && !to; }
};

/// Reads the archive and the store afresh, and sets them beside what the runs recorded.
JobResult auditArchive(const Path& siteFolder, const AuditOptions& options, RunControl& control);

} // namespace arcferry
