#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

struct TimedJob {
    std::string key; ///< Under which the journal notes its last start.
    std::string times;
    std::function<JobResult(RunControl&)> run;
    /// It needs no time of day: it is due now, and again after each pause between retries.
    bool isPending = false;
};

/// All that a site's timer does beside the import, in the order in which it is done. A definition with a mistake
/// raises an alert, once, and stops no other job.
std::vector<TimedJob> timedJobs(const Site& site, Journal& journal);

} // namespace arcferry
