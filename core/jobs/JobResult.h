#pragma once

#include "core/site/RunReport.h"

namespace arcferry {

/// What a command did.
struct JobResult {
    std::vector<RunReport> runs;
    std::vector<Fault> faults; ///< Those that belong to no run.

    /// The exit code that the command line promises.
    int exitCode() const;
};

} // namespace arcferry
