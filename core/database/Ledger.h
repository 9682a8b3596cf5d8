#pragma once

#include "core/database/Database.h"

namespace arcferry {

struct LedgerEntry {
    enum class Kind { Import, Undo, Aborted, Load, Sync, Extract, Receipt, Withdrawal };

    std::string runId;
    std::int64_t sequence = 0; ///< The order of the commits.
    Kind kind = Kind::Import;
    std::string time;
    std::string sender;
    std::string packet;
    std::string packetDate;
    std::string packetDigest; ///< Empty if dossiers were held: such a packet is not "already imported".
    std::string recordDigest;
    std::string folder; ///< Of the run's scans, below the store.
    std::string undoes; ///< The run that this one undoes, confirms or withdraws.
    std::int64_t rows = 0;
    std::int64_t scans = 0;
    // Of a packet from our own sender: its number, and that of the packet which it follows. Any between are withdrawn.
    // A sender notes -1 as the latter for a packet in the old form.
    std::int64_t packetNumber = 0;
    std::int64_t packetAfter = 0;
};

/// The one table of ours in the target. It is written in the same transaction as the rows, so it alone says whether
/// a run happened. Its first row holds the target's identity, and changing that row is the writer lock.
class Ledger {
public:
    explicit Ledger(Database& database) : m_database(database) {}

    static TableDesign design();
    /// The DDL for the table and all that belongs to it.
    static Statements creation(const SqlDialect& dialect);
    /// Makes the table and its first row, whichever is missing. Call it outside a transaction.
    void createIfMissing();
    bool exists();
    std::string identity();
    /// Begins a transaction as the target's only writer.
    void beginWriting();
    /// Takes the writer lock and gives it up again.
    void proveWritable();
    /// Gives the entry the next sequence number.
    void add(const LedgerEntry& entry);

    std::optional<LedgerEntry> find(const std::string& runId);
    /// All runs, oldest first.
    std::vector<LedgerEntry> entries();
    /// The imports and loads that were not undone, oldest first.
    std::vector<LedgerEntry> standingRuns();
    /// The same without copies, for what every import asks. `visit` must not use the ledger.
    void visitStandingRuns(const std::function<void(const LedgerEntry&)>& visit);
    /// The id of the first of them that brought this content.
    std::optional<std::string> standingRunOf(const std::string& packetDigest);

    /// From now on, the ledger has a row for each of these tables that names the last run to change it.
    void follow(const std::vector<std::string>& tables, const std::string& runId);
    /// For those of the tables that are followed.
    void noteChanges(const std::vector<std::string>& tables, const std::string& runId);
    std::map<std::string, std::string> lastRunsOn(const std::vector<std::string>& tables);

private:
    std::vector<LedgerEntry> readEntries(std::optional<std::int64_t> first);
    const std::vector<LedgerEntry>& currentEntries();

    Database& m_database;
    std::vector<LedgerEntry> m_known;
};

} // namespace arcferry
