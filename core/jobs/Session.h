#pragma once

#include "core/base/RunControl.h"
#include "core/database/Ledger.h"
#include "core/jobs/JobResult.h"
#include "core/site/Journal.h"
#include "core/site/Site.h"
#include "core/store/PictureStore.h"

namespace arcferry {

/// The timer has nobody to tell, so what stops a job before any run begins goes to the logs too, if it can.
void logQuietly(const Path& siteFolder, const Fault& fault);

/// Takes the site's lock, waiting at most `patience` for it. Throws SiteBusy. The lock ends with the file.
File lockSite(const Site& site, std::chrono::milliseconds patience, const RunControl& control);

/// The database that a job writes to.
struct TargetChoice {
    std::string url;     ///< Empty: the site's own. Any other gets a ledger if it has none.
    bool create = false; ///< A missing SQLite file is made.
    bool dryRun = false; ///< Nothing is made, and no run is recovered.
    bool inUtc = false;
};

std::unique_ptr<Database> openForJob(const Site& site, const TargetChoice& choice);

/// A site that is locked and open for writing: what every job that changes the archive works on.
struct Session {
    /// Without a lock of its own, it must live inside another session's time.
    Session(Site openedSite, std::optional<File> heldLock, const TargetChoice& choice = {});
    Session(const Site& openedSite, const RunControl& control, const TargetChoice& choice = {});

    Site site;
    std::optional<File> lock;
    Journal journal;
    PictureStore store;
    std::unique_ptr<Database> target;
    Ledger ledger;
    std::string targetUrl;                     ///< Empty for the site's own.
    std::string targetIdentity;                ///< Empty in a dry run on a database without a ledger.
    std::map<Path, std::string> unstoredScans; ///< What a dry run's packets hand on to the next; see LoadContext.

    /// Begins a transaction as the only writer of the very database that was opened.
    void beginWriting();
    std::vector<LedgerEntry> standingRuns();
    std::map<std::string, std::string> lastRunsOn(const std::vector<std::string>& tables);
    /// To the daily log and the journal.
    void log(const std::vector<LogLine>& lines);
};

/// Locks and opens the site, settles its unfinished runs unless this is a dry run, and then does `job`.
/// It throws nothing: every failure is in the result.
JobResult runJob(const Path& siteFolder, const TargetChoice& choice, RunControl& control,
                 const std::function<void(Session&, JobResult&)>& job);

} // namespace arcferry
