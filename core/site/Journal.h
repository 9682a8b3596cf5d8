#pragma once

#include "core/database/sqlite/SqliteConnection.h"
#include "core/packet/Inbox.h"
#include "core/site/RunReport.h"

namespace arcferry {

/// A run, with all that a later process needs to finish it or clear it away.
struct JournalEntry {
    /// Until the run is finished, its outcome is only the one that a commit would give it.
    RunReport report;
    std::string targetIdentity;
    std::string storeFolder; ///< Where its scans go, below the store.
    std::optional<PacketFile> packet;
};

enum class Severity { Info, Warning, Error };

struct LogLine {
    std::string time;
    Severity severity = Severity::Info;
    std::string runId;
    std::string packet;
    std::string text;
};

std::string_view severityName(Severity severity);

/// The site's own account of its runs. The ledger outranks it: this is for recovery and for showing.
class Journal {
public:
    explicit Journal(const Path& path);

    /// Stores the run as unfinished, durably.
    void note(const JournalEntry& entry);
    void finish(const JournalEntry& entry, const std::vector<LogLine>& lines);
    void forget(const std::string& runId);
    void log(const std::vector<LogLine>& lines);

    std::vector<JournalEntry> unfinished();
    /// Newest first, without their faults. Unfinished runs show as running.
    std::vector<RunReport> latest(std::int64_t count);
    /// The same for the runs that began on a day, "20140609".
    std::vector<RunReport> runsOfDay(const std::string& day);
    std::optional<RunReport> find(const std::string& runId);
    /// The finished imports of packets with this name, newest first, without their faults.
    std::vector<JournalEntry> runsOfPacket(const std::string& name);

private:
    void createTables();
    void store(const JournalEntry& entry, bool finished);
    void addLines(const std::vector<LogLine>& lines);
    void inTransaction(const std::function<void()>& work);
    std::vector<JournalEntry> select(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters);
    std::vector<RunReport> reports(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters);

    SqliteConnection m_connection;
};

} // namespace arcferry
