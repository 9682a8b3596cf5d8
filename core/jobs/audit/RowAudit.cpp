#include "core/jobs/audit/RowAudit.h"

#include "core/changes/RowRemoval.h"
#include "core/jobs/StoredRows.h"

namespace arcferry {

using Role = RecordedTable::Role;

/// One table of one run.
struct RowAudit::Pass {
    const AuditedRun& run;
    std::size_t index;
    TableReport declared;
    FileDigests& unclaimedScans;
    SampleAudit& sample;

    const RecordedTable& table = run.record.tables()[index];
    RowCounts counts;
    std::int64_t lost = 0;
    Decimal money;
    bool hasTotal = true;

    Fault fault(FaultCode code, Row row) const
    {
        return {.code = code,
                .file = table.view.table,
                .value = cellsText(row, table.view.key),
                .details = {run.entry.runId}};
    }
};

RowAudit::RowAudit(Session& session, const AuditOptions& options, Findings& findings, RunControl& control)
    : m_session(session), m_options(options), m_findings(findings), m_control(control)
{
    const std::vector<Mapping> mappings = loadMappings(session.site.path(&Settings::mappings));
    m_dossierViews = dossierViews(mappings, false, *session.target);
    for (const Mapping& mapping : mappings) {
        for (const std::string& name :
             mapping.kind == Mapping::Kind::ScanDetail ? mapping.tables() : std::vector<std::string>()) {
            TableView view{name};
            for (const auto role : {MappedColumn::Role::Dossier, MappedColumn::Role::Paper}) {
                if (const MappedColumn* column = mapping.columnWith(role);
                    column != nullptr && session.target->describe(name)) {
                    view.columns.push_back(liveColumn(*session.target, name, column->name, column->rule.place));
                }
            }
            view.key = view.allColumns();
            if (!view.columns.empty()) {
                m_pageViews.push_back(view);
            }
        }
    }
}

void RowAudit::check(const AuditedRun& run)
{
    const RunReport report = run.report();
    if (run.isAsked) {
        FileDigests scans = run.record.scans();
        SampleAudit sample(m_session, run, m_findings, m_control);
        bool listsPaths = true;
        for (std::size_t index = 0; index < report.tables.size(); ++index) {
            Pass pass{run, index, report.tables[index], scans, sample};
            sample.beginTable(index, pass.declared.counts, m_options.sample);
            checkTable(pass);
            closeAccount(pass);
            listsPaths = listsPaths && (pass.table.role != Role::ScanDetail || pass.table.pathColumn);
        }
        for (const auto& [path, digest] : listsPaths ? scans : FileDigests()) {
            m_findings.report(
                AuditCheck::References,
                {.code = FaultCode::ScanWithoutRow, .file = m_session.store.root() / path, .value = run.entry.runId});
        }
        sample.compare();
    }
    for (std::size_t index = 0; index < report.tables.size(); ++index) {
        if (report.tables[index].counts.replaced > 0) {
            m_replacements.add(run.record, index);
        }
    }
}

void RowAudit::checkTable(Pass& pass)
{
    const TableView& view = pass.table.view;
    const std::optional<TableInfo> live = m_session.target->describe(view.table);
    const bool isThere =
        live && std::ranges::all_of(view.columns, [&](const Column& column) { return live->column(column.name); });
    std::vector<RowDigest> digests;
    pass.run.record.readRows(pass.index, [&](const RecordedRows& rows) {
        m_control.throwIfCancelled();
        if (isThere && !view.key.empty()) {
            checkRows(pass, rows);
        } else {
            std::ranges::transform(rows.digests, std::back_inserter(digests), RowDigest::fromHex);
        }
        pass.counts.read += std::ssize(rows.digests);
        m_control.addRows(std::ssize(rows.digests));
    });
    if (digests.empty()) {
        return;
    }
    // Without a key, a changed row cannot be told from a lost one.
    pass.hasTotal = false;
    pass.lost = pass.counts.rejected = static_cast<std::int64_t>(
        isThere ? matchRows(*m_session.target, pass.table.comparedView(), digests, m_control).missing : digests.size());
    pass.counts.unchanged = pass.counts.read - pass.lost;
    if (pass.lost > 0) {
        m_findings.report(AuditCheck::Rows, {.code = FaultCode::RowLost,
                                             .file = view.table,
                                             .value = "× " + std::to_string(pass.lost),
                                             .details = {pass.run.entry.runId}});
    }
}

void RowAudit::checkRows(Pass& pass, const RecordedRows& rows)
{
    const RecordedTable& table = pass.table;
    const std::vector<Row> probes = rows.batch.rows();
    std::vector<int> hits(probes.size());
    Batch stored{.width = table.view.columns.size()};
    Respeller respeller(table.view.columns);
    std::vector<Cell> cells;
    m_session.target->find(table.view, probes, [&](std::size_t at, Row row) {
        if (++hits[at] > 1) {
            // A table that held the key twice before the run may do so still.
            if (rows.actions[at] == RowAction::Added) {
                m_findings.report(AuditCheck::Counts, pass.fault(FaultCode::RowDoubled, row));
            }
            return;
        }
        const Row spelt = respeller(row);
        if (table.role != Role::Records) {
            stored.appendCopy(spelt, {});
        }
        cells.assign(spelt.begin(), spelt.end());
        const bool isReplaced = m_replacements.restore(table.view, cells);
        judge(pass, cells, RowDigest::of(cells, table.compared) == RowDigest::fromHex(rows.digests[at]), isReplaced,
              rows.actions[at]);
    });
    for (std::size_t at = 0; at < probes.size(); ++at) {
        if (hits[at] == 0) {
            ++pass.lost;
            ++pass.counts.rejected;
            m_findings.report(AuditCheck::Rows, pass.fault(FaultCode::RowLost, probes[at]));
        }
    }
    table.role == Role::ScanSummary ? checkSummaries(table, stored) : checkDossiers(table, stored);
}

/// `row` is as the run left it, if nothing but a correction has changed it since.
void RowAudit::judge(Pass& pass, Row row, bool isIntact, bool isReplaced, RowAction action)
{
    ++(isReplaced ? pass.counts.replaced : isIntact ? pass.counts.unchanged : pass.counts.rejected);
    if (!isIntact && !isReplaced) {
        m_findings.report(AuditCheck::Rows, pass.fault(FaultCode::RowAltered, row));
    }
    // An edit that a correction has mended is no fault any more, but the amount before it is not known.
    const bool wasMended = isReplaced && !isIntact;
    pass.hasTotal = pass.hasTotal && !wasMended;
    if (pass.table.moneyColumn) {
        addAmount(pass.money, row[*pass.table.moneyColumn]);
    }
    if (!wasMended) {
        pass.sample.offer(row, isIntact);
    }
    if (pass.table.pathColumn && action != RowAction::Unchanged) {
        checkPage(pass, row);
    }
}

/// The stored path is no part of a row's digest, so it is held against the run's list of scans.
void RowAudit::checkPage(Pass& pass, Row row)
{
    const std::string_view path = row[*pass.table.pathColumn].value_or("");
    const auto scan = pass.unclaimedScans.find(PictureStore::belowRoot(path));
    m_findings.checked(AuditCheck::References);
    if (scan != pass.unclaimedScans.end() &&
        (!pass.table.digestColumn || sameIgnoringCase(row[*pass.table.digestColumn].value_or(""), scan->second))) {
        pass.unclaimedScans.erase(scan);
        return;
    }
    Fault fault = pass.fault(FaultCode::RowAltered, row);
    fault.column = pass.table.view.columns[*pass.table.pathColumn].name;
    m_findings.report(AuditCheck::References, fault);
}

void RowAudit::checkSummaries(const RecordedTable& table, const Batch& stored)
{
    if (!table.dossierColumn || !table.pagesColumn) {
        return;
    }
    Batch groups{.width = table.paperColumn ? 2U : 1U};
    for (const Row row : stored.rows()) {
        groups.append(
            Row(std::array{row[*table.dossierColumn], row[table.paperColumn.value_or(0)]}).first(groups.width), {});
    }
    std::vector<std::int64_t> pages(groups.size());
    for (TableView view : m_pageViews) {
        view.columns.resize(std::min(groups.width, view.columns.size()));
        view.key = view.allColumns();
        m_session.target->find(view, groups.rows(), [&](std::size_t at, Row) { ++pages[at]; });
    }
    m_findings.checked(AuditCheck::Consistency, groups.size());
    for (std::size_t at = 0; at < groups.size(); ++at) {
        const std::string counted(stored.row(at)[*table.pagesColumn].value_or(""));
        if (const auto count = Decimal::parse(counted); !count || *count != Decimal(pages[at])) {
            m_findings.report(AuditCheck::Consistency, {.code = FaultCode::SummaryOutOfStep,
                                                        .file = table.view.table,
                                                        .value = cellsText(groups.row(at)),
                                                        .details = {counted, std::to_string(pages[at])}});
        }
    }
}

void RowAudit::checkDossiers(const RecordedTable& table, const Batch& stored)
{
    std::set<std::string_view> dossiers;
    for (const Row row : table.dossierColumn ? stored.rows() : std::vector<Row>()) {
        dossiers.insert(row[*table.dossierColumn].value_or(""));
    }
    m_findings.checked(AuditCheck::References, dossiers.size());
    for (const std::string_view dossier :
         missingFrom(m_dossierViews, {dossiers.begin(), dossiers.end()}, *m_session.target)) {
        m_findings.report(AuditCheck::References,
                          {.code = FaultCode::DossierLost, .file = table.view.table, .value = std::string(dossier)});
    }
}

void RowAudit::closeAccount(Pass& pass)
{
    const TableReport& declared = pass.declared;
    const std::int64_t brought = declared.counts.brought();
    m_findings.checked(AuditCheck::Rows, static_cast<std::size_t>(pass.counts.read));
    m_findings.checked(AuditCheck::Counts);
    if (const std::int64_t there = pass.counts.read - pass.lost; there != brought) {
        m_findings.report(AuditCheck::Counts, {.code = FaultCode::CountDiffers,
                                               .file = declared.table,
                                               .value = std::to_string(there),
                                               .details = {std::to_string(brought), pass.run.entry.runId}});
    }
    TableReport& total =
        m_tables.try_emplace(declared.table, TableReport{declared.table, declared.label, declared.role}).first->second;
    total.counts += pass.counts;
    if (declared.totals.money && !pass.hasTotal) {
        m_findings.skipped(AuditCheck::Totals);
    } else if (declared.totals.money) {
        m_findings.checked(AuditCheck::Totals);
        addMoney(total.totals.money, pass.money);
        addMoney(total.declaredMoney, declared.totals.money);
        if (pass.money != *declared.totals.money) {
            m_findings.report(AuditCheck::Totals, {.code = FaultCode::TotalDiffers,
                                                   .file = declared.table + " [" + pass.run.entry.packet + "]",
                                                   .value = pass.money.toString(2),
                                                   .details = {declared.totals.money->toString(2)}});
        }
    }
}

std::vector<TableReport> RowAudit::tables() const
{
    std::vector<TableReport> tables;
    std::ranges::transform(m_tables, std::back_inserter(tables), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(tables, {}, &TableReport::role);
    return tables;
}

} // namespace arcferry
