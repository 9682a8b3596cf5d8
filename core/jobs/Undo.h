#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// Takes an import back, as a run of its own: its rows go or get their old values, and its scans move to undone/.
/// Refused, with a list, where later runs or hand edits depend on it.
JobResult undoRun(const Path& siteFolder, const std::string& runId, bool dryRun, RunControl& control);

} // namespace arcferry
