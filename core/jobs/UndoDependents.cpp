#include "core/jobs/UndoDependents.h"

#include "core/base/Text.h"
#include "core/jobs/StoredRows.h"
#include "core/rules/Checks.h"

namespace arcferry {

UndoDependents::UndoDependents(Session& session, const LedgerEntry& undone, const RunRecord& record, FaultList& faults,
                               const RunControl& control)
    : m_session(session), m_faults(faults), m_laterRuns(session.ledger.standingRuns())
{
    readLinks(record);
    std::erase_if(m_laterRuns, [&](const LedgerEntry& run) { return run.sequence <= undone.sequence; });
    std::vector<Keys> written(record.tables().size());
    for (std::size_t table = 0; table < written.size() && !m_laterRuns.empty(); ++table) {
        const TableView& view = record.tables()[table].view;
        record.readRows(table, [&](const RecordedRows& rows) {
            TextBuffer buffer;
            for (std::size_t at = 0; at < rows.batch.size(); ++at) {
                if (rows.actions[at] != RowAction::Unchanged) {
                    written[table].insert(RowDigest::of(respelt(view, rows.batch.row(at), buffer), view.key));
                }
            }
        });
    }
    for (const LedgerEntry& run : m_laterRuns) {
        control.throwIfCancelled();
        checkLaterRun(run, record, written);
    }
}

void UndoDependents::checkLaterRun(const LedgerEntry& run, const RunRecord& own, const std::vector<Keys>& written)
{
    const RunRecord later = recordOf(m_session.store, run);
    for (std::size_t table = 0; table < written.size(); ++table) {
        const TableView& view = own.tables()[table].view;
        const std::optional<KeyRange> ours = own.rangeIn(view);
        const std::optional<KeyRange> theirs = later.rangeIn(view);
        if (written[table].empty() || !ours || !theirs || !ours->overlaps(*theirs)) {
            continue;
        }
        visitRowsOfRun(later, view.table, view.keyView().columns, *m_session.target, [&](Row key) {
            if (const RowDigest digest = RowDigest::of(key); written[table].contains(digest)) {
                m_reported[view.table].insert(digest);
                m_faults.add({.code = FaultCode::LaterRunDepends,
                              .file = view.table,
                              .value = cellsText(key),
                              .details = {run.runId, run.packet}});
            }
        });
    }
}

bool UndoDependents::isReported(const RecordedTable& table, Row row) const
{
    const auto keys = m_reported.find(table.view.table);
    return keys != m_reported.end() && keys->second.contains(RowDigest::of(row, table.view.key));
}

void UndoDependents::readLinks(const RunRecord& record)
{
    Database& target = *m_session.target;
    const std::vector<Mapping> mappings =
        m_session.targetUrl.empty() ? loadMappings(m_session.site.path(&Settings::mappings)) : std::vector<Mapping>();
    Link pages{dossierViews(mappings, false, target), dossierViews(mappings, true, target)};
    // The mappings may have been pointed at other tables since.
    for (const RecordedTable& table : record.tables()) {
        std::vector<TableView>& views = table.role == RecordedTable::Role::Records ? pages.parents : pages.children;
        if (table.dossierColumn && std::ranges::count(views, table.view.table, &TableView::table) == 0) {
            views.push_back({table.view.table, {table.view.columns[*table.dossierColumn]}, {0}});
        }
    }
    m_links.push_back(std::move(pages));
    for (const Mapping& mapping : mappings) {
        // A centre need not have a table for a business that it does not do.
        std::vector<std::string> tables = mapping.tables();
        std::erase_if(tables, [&](const std::string& table) { return !target.describe(table); });
        for (const CheckRule& check : mapping.checks) {
            if (check.kind != CheckRule::Kind::Reference || check.warning || tables.empty()) {
                continue;
            }
            Link& link = m_links.emplace_back(Link{{referredView(check, target)}});
            for (const std::string& table : tables) {
                link.children.push_back({table, {liveColumn(target, table, check.column, check.argument.place)}, {0}});
            }
        }
    }
}

void UndoDependents::noteGone(const RecordedTable& table, Row stored, Row restored)
{
    for (Link& link : m_links) {
        for (const TableView& parent : link.parents) {
            const auto column = sameIgnoringCase(parent.table, table.view.table)
                                    ? table.view.position(parent.columns.front().name)
                                    : std::nullopt;
            if (const Cell value = column ? stored[*column] : Cell();
                value && (restored.empty() || restored[column.value_or(0)] != value)) {
                link.goneValues.emplace(*value);
            }
        }
    }
}

void UndoDependents::reportOrphans()
{
    Database& target = *m_session.target;
    for (const Link& link : m_links) {
        const std::vector<std::string_view> gone =
            missingFrom(link.parents, {link.goneValues.begin(), link.goneValues.end()}, target);
        for (const TableView& child : link.children) {
            std::set<std::string_view> inUse;
            std::ranges::set_difference(gone, missingFrom({child}, gone, target), std::inserter(inUse, inUse.end()));
            reportUsers(child, inUse);
        }
    }
}

/// Names the later run that brought each row, where there is one.
void UndoDependents::reportUsers(const TableView& child, std::set<std::string_view> values)
{
    for (auto run = m_laterRuns.begin(); run != m_laterRuns.end() && !values.empty(); ++run) {
        const RunRecord later = recordOf(m_session.store, *run);
        visitRowsOfRun(later, child.table, child.columns, *m_session.target, [&](Row row) {
            if (values.erase(row.front().value_or("")) > 0) {
                m_faults.add({.code = FaultCode::LaterRunDepends,
                              .file = child.table,
                              .value = cellsText(row),
                              .details = {run->runId, run->packet}});
            }
        });
    }
    for (const std::string_view value : values) {
        m_faults.add({.code = FaultCode::StillReferredTo,
                      .file = child.table,
                      .column = child.columns.front().name,
                      .value = std::string(value)});
    }
}

} // namespace arcferry
