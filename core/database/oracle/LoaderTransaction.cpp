#include "core/database/oracle/LoaderTransaction.h"

#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/database/Probes.h"
#include "core/database/oracle/Lookup.h"
#include "core/database/oracle/Storable.h"

#include <QObject>

namespace arcferry::oracle {

namespace {

using Kind = Step::Kind;
using Identity = PendingWrites::Identity;

/// Oracle reads a step's staged rows anew for each row that it updates.
constexpr std::int64_t RowsPerUpdate = 256;

const Selected RowId{"ROWIDTOCHAR(ROWID)", 18};

bool isLedger(const TableInfo& table)
{
    static const std::string name = Ledger::design().table.name;
    return sameIgnoringCase(table.name, name);
}

Place placeOf(const Database::Rejected& rejected, std::size_t row)
{
    return rejected.placeOf ? rejected.placeOf(row) : Place();
}

std::string lookUpName(const TableView& view)
{
    return lowerAscii(view.table + "\n" + joined(view.namesOf(view.key), "\n"));
}

/// The ledger's few rows go into the script, so that recovery needs no SQL*Loader.
Step stepFor(Kind kind, const TableInfo& table, const TableView& view)
{
    if (view.columns.size() > Staging::Width) {
        throw Failure({.code = FaultCode::BadSettings,
                       .value = worded(QObject::tr("SQL*Loader's staging table has room for %1 columns of %2."),
                                       Staging::Width, view.table)});
    }
    return {.kind = kind, .table = exact(table), .view = view, .isInline = isLedger(table) && kind != Kind::Clear};
}

/// The stored rows that the transaction has left alone, and then its own.
class MergedCursor : public Cursor {
public:
    MergedCursor(std::unique_ptr<Cursor> stored, std::unique_ptr<Cursor> own, std::function<bool(Row)> isHidden)
        : m_stored(std::move(stored)), m_own(std::move(own)), m_isHidden(std::move(isHidden))
    {
    }

    std::optional<Row> next() override
    {
        while (const std::optional<Row> row = m_stored->next()) {
            if (!m_isHidden(*row)) {
                return row->first(row->size() - 1);
            }
        }
        return m_own->next();
    }

private:
    std::unique_ptr<Cursor> m_stored;
    std::unique_ptr<Cursor> m_own;
    std::function<bool(Row)> m_isHidden;
};

} // namespace

void findStored(Session& session, const TableInfo& table, const TableView& view, std::span<const Row> probes,
                bool withRowIds, const PendingWrites::Visit& visit)
{
    Probes asked(view, probes);
    std::vector<Selected> columns = textColumns(view);
    columns.push_back(withRowIds ? RowId : Selected{"NULL", 0});
    fetch(session, table, std::move(columns), view, asked.distinct(), [&](Row row) {
        for (const std::size_t probe : asked.askersOf(row)) {
            visit(probe, {.rowId = owned(row.back())}, row.first(row.size() - 1));
        }
    });
}

void LoaderTransaction::find(const TableInfo& table, const TableView& view, std::span<const Row> probes,
                             const PendingWrites::Visit& visit)
{
    m_lookedUp.insert(lookUpName(view));
    match(table, view, probes, false, visit);
}

/// Visits the rows that the transaction sees under each probe's key. Of a probe, only the key is looked at.
void LoaderTransaction::match(const TableInfo& table, const TableView& view, std::span<const Row> probes,
                              bool needsIdentity, const PendingWrites::Visit& visit)
{
    const bool touched = m_writes.touches(table);
    findStored(m_session, table, view, probes, touched || needsIdentity,
               [&](std::size_t probe, const Identity& identity, Row row) {
                   if (!touched || !m_writes.hides(table, identity.rowId)) {
                       visit(probe, identity, row);
                   }
               });
    if (touched) {
        m_writes.find(table, view, probes, visit);
    }
}

std::unique_ptr<Cursor> LoaderTransaction::read(const TableInfo& table, const TableView& view)
{
    Query query{textColumns(view), exact(table)};
    query.columns.push_back(RowId);
    return std::make_unique<MergedCursor>(m_session.select(query), m_writes.read(table, view), [this, &table](Row row) {
        return m_writes.hides(table, row.back().value_or(""));
    });
}

bool LoaderTransaction::isStorable(const TableView& view, std::span<const Row> rows, std::size_t row,
                                   const Rejected& rejected) const
{
    const std::optional<std::string> objection = objectionTo(view, rows[row], m_characterSet);
    if (objection) {
        rejected.report(row, *objection);
    }
    return !objection;
}

void LoaderTransaction::insert(const TableInfo& table, const TableView& view, std::span<const Row> rows,
                               const Rejected& rejected)
{
    Step step = stepFor(Kind::Insert, table, view);
    step.expectsNewKeys = !view.key.empty() && m_lookedUp.contains(lookUpName(view));
    std::vector<Row> taken;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (isStorable(view, rows, row, rejected)) {
            if (taken.empty() || step.isInline) {
                m_writes.open(step, true);
            }
            m_writes.addLine(rows[row], placeOf(rejected, row));
            taken.push_back(rows[row]);
        }
    }
    m_writes.insert(table, view, taken);
}

/// For each row, our own copies of those that have its key. They are whole, so that any look-up can be answered.
std::vector<std::vector<std::string>> LoaderTransaction::adoptMatches(const TableInfo& table, const TableView& view,
                                                                      std::span<const Row> rows)
{
    TableView whole = view;
    std::ranges::copy_if(table.columns, std::back_inserter(whole.columns),
                         [&](const Column& column) { return isReadable(column) && !view.position(column.name); });
    std::vector<std::vector<std::string>> copies(rows.size());
    Batch stored{.width = whole.columns.size()};
    std::vector<std::pair<std::size_t, std::string>> askersAndRowIds;
    match(table, whole, rows, true, [&](std::size_t probe, const Identity& identity, Row row) {
        if (identity.own) {
            copies[probe].push_back(*identity.own);
        } else {
            stored.appendCopy(row, {});
            askersAndRowIds.emplace_back(probe, identity.rowId);
        }
    });
    std::map<std::string, std::string> adopted;
    for (std::size_t at = 0; at < stored.size(); ++at) {
        const auto& [probe, rowId] = askersAndRowIds[at];
        const auto [copy, isNew] = adopted.try_emplace(rowId);
        if (isNew) {
            copy->second = m_writes.adopt(table, whole, rowId, stored.row(at));
            noteLock(table, whole, stored.row(at));
        }
        copies[probe].push_back(copy->second);
    }
    return copies;
}

/// The first change to the ledger is the one that would take the writer lock.
void LoaderTransaction::noteLock(const TableInfo& table, const TableView& whole, Row stored)
{
    const auto value = [&](const char* name) { return stored[whole.position(name).value_or(0)]; };
    if (isLedger(table) && !m_lock) {
        m_lock = {exact(table) + " WHERE run_id = " + textLiteral(value("run_id")),
                  std::string(value("run_sequence").value_or("0"))};
    }
}

void LoaderTransaction::update(const TableInfo& table, const TableView& view, std::span<const Row> rows,
                               const Rejected& rejected)
{
    const Step step = stepFor(Kind::Update, table, view);
    const std::vector<std::vector<std::string>> copies = adoptMatches(table, view, rows);
    std::set<std::string> inStep;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (copies[row].size() != 1) {
            rejected.report(row, changedInsteadOfOne(copies[row].size()));
        } else if (isStorable(view, rows, row, rejected)) {
            const std::string& copy = copies[row].front();
            if (inStep.empty() || inStep.contains(copy) || step.isInline || std::ssize(inStep) == RowsPerUpdate) {
                inStep.clear();
                m_writes.open(step, false);
            }
            inStep.insert(copy);
            m_writes.addLine(rows[row], placeOf(rejected, row));
            m_writes.update(table, view, copy, rows[row]);
        }
    }
}

void LoaderTransaction::remove(const TableInfo& table, const TableView& view, std::span<const Row> rows,
                               const Rejected& rejected)
{
    const Step step = stepFor(Kind::Remove, table, view.keyView());
    const std::vector<std::vector<std::string>> copies = adoptMatches(table, view, rows);
    std::set<std::string> removed;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const bool isGone = !copies[row].empty() && removed.contains(copies[row].front());
        if (isGone || copies[row].size() != 1) {
            rejected.report(row, changedInsteadOfOne(isGone ? 0 : copies[row].size()));
            continue;
        }
        if (removed.empty() || step.isInline) {
            m_writes.open(step, true);
        }
        removed.insert(copies[row].front());
        std::vector<Cell> key;
        std::ranges::transform(view.key, std::back_inserter(key), [&](std::size_t at) { return rows[row][at]; });
        m_writes.addLine(key, placeOf(rejected, row));
        m_writes.remove(table, copies[row].front());
    }
}

void LoaderTransaction::removeAll(const TableInfo& table, std::uint64_t count)
{
    Step step = stepFor(Kind::Clear, table, {table.name});
    step.clearedRows = count;
    m_writes.open(std::move(step), false);
    m_writes.removeAll(table);
}

} // namespace arcferry::oracle
