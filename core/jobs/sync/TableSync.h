#pragma once

#include "core/base/Workers.h"
#include "core/changes/Shadow.h"
#include "core/jobs/sync/Backlog.h"
#include "core/jobs/sync/CarriedRows.h"
#include "core/jobs/sync/Sync.h"
#include "core/rules/ReferenceCheck.h"

namespace arcferry {

/// What a pass takes on faith. Stamps rest on shadows.
enum class Trust { Stamps, Shadows, Nothing };

/// What all tables of one sync share.
struct SyncContext {
    const SyncDefinition& definition;
    const SyncOptions& options;
    Trust trust;
    Database& source;
    Database& target;
    RunControl& control;
    RunValues run;
    Path shadowFolder;
    std::map<std::string, std::string> lastRuns; ///< By the target's table, as its ledger says.
    Backlog* backlog = nullptr;                  ///< Null if nothing is to be written.
    FaultList faults;
    Workers saver; ///< Writes the new shadows.
};

/// How the names of all a table's shadows begin.
std::string shadowStem(const std::string& table);

/// Brings one table in step, in two halves: its new and changed rows, and its deleted ones once its children are done.
class TableSync {
public:
    TableSync(const TablePair& pair, SyncContext& context);

    void copyChanges();
    void removeDeleted();
    /// Sets the source beside the target's own rows, and writes what differs.
    void compareAgain();
    /// Whether a row that stays in the table may have been given other values in these columns.
    bool mayHaveChanged(const std::vector<std::string>& columns) const;
    std::vector<ForeignKey> heldForeignKeys() const { return m_held.value_or(TableInfo()).foreignKeys; }
    /// Once the run's fate is known.
    Path currentShadow(bool committed) const;

    const std::string& table() const { return m_rows.view().table; }
    /// True if it has a new shadow, which the ledger must name.
    bool hasNewShadow() const { return m_hasNewShadow; }
    bool trustedItsShadow() const { return !m_rebuilt; }
    bool wentByStamp() const { return m_method == "stamp"; }
    TableReport report() const;

private:
    Shadow openShadow();
    void save(Shadow shadow);
    Shadow shadowOfTarget() const;
    std::string sinceFor(const Shadow& shadow) const;
    void scan(Shadow& shadow, const std::string& since, Watermark& mark);
    void take(Shadow::Change change, const Batch& batch, ReferenceCheck* references);
    void requireConfirmation(std::size_t before);
    Path shadowFile(const std::string& runId) const;
    std::string lastRun() const;

    const TablePair& m_pair;
    SyncContext& m_context;
    std::optional<TableInfo> m_held;
    std::unique_ptr<Database> m_sketch;
    CarriedRows m_rows;
    RowCounts m_counts;
    std::vector<RowDigest> m_deleted;
    std::string m_method = "digest";
    bool m_rebuilt = false;
    bool m_hasNewShadow = false;
};

} // namespace arcferry
