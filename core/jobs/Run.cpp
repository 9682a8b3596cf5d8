#include "core/jobs/Run.h"

#include "core/base/Clock.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/Aftermath.h"
#include "core/jobs/Recovery.h"
#include "core/site/Logs.h"

#include <QRandomGenerator>

namespace arcferry {

namespace {

std::vector<std::string> changedTables(const RunReport& run)
{
    std::vector<std::string> tables;
    for (const TableReport& table : run.tables) {
        const bool changed = table.counts.added + table.counts.replaced + table.counts.removed > 0;
        if (changed && !positionOf(tables, table.table)) {
            tables.push_back(table.table);
        }
    }
    return tables;
}

} // namespace

std::string newRunId(const std::string& time)
{
    const QString random =
        QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, u'0');
    return compactDay(time) + "-" + toQString(time).right(8).remove(u':').toStdString() + "-" + random.toStdString();
}

Run::Run(Session& session, RunControl& control, const std::string& job, bool dryRun)
    : m_session(session), m_control(control), m_entry{.report = {.job = job, .dryRun = dryRun, .started = localTime()},
                                                      .targetIdentity = session.targetIdentity,
                                                      .targetUrl = session.targetUrl}
{
    report().id = newRunId(report().started);
    report().user = userName();
}

std::optional<Path> Run::recordFolder() const
{
    return m_entry.report.dryRun ? std::nullopt : std::optional(m_session.store.recordFolder(m_entry.report.id));
}

RunReport Run::execute(const Step& work, const Step& before, const Step& after)
{
    const auto done = attempt([&] {
        begin(before);
        work();
    });
    if (!done) {
        failWith(done.error());
    }
    if (after && !report().dryRun && isSuccess(report().outcome)) {
        m_session.target->rollBack();
        if (const auto finished = attempt(after); !finished) {
            report().addFault(finished.error());
        }
    }
    report().milliseconds =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_start).count();
    if (const auto ended = attempt([this] { end(); }); !ended) {
        report().addFault(ended.error());
        report().unfinished = true;
    }
    return report();
}

void Run::makeTable(const TableDesign& design)
{
    m_entry.madeTable = design.table.name;
    m_session.journal.note(m_entry);
    m_session.target->define(m_session.target->dialect().createTable(design));
}

void Run::begin(const Step& before)
{
    m_control.beginPacket(report().packet, report().bytes, report().job);
    m_control.throwIfCancelled();
    if (report().dryRun) {
        m_session.target->mark();
    } else {
        m_session.store.checkMarker();
        m_session.journal.note(m_entry);
    }
    if (before) {
        before();
    }
    if (report().dryRun) {
        return;
    }
    m_session.beginWriting();
    m_staging = m_session.store.beginRun(report().id);
}

void Run::commit(Outcome outcome, LedgerEntry row, RunRecordWriter& record)
{
    m_control.enter(Stage::Commit);
    RunReport& run = report();
    row.runId = run.id;
    row.time = run.started;
    // The record holds the report too, so that an audit and a new journal can rely on it. Faults may hold personal
    // data.
    RunReport recorded = run;
    recorded.outcome = outcome;
    recorded.faults.clear();
    record.note("report", toJson(recorded));
    row.recordDigest = record.finish();
    m_entry.keyRanges = record.keyRanges();
    if (!m_session.targetIdentity.empty()) {
        m_session.ledger.add(row);
        m_session.ledger.noteChanges(row.kind == LedgerEntry::Kind::Sync || row.kind == LedgerEntry::Kind::Extract
                                         ? std::vector<std::string>()
                                         : changedTables(run),
                                     run.id);
    }
    const Site& site = m_session.site;
    m_session.target->prepareCommit(run.dryRun ? Database::Workspace{true}
                                               : Database::Workspace{false, site.path(&Settings::midfiles) / run.id,
                                                                     loadLogFolder(site.path(&Settings::logs), run)});
    run.outcome = outcome;
    if (m_staging) {
        m_session.journal.note(m_entry);
        m_session.store.publish(*m_staging, run.id, m_entry.storeFolder);
        m_control.throwIfCancelled();
        m_commitBegun = true;
        m_session.target->commit();
    }
    m_committed = true;
}

void Run::commit(Outcome outcome, LedgerEntry row)
{
    RunRecordWriter record(recordFolder());
    commit(outcome, std::move(row), record);
}

void Run::failWith(const Fault& fault)
{
    if (m_commitBegun) {
        m_session.target->rollBack();
        // The error says nothing about whether the commit happened. Only the ledger does.
        const Result<bool> committed = attempt([this] { return settleWithLedger(m_session, m_entry); });
        m_committed = committed && *committed;
        report().outcome = !committed ? Outcome::Undecided : m_committed ? report().outcome : outcomeAfter(fault);
    } else {
        report().outcome = outcomeAfter(fault);
    }
    if (!m_committed) {
        report().addFault(fault);
    }
}

void Run::end()
{
    // What a check or a dry run has counted is its result.
    if (!m_committed && !isSuccess(report().outcome) && report().outcome != Outcome::FaultsFound) {
        report().forgetChanges();
    }
    if (report().dryRun) {
        if (!m_committed) {
            m_session.target->rollBackToMark();
        }
        return;
    }
    if (report().outcome == Outcome::Undecided) {
        report().unfinished = true;
        return;
    }
    m_control.enter(Stage::Finish);
    if (!m_committed) {
        m_session.target->rollBack();
        clearAway(m_session, m_entry);
    }
    finishRun(m_session, m_entry);
}

} // namespace arcferry
