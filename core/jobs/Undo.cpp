#include "core/jobs/Undo.h"

#include "core/base/Text.h"
#include "core/changes/RowRemoval.h"
#include "core/jobs/Run.h"
#include "core/jobs/StoredRows.h"
#include "core/jobs/UndoDependents.h"
#include "core/rules/Mapping.h"
#include "core/store/ColdStore.h"

#include <QObject>

namespace arcferry {

namespace {

LedgerEntry standingImport(Session& session, const std::string& runId)
{
    const std::vector<LedgerEntry> imports = session.standingRuns();
    const auto found = std::ranges::find(imports, runId, &LedgerEntry::runId);
    if (found == imports.end()) {
        refuseCall(worded(
            QObject::tr(
                "%1 is no import that could be undone: it does not exist, changed nothing, or is undone already."),
            runId));
    }
    return *found;
}

/// Puts one table's rows back as they were before the run.
class TableUndo {
public:
    TableUndo(const RecordedTable& table, Database& target, UndoDependents& dependents, RunRecordWriter& record,
              FaultList& faults)
        : m_table(table), m_target(target), m_dependents(dependents), m_record(record), m_faults(faults)
    {
        record.beginTable(table);
    }

    void takeBack(const RecordedRows& recorded)
    {
        Batch stored{.width = m_table.view.columns.size()};
        const std::vector<std::optional<std::size_t>> positions = readUntouched(recorded, stored);
        std::vector<Row> toRemove;
        std::vector<Row> toRestore;
        std::vector<Row> overwritten;
        for (std::size_t at = 0; at < positions.size(); ++at) {
            const Row row = recorded.batch.row(at);
            const std::optional<std::size_t> position = positions[at];
            ++m_counts.read;
            if (recorded.actions[at] == RowAction::Unchanged) {
                ++m_counts.unchanged;
            } else if (!position) {
                ++m_counts.rejected;
                if (!m_dependents.isReported(m_table, row)) {
                    m_faults.add({.code = FaultCode::RowEdited,
                                  .file = m_table.view.table,
                                  .value = cellsText(row, m_table.view.key)});
                }
            } else if (recorded.actions[at] == RowAction::Added) {
                toRemove.push_back(row);
                m_record.addRow(RowAction::Removed, row, RowDigest::of(row, m_table.compared), stored.row(*position));
                m_dependents.noteGone(m_table, stored.row(*position));
            } else {
                toRestore.push_back(row);
                overwritten.push_back(stored.row(*position));
                const std::vector<Cell> old = respelt(m_table.view, row, stored.text);
                m_record.addRow(RowAction::Replaced, old, RowDigest::of(old, m_table.compared), stored.row(*position));
                m_dependents.noteGone(m_table, stored.row(*position), row);
            }
        }
        m_target.remove(m_table.view, toRemove, {[&](std::size_t at, const std::string& reason) {
                            m_blocked.appendCopy(toRemove[at], {});
                            m_blockReasons.push_back(reason);
                        }});
        m_target.amend(m_table.view, toRestore, overwritten, rejection(toRestore));
        m_counts.removed += std::ssize(toRemove);
        m_counts.replaced += std::ssize(toRestore);
    }

    /// A row that later rows of its own table referred to can go once they have.
    void finish()
    {
        std::vector<Row> rows = m_blocked.rows();
        std::ranges::reverse(rows);
        std::ranges::reverse(m_blockReasons);
        m_target.remove(m_table.view, rows,
                        {[&](std::size_t at, const std::string&) { rejection(rows).report(at, m_blockReasons[at]); }});
    }

    const RowCounts& counts() const { return m_counts; }

private:
    /// Copies the stored rows that are still as the run left them, and says where in `stored` each is.
    std::vector<std::optional<std::size_t>> readUntouched(const RecordedRows& recorded, Batch& stored)
    {
        std::vector<std::optional<std::size_t>> positions(recorded.batch.size());
        Respeller respeller(m_table.view.columns);
        m_target.find(m_table.view, recorded.batch.rows(), [&](std::size_t at, Row row) {
            if (RowDigest::of(respeller(row), m_table.compared) == RowDigest::fromHex(recorded.digests[at])) {
                positions[at] = stored.size();
                stored.appendCopy(row, {});
            }
        });
        return positions;
    }

    Database::Rejected rejection(const std::vector<Row>& rows)
    {
        return {[this, &rows](std::size_t at, const std::string& reason) {
            m_faults.add({.code = FaultCode::RowRejected,
                          .file = m_table.view.table,
                          .value = cellsText(rows[at], m_table.view.key),
                          .details = {reason}});
        }};
    }

    const RecordedTable& m_table;
    Database& m_target;
    UndoDependents& m_dependents;
    RunRecordWriter& m_record;
    FaultList& m_faults;
    RowCounts m_counts;
    Batch m_blocked{.width = m_table.view.columns.size()};
    std::vector<std::string> m_blockReasons;
};

/// A table without any key is emptied and filled again, which must not set off changes to other people's rows.
void checkRewriting(const TableView& view, std::size_t ownRows, Database& target)
{
    const TableInfo table = liveTable(target, view.table, {});
    if (!reliableKey(table).empty() || !table.hasTrigger()) {
        return;
    }
    std::size_t rows = 0;
    target.readAll(view, [&](Row) { ++rows; });
    if (rows > ownRows) {
        throw Failure({.code = FaultCode::CannotRewrite, .value = view.table});
    }
}

/// Rows without a key are found by their digests.
RowCounts takeBackKeyless(const RunRecord& recorded, std::size_t index, Database& target, FaultList& faults,
                          const RunControl& control)
{
    const RecordedTable& table = recorded.tables()[index];
    std::vector<RowDigest> digests;
    recorded.readRows(index, [&](const RecordedRows& rows) {
        std::ranges::transform(rows.digests, std::back_inserter(digests), RowDigest::fromHex);
    });
    checkRewriting(table.comparedView(), digests.size(), target);
    if (const std::size_t missing = removeByDigest(target, table.comparedView(), digests, control); missing > 0) {
        faults.add({.code = FaultCode::RowEdited, .file = table.view.table, .value = "× " + std::to_string(missing)});
    }
    return {.read = std::ssize(digests), .removed = std::ssize(digests)};
}

void takeBack(Session& session, Run& run, RunControl& control)
{
    RunReport& report = run.report();
    // Looked up again, now that no other site can write.
    const LedgerEntry undone = standingImport(session, report.earlierRun);
    const RunRecord recorded = recordOf(session.store, undone);
    ColdStore::requireOnline((session.store.root() / undone.folder).parent_path());
    FaultList faults;
    control.enter(Stage::Check);
    UndoDependents dependents(session, undone, recorded, faults, control);
    control.enter(Stage::Load);
    RunRecordWriter record(run.recordFolder());
    // Children before their parents.
    for (std::size_t index = recorded.tables().size(); index-- > 0;) {
        const RecordedTable& table = recorded.tables()[index];
        TableUndo undo(table, *session.target, dependents, record, faults);
        const auto byKey = [&] {
            recorded.readRows(index, [&](const RecordedRows& rows) {
                control.throwIfCancelled();
                undo.takeBack(rows);
                control.addRows(std::ssize(rows.actions));
            });
            undo.finish();
            return undo.counts();
        };
        const RowCounts counts =
            table.view.key.empty() ? takeBackKeyless(recorded, index, *session.target, faults, control) : byKey();
        report.tables.insert(
            report.tables.begin(),
            {table.view.table, table.view.table, table.role, table.mapping, table.mappingVersion, {}, counts});
    }
    dependents.reportOrphans();
    if (undone.packetNumber > 0) {
        faults.add(
            {.code = FaultCode::NotSentAgain, .file = undone.packet, .value = undone.packetDate, .warning = true});
    }
    report.setFaults(faults);
    if (faults.errorCount() > 0) {
        report.outcome = Outcome::Refused;
        return;
    }
    run.commit(Outcome::Undone,
               {.kind = LedgerEntry::Kind::Undo,
                .sender = undone.sender,
                .packet = undone.packet,
                .packetDate = undone.packetDate,
                .undoes = undone.runId},
               record);
}

} // namespace

JobResult undoRun(const Path& siteFolder, const std::string& runId, bool dryRun, RunControl& control)
{
    const Result<std::string> url =
        attempt([&] { return Journal(Site::open(siteFolder).path(&Settings::journal)).targetOf(runId); });
    return runJob(siteFolder, {.url = url ? *url : "", .dryRun = dryRun}, control,
                  [&](Session& session, JobResult& result) {
                      const auto undoesIt = [&](const RunReport& run) {
                          return run.outcome == Outcome::Undone && run.earlierRun == runId;
                      };
                      if (std::ranges::any_of(result.runs, undoesIt)) {
                          return;
                      }
                      const LedgerEntry undone = standingImport(session, runId);
                      const DryRunScope scope(session, dryRun);
                      Run run(session, control, "undo", dryRun);
                      run.report().packet = undone.packet;
                      run.report().sender = undone.sender;
                      run.report().packetDate = undone.packetDate;
                      run.report().earlierRun = runId;
                      result.runs.push_back(run.execute([&] { takeBack(session, run, control); }));
                  });
}

} // namespace arcferry
