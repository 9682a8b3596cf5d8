#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// True if the run committed. If it did not, it never can from now on, not even from an orphaned process.
/// Throws if that cannot be told, and then nothing of the run may be touched.
bool settleWithLedger(Session& session, const JournalEntry& entry);

// A journal that is new, or out of a backup, may lack runs that the ledger has. The next recovery adds them.
bool needsLedgerReading(Journal& journal);
void setLedgerRead(Journal& journal, bool isRead);

/// Finishes or clears away each run that the journal holds as unfinished, and reports them.
std::vector<RunReport> recoverRuns(Session& session);

} // namespace arcferry
