#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// Sorts by time, and is unique across sites: "20140609-173000-" and 48 random bits.
std::string newRunId(const std::string& time);

/// Dry runs share one transaction, so that each sees what those before it would have done. This rolls it back.
class DryRunScope {
public:
    DryRunScope(Session& session, bool dryRun) : m_target(*session.target)
    {
        if (dryRun) {
            session.beginWriting();
        }
    }
    DryRunScope(const DryRunScope&) = delete;
    DryRunScope& operator=(const DryRunScope&) = delete;
    ~DryRunScope() { m_target.rollBack(); }

private:
    Database& m_target;
};

/// One run, whole or not at all. A job describes its work; this does the steps around it in the order that makes
/// the guarantee hold: note, lock, work, publish, commit, finish.
class Run {
public:
    using Step = std::function<void()>;

    /// A dry run needs a DryRunScope around it.
    Run(Session& session, RunControl& control, const std::string& job, bool dryRun);

    /// `work` changes the target and calls commit(), or sets another outcome, or throws. Nothing is thrown from here.
    /// DDL belongs in the other two, which run outside the transaction: `before` it, and `after` its success.
    RunReport execute(const Step& work, const Step& before = {}, const Step& after = {});
    /// For `before`. A run that fails takes the table away again.
    void makeTable(const TableDesign& design);

    JournalEntry& entry() { return m_entry; }
    RunReport& report() { return m_entry.report; }
    /// Where the run's record goes; a dry run has none.
    std::optional<Path> recordFolder() const;
    /// Publishes the staged scans, and commits with the ledger row that `row` is the start of.
    void commit(Outcome outcome, LedgerEntry row, RunRecordWriter& record);
    /// The same for a run that keeps no record of its rows.
    void commit(Outcome outcome, LedgerEntry row);

private:
    void begin(const Step& before);
    void end();
    void failWith(const Fault& fault);

    Session& m_session;
    RunControl& m_control;
    JournalEntry m_entry;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::optional<File> m_staging;
    bool m_commitBegun = false;
    bool m_committed = false;
};

} // namespace arcferry
