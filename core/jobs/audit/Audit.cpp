#include "core/jobs/audit/Audit.h"

#include "core/base/Workers.h"
#include "core/jobs/Chore.h"
#include "core/jobs/StoredRows.h"
#include "core/jobs/audit/RowAudit.h"
#include "core/jobs/audit/StoreAudit.h"

#include <QScopeGuard>

#include <ranges>

namespace arcferry {

namespace {

std::string scopeText(const AuditOptions& options)
{
    const auto text = [](const std::optional<Date>& day) { return day ? day->toString() : ""; };
    return options.takesAll() ? "*" : !options.run.empty() ? options.run : text(options.from) + ".." + text(options.to);
}

bool takes(const AuditOptions& options, const LedgerEntry& run)
{
    const Date day = Date::parse(run.time)->midnight();
    return (options.run.empty() || run.runId == options.run) && day >= options.from.value_or(day) &&
           day <= options.to.value_or(day);
}

/// Nothing if any of its files is not as the ledger says.
std::optional<RunRecord> openRecord(const Session& session, const LedgerEntry& run, Findings& findings)
{
    Result<RunRecord> record = attempt([&] {
        RunRecord opened = recordOf(session.store, run);
        opened.verifyAll();
        return opened;
    });
    findings.checked(AuditCheck::Records);
    if (!record && record.error().code != FaultCode::RecordDamaged) {
        throw Failure(record.error());
    }
    if (!record) {
        findings.report(AuditCheck::Records, record.error());
    }
    return record ? std::optional(std::move(*record)) : std::nullopt;
}

/// Oldest first: the runs that stand, from the first that is asked for on. Later ones may have corrected its rows.
std::vector<AuditedRun> chooseRuns(Session& session, const AuditOptions& options, Findings& findings,
                                   const RunControl& control)
{
    std::set<std::string> standing;
    std::ranges::transform(session.standingRuns(), std::inserter(standing, standing.end()), &LedgerEntry::runId);
    if (!options.run.empty() && !standing.contains(options.run)) {
        refuseCall(worded(QObject::tr("%1 is no import or load that stands."), options.run));
    }
    std::vector<AuditedRun> runs;
    for (const LedgerEntry& run : session.ledger.entries()) {
        control.throwIfCancelled();
        const bool isAsked = takes(options, run);
        if (run.recordDigest.empty() || (!isAsked && (runs.empty() || !standing.contains(run.runId)))) {
            continue;
        }
        // The records of other jobs' runs may lie in another site's store.
        const bool isOurs = run.kind == LedgerEntry::Kind::Import || isPresent(session.store.recordFolder(run.runId)) ||
                            session.journal.find(run.runId);
        if (!isOurs) {
            findings.skipped(AuditCheck::Records);
        } else if (std::optional<RunRecord> record = openRecord(session, run, findings);
                   record && standing.contains(run.runId)) {
            runs.push_back({run, std::move(*record), isAsked});
        } else if (isAsked && standing.contains(run.runId)) {
            findings.skipped(AuditCheck::Rows, static_cast<std::size_t>(run.rows));
            findings.skipped(AuditCheck::Scans, static_cast<std::size_t>(run.scans));
        }
    }
    return runs;
}

void audit(Session& session, const AuditOptions& options, RunControl& control, RunReport& report)
{
    Findings findings;
    control.enter(Stage::Audit);
    // All rows are read as of one moment. The scans go on by themselves, since they take far longer.
    const auto endReading = qScopeGuard([&] { session.target->rollBack(); });
    session.target->beginReading();
    const std::vector<AuditedRun> runs = chooseRuns(session, options, findings, control);
    StoreAudit store(session, options, findings, control);
    Workers scans;
    scans.start([&] {
        for (const AuditedRun& run : runs) {
            if (run.isAsked && !scans.stopping()) {
                store.check(run);
            }
        }
    });
    RowAudit rows(session, options, findings, control);
    std::ranges::for_each(runs | std::views::reverse, [&](const AuditedRun& run) { rows.check(run); });
    session.target->rollBack();
    scans.finish();
    if (options.takesAll()) {
        store.findStrays();
    }
    report.tables = rows.tables();
    report.setFaults(findings.faults);
    for (std::size_t check = 0; check < AuditCheckNames.size(); ++check) {
        report.checks.push_back(findings.reportOn(static_cast<AuditCheck>(check)));
    }
    report.outcome = report.errorCount > 0        ? Outcome::FaultsFound
                     : findings.metOfflineStore() ? Outcome::Postponed
                                                  : Outcome::Verified;
    if (report.outcome == Outcome::Postponed) {
        std::ranges::stable_partition(report.faults,
                                      [](const Fault& fault) { return fault.code == FaultCode::ColdOffline; });
    }
}

} // namespace

JobResult auditArchive(const Path& siteFolder, const AuditOptions& options, RunControl& control)
{
    return runJob(siteFolder, {}, control, [&](Session& session, JobResult& result) {
        result.runs.push_back(doChore(session.site, control, {.job = "verify", .packet = scopeText(options)},
                                      [&](RunReport& report) { audit(session, options, control, report); }));
    });
}

} // namespace arcferry
