#include "core/jobs/views/Reconciliation.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/Ledger.h"
#include "core/jobs/LaterPackets.h"
#include "core/rules/Plan.h"

namespace arcferry {

namespace {

void addMoney(Balance::Side& side, const std::optional<Decimal>& money)
{
    if (money) {
        side.money = side.money.value_or(Decimal()) + *money;
    }
}

class Reconciler {
public:
    explicit Reconciler(const Site& site)
        : m_store(site.path(&Settings::store)), m_target(site.openTarget()),
          m_mappings(loadMappings(site.path(&Settings::mappings)))
    {
    }

    void add(const RunReport& run)
    {
        const std::optional<LedgerEntry> entry = Ledger(*m_target).find(run.id);
        if (!entry || entry->kind != LedgerEntry::Kind::Import) {
            return;
        }
        const RunRecord record(m_store.recordFolder(run.id), entry->recordDigest);
        for (std::size_t index = 0; index < std::min(run.tables.size(), record.tables().size()); ++index) {
            if (run.tables[index].role != RecordedTable::Role::ScanSummary) {
                addTable(run.tables[index], record, index);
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
        const auto positionOf = [&](const MappedColumn* column) {
            return column != nullptr ? view.position(column->name) : std::nullopt;
        };
        const auto money = positionOf(mapping != nullptr ? mapping->columnWith(MappedColumn::Role::Money) : nullptr);
        const auto business =
            positionOf(mapping != nullptr ? mapping->columnWith(MappedColumn::Role::Business) : nullptr);
        const auto path = positionOf(mapping != nullptr ? mapping->pathColumn() : nullptr);
        Totals stored;
        std::int64_t rows = 0;
        record.readRows(index, [&](const RecordedRows& recorded) {
            m_target->find(view, recorded.batch.rows(), [&](std::size_t, Row row) {
                // A page counts only with its file.
                if (!path || isPresent(m_store.fileAt(row[*path].value_or("")))) {
                    ++rows;
                    stored.add(row, money, business);
                }
            });
        });
        const std::int64_t sent = table.counts.added + table.counts.replaced + table.counts.unchanged;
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
            addMoney(m_balances[table.mapping].*side, totals.money);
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

std::vector<Balance> reconcile(const Site& site, const std::vector<RunReport>& runs)
{
    Reconciler reconciler(site);
    for (const RunReport& run : runs) {
        reconciler.add(run);
    }
    return reconciler.take();
}

} // namespace arcferry
