#include "core/jobs/Recovery.h"

#include "core/base/Clock.h"
#include "core/jobs/Aftermath.h"
#include "core/jobs/StoredRows.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

/// A run may have died in a move, after its packet or scans reached their new place but before that was durable.
/// Recovery takes what it sees there for done, and lets go of the old place.
void completeMoves(const Site& site)
{
    for (const Path& folder : {site.path(&Settings::done), site.path(&Settings::undone)}) {
        if (isPresent(folder)) {
            File::open(folder).syncFileSystem();
        }
    }
}

void recover(Session& session, JournalEntry& entry, Outcome ifCommitted)
{
    completeMoves(session.site);
    // Some other database has taken the place of the one that a load or a sync wrote to. They leave no scans to sort
    // out.
    if (!entry.targetUrl.empty() && entry.targetIdentity != session.targetIdentity) {
        entry.report.outcome = Outcome::Interrupted;
        entry.report.forgetChanges();
        finishRun(session, entry);
        return;
    }
    const bool committed = settleWithLedger(session, entry);
    entry.report.outcome = committed ? ifCommitted : Outcome::Interrupted;
    if (!committed) {
        entry.report.forgetChanges();
        clearAway(session, entry);
    }
    finishRun(session, entry);
}

constexpr const char* LedgerRead = "ledger.read";

/// A run whose record is lost too is known by its ledger row alone.
JournalEntry entryFrom(const Session& session, const LedgerEntry& run)
{
    const Result<RunRecord> record = attempt([&] { return recordOf(session.store, run); });
    if (record) {
        return {
            reportFrom(record->fact("report").toObject()), session.targetIdentity, run.folder, {}, record->keyRanges()};
    }
    const bool isUndo = run.kind == LedgerEntry::Kind::Undo;
    return {{.id = run.runId,
             .job = isUndo ? "undo" : "import",
             .outcome = isUndo ? Outcome::Undone : Outcome::Imported,
             .packet = run.packet,
             .sender = run.sender,
             .packetDate = run.packetDate,
             .started = run.time,
             .tables = {{.counts = {.read = run.rows}},
                        {.role = RecordedTable::Role::ScanDetail, .counts = {.read = run.scans}}},
             .earlierRun = run.undoes},
            session.targetIdentity,
            run.folder};
}

void readLedger(Session& session)
{
    std::vector<JournalEntry> unknown;
    for (const LedgerEntry& run : session.ledger.entries()) {
        const bool isListed = run.kind == LedgerEntry::Kind::Import || run.kind == LedgerEntry::Kind::Undo;
        if (!run.recordDigest.empty() && (isListed || RunRecord::isWhole(session.store.recordFolder(run.runId))) &&
            !session.journal.find(run.runId)) {
            unknown.push_back(entryFrom(session, run));
        }
    }
    session.journal.adopt(unknown);
    writePacketList(session);
    setLedgerRead(session.journal, true);
}

} // namespace

bool needsLedgerReading(Journal& journal)
{
    return journal.recall(LedgerRead).empty();
}

void setLedgerRead(Journal& journal, bool isRead)
{
    journal.remember(LedgerRead, isRead ? "yes" : "");
}

bool settleWithLedger(Session& session, const JournalEntry& entry)
{
    const RunReport& run = entry.report;
    if (entry.targetIdentity != session.targetIdentity) {
        throw Failure({.code = FaultCode::WrongTarget, .value = run.id});
    }
    const auto rollBack = qScopeGuard([&] { session.target->rollBack(); });
    session.beginWriting();
    const std::optional<LedgerEntry> row = session.ledger.find(run.id);
    if (!row) {
        session.ledger.add({.runId = run.id,
                            .kind = LedgerEntry::Kind::Aborted,
                            .time = localTime(),
                            .sender = run.sender,
                            .packet = run.packet});
    }
    // Also when the row was there: a commit can be visible before it is durable, and this one makes it so.
    session.target->commit();
    return row && row->kind != LedgerEntry::Kind::Aborted;
}

std::vector<RunReport> recoverRuns(Session& session)
{
    if (session.targetUrl.empty() && needsLedgerReading(session.journal)) {
        readLedger(session);
    }
    std::vector<RunReport> reports;
    for (JournalEntry& entry : session.journal.unfinished()) {
        const Outcome ifCommitted = std::exchange(entry.report.outcome, Outcome::Undecided);
        const bool isElsewhere = entry.targetUrl != session.targetUrl;
        const auto recovered = attempt([&] {
            std::optional<Session> other;
            // Opened as for a dry run, so that a database which has taken its place gets no ledger.
            recover(isElsewhere ? other.emplace(session.site, std::nullopt,
                                                TargetChoice{.url = entry.targetUrl, .dryRun = true})
                                : session,
                    entry, ifCommitted);
        });
        // A run on another database must not hold this job up while that one is out of reach.
        if (!recovered && isElsewhere) {
            session.journal.raiseOnce(
                {.runId = entry.report.id, .packet = entry.report.packet, .fault = recovered.error()});
            continue;
        }
        if (!recovered) {
            entry.report.addFault(recovered.error());
            entry.report.unfinished = true;
        }
        reports.push_back(std::move(entry.report));
    }
    return reports;
}

} // namespace arcferry
