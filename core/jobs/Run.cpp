#include "core/jobs/Run.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/jobs/Aftermath.h"
#include "core/jobs/Recovery.h"
#include "core/site/Logs.h"

#include <QRandomGenerator>

namespace arcferry {

namespace {

/// Sorts by time, and is unique across sites: "20140609-173000-" and 48 random bits.
std::string newRunId(const std::string& time)
{
    const QString random =
        QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, u'0');
    return compactDay(time) + "-" + toQString(time).right(8).remove(u':').toStdString() + "-" + random.toStdString();
}

} // namespace

Run::Run(Session& session, RunControl& control, const std::string& job, bool dryRun)
    : m_session(session), m_control(control), m_entry{.report = {.job = job, .dryRun = dryRun, .started = localTime()},
                                                      .targetIdentity = session.targetIdentity}
{
    report().id = newRunId(report().started);
}

std::optional<Path> Run::recordFolder() const
{
    return m_entry.report.dryRun ? std::nullopt : std::optional(m_session.store.recordFolder(m_entry.report.id));
}

RunReport Run::execute(const std::function<void()>& work)
{
    const auto done = attempt([&] {
        begin();
        work();
    });
    if (!done) {
        failWith(done.error());
    }
    report().milliseconds =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_start).count();
    if (const auto ended = attempt([this] { end(); }); !ended) {
        report().addFault(ended.error());
        report().unfinished = true;
    }
    return report();
}

void Run::begin()
{
    m_control.beginPacket(report().packet, report().bytes);
    m_control.throwIfCancelled();
    if (report().dryRun) {
        m_session.target->mark();
        return;
    }
    m_session.store.checkMarker();
    m_session.journal.note(m_entry);
    m_session.beginWriting();
    m_staging = m_session.store.beginRun(report().id);
}

void Run::commit(Outcome outcome, LedgerEntry row, RunRecordWriter& record)
{
    m_control.enter(Stage::Commit);
    RunReport& run = report();
    row.runId = run.id;
    row.time = run.started;
    row.recordDigest = record.finish({{"run", toQString(run.id)},
                                      {"job", toQString(run.job)},
                                      {"packet", toQString(run.packet)},
                                      {"started", toQString(run.started)}});
    m_entry.keyRanges = record.keyRanges();
    m_session.ledger.add(row);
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
    if (!m_committed) {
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
