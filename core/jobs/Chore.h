#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// A job that writes no row, and so needs no commit and leaves nothing to recover. It gets its place in the journal
/// and the log when it ends. `work` fills in the report, or throws; its outcome is Done unless it sets another.
RunReport doChore(const Site& site, RunControl& control, RunReport report, const std::function<void(RunReport&)>& work);

/// The same for one that needs no lock either. `report` gives the job and its subject.
JobResult runChore(const Path& siteFolder, RunControl& control, const RunReport& report,
                   const std::function<void(const Site&, RunReport&)>& work);

} // namespace arcferry
