#pragma once

#include "core/base/FaultList.h"
#include "core/rules/Totals.h"
#include "core/store/RunRecord.h"

#include <QJsonObject>

namespace arcferry {

enum class Outcome {
    Running,
    Imported,
    PartlyHeld,
    AlreadyImported,
    Undone, ///< An undo that succeeded.
    Synced,
    Extracted,
    Withdrawn,   ///< By its sender, who has sent its rows again.
    Done,        ///< A job that changes no row.
    Verified,    ///< A check that found nothing wrong.
    FaultsFound, ///< A check that did.
    Refused,
    Failed,    ///< The settings or a mapping are wrong.
    Postponed, ///< The disk, the database or a lock was in the way.
    Arriving,
    Waiting, ///< Behind an earlier packet.
    Cancelled,
    Interrupted, ///< It died before its commit, and has been cleared away.
    Undecided,   ///< It died, and whether it committed cannot be told yet.
};

std::string_view outcomeName(Outcome outcome);
std::string outcomeTitle(Outcome outcome);
Outcome outcomeNamed(std::string_view name);
/// The outcome of a run that `fault` ended before its commit.
Outcome outcomeAfter(const Fault& fault);
/// True if the packet's rows, or all but the held ones, are in the archive.
bool isArchived(Outcome outcome);
/// True if this very run brought them.
bool wentIn(Outcome outcome);
bool isArchivedWhole(Outcome outcome);
bool isSuccess(Outcome outcome);

/// "3 added, 5 unchanged"
std::string countsText(const RowCounts& counts);

struct TableReport {
    std::string table;
    std::string label;
    RecordedTable::Role role = RecordedTable::Role::Records;
    std::string mapping;
    std::string mappingVersion;
    std::vector<std::string> files;
    RowCounts counts;
    Totals totals;
    std::string method;                   ///< How a sync found its changes: "digest", "stamp" or "rebuilt".
    std::optional<Decimal> declaredMoney; ///< In an audit: what the imports added up to.
};

/// One of an audit's checks.
struct CheckReport {
    std::string name;
    std::int64_t checked = 0;
    std::int64_t skipped = 0;
    std::int64_t faults = 0;
    bool ran = true;
};

/// What a run did, as the journal keeps it and both programs show it.
struct RunReport {
    std::string id;
    std::string job = "import";
    Outcome outcome = Outcome::Running;
    bool dryRun = false;
    std::string packet;
    std::string sender;
    std::string packetDate;
    std::string started; ///< Local time, "2014-06-09 17:30:00".
    std::int64_t milliseconds = 0;
    std::int64_t bytes = 0;
    std::vector<TableReport> tables;
    std::vector<Fault> faults; ///< The first of the errors, then of the warnings.
    std::int64_t errorCount = 0;
    std::int64_t warningCount = 0;
    std::int64_t heldDossiers = 0;
    std::string heldPacket;
    std::string earlierRun; ///< The run that this one undoes, or that imported the packet already.
    std::string undoneBy;
    std::string packetDigest;      ///< Of the sender, the date, and the members' names and digests.
    std::int64_t packetNumber = 0; ///< From our own sender.
    std::int64_t scanBytes = 0;    ///< Stored or moved.
    std::string user;
    std::string output;                 ///< The file or folder that it wrote.
    std::vector<std::string> withdraws; ///< The packets whose rows this one brings anew.
    std::vector<CheckReport> checks;
    std::vector<std::string> days;       ///< That it moved between the stores.
    std::vector<std::string> statements; ///< The DDL that goes with it.
    // These two are known only to the job that made the report.
    bool unfinished = false; ///< Something is left for the next start to do.
    bool refusedBefore = false;

    /// Of the business tables.
    RowCounts rows() const;
    RowCounts scans() const;
    /// True for an import that put something into the archive, and was not undone.
    bool stands() const;
    /// True for a refused packet that the same day's next one has replaced.
    bool wasReplaced() const { return !faults.empty() && faults.front().code == FaultCode::Replaced; }
    void setFaults(const FaultList& list);
    /// Puts the fault first.
    void addFault(Fault fault);
    /// For a run that was rolled back: it added, replaced and removed nothing.
    void forgetChanges();
    /// A sentence for people: what happened, in numbers.
    std::string summary() const;
    /// As it may be stored: without ID numbers.
    RunReport masked() const;
};

/// What a run was about, for people: its packet, or else its job.
std::string subjectText(const RunReport& run);

QJsonObject toJson(const Fault& fault);
QJsonObject toJson(const RunReport& report);
Fault faultFrom(const QJsonObject& json);
RunReport reportFrom(const QJsonObject& json);

} // namespace arcferry
