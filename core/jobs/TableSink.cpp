#include "core/jobs/TableSink.h"

#include "core/base/Text.h"

#include <QObject>
#include <QScopeGuard>

namespace arcferry {

struct TableSink::Work {
    struct Stored {
        std::vector<Cell> cells;
        std::vector<Fault> differences;
    };

    Batch batch;
    std::vector<Row> rows = batch.rows();
    std::vector<State> states = std::vector<State>(rows.size());
    std::map<std::size_t, Stored> differing;
};

RecordedTable::Role roleOf(const Mapping& mapping)
{
    using enum RecordedTable::Role;
    return mapping.kind == Mapping::Kind::Records       ? Records
           : mapping.kind == Mapping::Kind::ScanSummary ? ScanSummary
                                                        : ScanDetail;
}

TableReport tableReport(const Plan& plan, std::vector<std::string> files, const RowCounts& counts, const Totals& totals)
{
    if (counts.read != counts.accounted()) {
        throw Failure({.code = FaultCode::Unexpected,
                       .file = plan.target.table,
                       .value = worded(QObject::tr("rows read and rows accounted for differ"))});
    }
    const Mapping& mapping = *plan.mapping;
    return {plan.target.table, mapping.label,    roleOf(mapping), mapping.name,
            mapping.version,   std::move(files), counts,          totals};
}

TableSink::TableSink(const Plan& plan, Database& target, const Corrections& corrections, RunRecordWriter& record,
                     FaultList& faults, PageKeeper* pages, AddedParents* parents)
    : m_plan(plan), m_target(target), m_corrections(corrections), m_record(record), m_faults(faults), m_pages(pages),
      m_parents(parents), m_references(plan, target, faults, parents),
      m_written(std::make_unique<BoundedQueue<Work>>(8))
{
    const Mapping& mapping = *plan.mapping;
    record.beginTable({plan.target, roleOf(mapping), plan.compared, plan.dossierColumn, mapping.name, mapping.version,
                       plan.paperColumn, plan.pagesColumn, plan.moneyColumn, plan.pathColumn, plan.digestColumn});
    for (const auto& [name, content] : mapping.files) {
        record.addMappingFile(name, content);
    }
    // The database is what a load waits for, so its thread does nothing else.
    m_accountant.start([this] {
        const auto close = qScopeGuard([this] { m_written->close(); });
        while (const std::optional<Work> work = m_written->pop()) {
            account(*work);
        }
    });
}

TableSink::~TableSink()
{
    m_written->close();
}

void TableSink::write(Batch batch)
{
    constexpr std::size_t RowsPerTry = 16000;
    Work& work = m_waiting.emplace_back(Work{std::move(batch)});
    const std::vector<bool> failed = m_references.check(work.batch);
    for (std::size_t row = 0; row < failed.size(); ++row) {
        work.states[row] = failed[row] ? State::Rejected : State::New;
        m_expectsNewRows = m_expectsNewRows && !failed[row];
    }
    m_waitingRows.insert(m_waitingRows.end(), work.rows.begin(), work.rows.end());
    if (!m_expectsNewRows || m_waitingRows.size() >= RowsPerTry) {
        writeWaiting();
    }
}

void TableSink::finish()
{
    writeWaiting();
    m_references.finish();
    m_written->close();
    m_accountant.finish();
}

void TableSink::writeWaiting()
{
    const bool allWereNew = m_expectsNewRows && m_target.insertIfAllNew(m_plan.target, m_waitingRows);
    m_waitingRows.clear();
    for (Work& work : std::exchange(m_waiting, {})) {
        if (!allWereNew) {
            if (!m_plan.target.key.empty()) {
                compareWithStored(work);
            }
            decideOnDifferences(work);
            apply(work, State::New);
            apply(work, State::Differs);
            m_expectsNewRows = std::ranges::count(work.states, State::New) == std::ssize(work.states);
            m_metStoredRows = m_metStoredRows || !m_expectsNewRows;
        }
        for (std::size_t row = 0; m_pages != nullptr && row < work.rows.size(); ++row) {
            if (work.states[row] == State::New || work.states[row] == State::Differs) {
                m_pages->keep(work.batch.origins[row]);
            }
        }
        if (!m_written->push(std::move(work))) {
            m_accountant.finish();
        }
    }
}

void TableSink::compareWithStored(Work& work)
{
    m_target.find(m_plan.target, work.rows, [&](std::size_t row, Row stored) {
        // A table without a unique index may hold the key twice; one equal row is enough.
        if (work.states[row] == State::Unchanged || work.states[row] == State::Rejected) {
            return;
        }
        std::vector<Fault> found = differences(work, row, stored);
        work.states[row] = found.empty() ? State::Unchanged : State::Differs;
        if (!found.empty()) {
            Work::Stored& old = work.differing[row] = {{}, std::move(found)};
            std::ranges::transform(stored, std::back_inserter(old.cells),
                                   [&](const Cell& cell) { return work.batch.text.keepCell(cell); });
        }
    });
}

std::vector<Fault> TableSink::differences(Work& work, std::size_t row, Row stored)
{
    std::vector<Fault> found;
    const Row cells = work.rows[row];
    const Origin& origin = work.batch.origins[row];
    const auto differs = [&](FaultCode code, std::size_t column, const Cell& sent, const Cell& archived) {
        const Fault fault{.code = code,
                          .value = std::string(sent.value_or("NULL")),
                          .details = {std::string(archived.value_or("NULL")), cellsText(cells, m_plan.target.key)},
                          .warning = column == m_plan.pagesColumn,
                          .sensitive = m_plan.anySensitive(m_plan.target.key)};
        found.push_back(m_plan.fault(fault, work.batch.file, origin, column));
    };
    for (const std::size_t column : m_plan.compared) {
        if (cells[column] != stored[column] &&
            cells[column] != m_plan.target.columns[column].type.respelt(stored[column], work.batch.text)) {
            differs(column == m_plan.digestColumn ? FaultCode::ScanDiffers : FaultCode::RowDiffers, column,
                    cells[column], stored[column]);
        }
    }
    if (m_pages != nullptr && m_plan.pathColumn && !m_plan.digestColumn) {
        const std::string archived = m_pages->storedDigest(stored[*m_plan.pathColumn].value_or(""));
        if (archived != m_pages->digestOf(origin)) {
            differs(FaultCode::ScanDiffers, *m_plan.pathColumn, m_pages->digestOf(origin), archived);
        }
    }
    return found;
}

void TableSink::decideOnDifferences(Work& work)
{
    // A packet of changes holds only some rows of a group, so their sum must not replace that of all.
    const std::optional<std::int64_t> changedFrom = m_corrections.changedFrom && m_plan.aggregates.empty()
                                                        ? m_corrections.changedFrom(work.batch.file)
                                                        : std::nullopt;
    for (auto& [row, old] : work.differing) {
        // A summary's page count follows its pages. That is no correction, and needs nobody's leave.
        std::erase_if(old.differences, [](const Fault& fault) { return fault.warning; });
        if (work.states[row] != State::Differs || old.differences.empty()) {
            continue;
        }
        const bool replaces = m_corrections.supersede || (changedFrom && work.batch.origins[row].line >= *changedFrom);
        if (const auto newer = replaces ? m_corrections.newerValues(m_plan.target, work.rows[row]) : std::nullopt) {
            m_faults.add(m_plan.fault(*newer, work.batch.file, work.batch.origins[row],
                                      m_plan.target.position(old.differences.front().column)));
            work.states[row] = State::Rejected;
            continue;
        }
        for (Fault& fault : old.differences) {
            fault.code = replaces ? FaultCode::RowReplaced : fault.code;
            fault.warning = replaces;
            m_faults.add(std::move(fault));
        }
        work.states[row] = replaces ? State::Differs : State::Rejected;
    }
}

void TableSink::apply(Work& work, State state)
{
    std::vector<std::size_t> positions;
    std::vector<Row> rows;
    std::vector<Row> stored;
    for (std::size_t row = 0; row < work.rows.size(); ++row) {
        if (work.states[row] == state) {
            positions.push_back(row);
            rows.push_back(work.rows[row]);
            stored.push_back(state == State::New ? Row() : work.differing.at(row).cells);
        }
    }
    if (rows.empty()) {
        return;
    }
    const auto report = [&](std::size_t at, const std::string& reason) {
        const Fault fault{.code = FaultCode::RowRejected,
                          .value = cellsText(rows[at], m_plan.target.key),
                          .details = {reason},
                          .sensitive = m_plan.anySensitive(m_plan.target.key)};
        m_faults.add(m_plan.fault(fault, work.batch.file, work.batch.origins[positions[at]], std::nullopt));
        work.states[positions[at]] = State::Rejected;
    };
    const Database::Rejected rejected{
        report, [&](std::size_t at) { return Place{work.batch.file, work.batch.origins[positions[at]].line}; }};
    if (state == State::New) {
        m_target.insert(m_plan.target, rows, rejected);
    } else {
        m_target.amend(m_plan.target, rows, stored, rejected);
    }
}

void TableSink::account(const Work& work)
{
    std::vector<Row> added;
    for (std::size_t row = 0; row < work.rows.size(); ++row) {
        const RowDigest digest = RowDigest::of(work.rows[row], m_plan.compared);
        m_content = {m_content.high + digest.high, m_content.low + digest.low};
        switch (work.states[row]) {
        case State::Rejected:
            ++m_counts.rejected;
            m_rejectedDossiers.emplace(work.batch.origins[row].dossier);
            break;
        case State::Unchanged:
            ++m_counts.unchanged;
            m_record.addRow(RowAction::Unchanged, work.rows[row], digest);
            break;
        case State::New:
            ++m_counts.added;
            added.push_back(work.rows[row]);
            m_record.addRow(RowAction::Added, work.rows[row], digest);
            break;
        case State::Differs:
            ++m_counts.replaced;
            m_record.addRow(RowAction::Replaced, work.rows[row], digest, work.differing.at(row).cells);
            break;
        }
    }
    if (m_parents != nullptr) {
        m_parents->note(m_plan, added);
    }
}

} // namespace arcferry
