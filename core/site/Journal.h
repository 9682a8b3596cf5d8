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
    std::vector<KeyRange> keyRanges; ///< Written only.
    std::string targetUrl;           ///< Empty for the site's own target.
    std::string madeTable;           ///< Goes again if the run fails.
};

enum class Severity { Info, Warning, Error };

struct LogLine {
    std::string time;
    Severity severity = Severity::Info;
    std::string runId;
    std::string packet;
    std::string text;
};

struct LogFilter {
    std::string day;    ///< "2014-06-09"
    std::string packet; ///< The start of its name.
    Severity least = Severity::Info;
    std::string text;
    std::int64_t limit = 1000;
};

/// What lists and charts need of a run, without the cost of its whole report.
struct RunSummary {
    std::string id;
    std::string packet;
    std::string sender;
    std::string packetDate;
    std::string started;
    std::string undoneBy;
    Outcome outcome = Outcome::Running;
    std::int64_t milliseconds = 0;
    std::int64_t bytes = 0;
    std::int64_t rows = 0;
    std::int64_t scans = 0;
    std::int64_t replaced = 0; ///< Rows and pages of earlier packets that it superseded.
};

/// Something that needs a person. It stays until one acknowledges it.
struct Alert {
    std::int64_t number = 0;
    std::string time;
    std::string runId;
    std::string packet;
    Fault fault; ///< The first, if there were several.
    std::int64_t faultCount = 1;
};

struct RunOfRow {
    std::string runId;
    std::string packet;
    std::size_t table = 0; ///< Its position in the run's record.
};

std::string_view severityName(Severity severity);

/// The site's own account of its runs. The ledger outranks it: this is for recovery and for showing.
class Journal {
public:
    explicit Journal(const Path& path);

    /// Stores the run as unfinished, durably.
    void note(const JournalEntry& entry);
    void finish(const JournalEntry& entry, const std::vector<LogLine>& lines);
    /// Stores finished runs that it did not know of, all at once.
    void adopt(const std::vector<JournalEntry>& entries);
    void forget(const std::string& runId);
    void log(const std::vector<LogLine>& lines);

    std::vector<JournalEntry> unfinished();
    /// Newest first, without their faults. Unfinished runs show as running.
    std::vector<RunReport> latest(std::int64_t count);
    /// The same for the runs that began on a day, "20140609".
    std::vector<RunReport> runsOfDay(const std::string& day);
    std::optional<RunReport> find(const std::string& runId);
    /// Empty for the site's own target, and for a run that is not known here.
    std::string targetOf(const std::string& runId);
    /// Newest first, without their faults. `subject` is the name of a file or a sync; empty takes all.
    std::vector<RunReport> runsOfJob(const std::string& job, const std::string& subject, std::int64_t count);
    /// The finished imports of packets with this name, newest first, without their faults.
    std::vector<JournalEntry> runsOfPacket(const std::string& name);

    /// Imports of packets dated `fromDate` or later, or of all, newest first.
    std::vector<RunSummary> imports(const std::string& fromDate = {}, std::int64_t limit = -1)
    {
        return summaries("import", fromDate, limit);
    }
    std::vector<RunSummary> summaries(const std::string& job, const std::string& fromDate = {},
                                      std::int64_t limit = -1);
    /// Newest first.
    std::vector<LogLine> searchLog(const LogFilter& filter);
    /// The standing imports that may have written a row whose key begins so, newest first.
    std::vector<RunOfRow> runsNear(const std::string& table, std::string_view key);

    /// One that is open for the same packet and kind of fault is brought up to date instead.
    void raise(const Alert& alert);
    /// Raises it unless it ever was, acknowledged or not.
    void raiseOnce(const Alert& alert);
    std::vector<Alert> openAlerts(bool unmailedOnly = false);
    void acknowledge(std::int64_t number, const std::string& user);
    void markMailed(std::int64_t number);

    /// Small facts that outlive the process, such as how far the schedule has come.
    std::string recall(const std::string& key);
    void remember(const std::string& key, const std::string& value);
    /// A packet that did not go in whole needs nothing more once the one that withdraws it has.
    void noteWithdrawn(const std::string& packet, const std::string& runId) { remember("withdrawn." + packet, runId); }
    bool wasWithdrawn(const std::string& packet) { return !recall("withdrawn." + packet).empty(); }

    /// Changes whenever another connection has written.
    std::string version();
    /// A whole copy as of one moment, whatever is being written.
    void copyTo(const Path& file);

private:
    void createTables();
    void store(const JournalEntry& entry, bool finished);
    void addRanges(const JournalEntry& entry);
    void close(const JournalEntry& entry);
    void addLines(const std::vector<LogLine>& lines);
    void inTransaction(const std::function<void()>& work);
    std::vector<JournalEntry> select(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters);
    std::vector<RunReport> reports(bool withFaults, const std::string& rest, const std::vector<Cell>& parameters);

    SqliteConnection m_connection;
};

} // namespace arcferry
