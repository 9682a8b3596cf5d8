#include "core/jobs/views/Reconciliation.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/jobs/Replacements.h"
#include "core/jobs/StoredRows.h"

namespace arcferry {

namespace {

class Reconciler {
public:
    Reconciler(const Site& site, const std::vector<Balance>& known)
        : m_store(site.path(&Settings::store)), m_target(site.openTarget()),
          m_mappings(loadMappings(site.path(&Settings::mappings)))
    {
        std::ranges::for_each(known, [this](const Balance& balance) { m_balances[balance.business] = balance; });
    }

    /// Newest first, so that a correction is no difference to the run that it corrects.
    void add(const RunReport& run, bool isOldest)
    {
        const std::optional<LedgerEntry> entry = Ledger(*m_target).find(run.id);
        if (!entry || entry->kind != LedgerEntry::Kind::Import) {
            return;
        }
        const RunRecord record = recordOf(m_store, *entry);
        for (std::size_t index = 0; index < std::min(run.tables.size(), record.tables().size()); ++index) {
            if (run.tables[index].role != RecordedTable::Role::ScanSummary) {
                addTable(run.tables[index], record, index);
            }
            if (!isOldest && run.tables[index].counts.replaced > 0) {
                m_replacements.add(record, index);
            }
        }
    }

    std::vector<Balance> take()
    {
        std::vector<Balance> balances;
        for (auto& [business, balance] : m_balances) {
            const Mapping* mapping = mappingNamed(business);
            balance.business = business;
            balance.agrees = balance.sent == balance.stored;
            balance.label = mapping != nullptr ? mapping->label : business;
            balances.push_back(std::move(balance));
        }
        return balances;
    }

private:
    const Mapping* mappingNamed(const std::string& name) const
    {
        const auto found = std::ranges::find(m_mappings, name, &Mapping::name);
        return found != m_mappings.end() ? &*found : nullptr;
    }

    void addTable(const TableReport& table, const RunRecord& record, std::size_t index)
    {
        const TableView& view = record.tables()[index].view;
        const Mapping* mapping = mappingNamed(table.mapping);
        const MappedColumn* ofBusiness =
            mapping != nullptr ? mapping->columnWith(MappedColumn::Role::Business) : nullptr;
        const auto business = ofBusiness != nullptr ? view.position(ofBusiness->name) : std::nullopt;
        const std::optional<std::size_t> money = record.tables()[index].moneyColumn;
        const std::optional<std::size_t> path = record.tables()[index].pathColumn;
        std::vector<Cell> row;
        Totals stored;
        std::int64_t rows = 0;
        record.readRows(index, [&](const RecordedRows& recorded) {
            m_target->find(view, recorded.batch.rows(), [&](std::size_t, Row found) {
                row.assign(found.begin(), found.end());
                m_replacements.restore(view, row);
                // A page counts only with its file.
                if (!path || isPresent(m_store.fileAt(row[*path].value_or("")))) {
                    ++rows;
                    stored.add(row, money, business);
                }
            });
        });
        const std::int64_t sent = table.counts.brought();
        book(table, &Balance::sent, table.totals, sent);
        book(table, &Balance::stored, stored, rows);
        if (table.role == RecordedTable::Role::Records) {
            m_balances[table.mapping].held += table.counts.held;
        }
    }

    void book(const TableReport& table, Balance::Side Balance::* side, const Totals& totals, std::int64_t rows)
    {
        if (table.role == RecordedTable::Role::Records) {
            (m_balances[table.mapping].*side).rows += rows;
            addMoney((m_balances[table.mapping].*side).money, totals.money);
            return;
        }
        for (const auto& [business, pages] : totals.rowsByBusiness) {
            (m_balances[business].*side).pages += pages;
        }
        if (totals.rowsByBusiness.empty() && rows > 0) {
            (m_balances[table.mapping].*side).pages += rows;
        }
    }

    PictureStore m_store;
    std::unique_ptr<Database> m_target;
    std::vector<Mapping> m_mappings;
    Replacements m_replacements;
    std::map<std::string, Balance> m_balances;
};

} // namespace

Balance totalOf(const std::vector<Balance>& balances, const std::string& label)
{
    // Money is not added up: contributions and loans together mean nothing.
    Balance total{.label = label};
    for (const Balance& balance : balances) {
        for (const auto side : {&Balance::sent, &Balance::stored}) {
            (total.*side).rows += (balance.*side).rows;
            (total.*side).pages += (balance.*side).pages;
        }
        total.held += balance.held;
        total.agrees = total.agrees && balance.agrees;
    }
    return total;
}

Reconciliation reconcile(const Site& site, std::vector<RunReport> runs, Reconciliation known)
{
    Reconciliation result;
    std::ranges::transform(runs, std::inserter(result.runs, result.runs.end()), &RunReport::id);
    if (!std::ranges::includes(result.runs, known.runs)) {
        known = {};
    }
    std::erase_if(runs, [&](const RunReport& run) { return known.runs.contains(run.id); });
    Reconciler reconciler(site, known.balances);
    for (const RunReport& run : runs) {
        reconciler.add(run, &run == &runs.back());
    }
    result.balances = reconciler.take();
    return result;
}

} // namespace arcferry
