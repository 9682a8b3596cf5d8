#pragma once

#include "core/jobs/Session.h"

namespace arcferry::cli {

/// Does a job so that Ctrl-C and SIGTERM cancel it cleanly, with a progress bar if standard error is a terminal.
JobResult runInTerminal(const std::function<JobResult(RunControl&)>& job);

} // namespace arcferry::cli
