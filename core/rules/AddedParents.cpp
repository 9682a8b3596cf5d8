#include "core/rules/AddedParents.h"

#include "core/base/Text.h"
#include "core/rows/RowDigest.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <map>

namespace arcferry {

namespace {

constexpr std::size_t MostValues = 900'000;

using Values = absl::flat_hash_set<RowDigest, RowDigest::Hash>;

/// A trigger may store something other than what was sent.
bool storesAsSent(const std::string& table, RowLookup& target)
{
    const std::optional<TableInfo> info = target.describe(table);
    return info && std::ranges::none_of(info->extras, [](const auto& extra) { return extra.starts_with("trigger "); });
}

} // namespace

struct AddedParents::Columns {
    std::map<std::string, std::map<std::string, Values>> byTable;
    std::map<const Reference*, const Values*> byReference;
    std::size_t valueCount = 0;
};

AddedParents::AddedParents(std::span<const Plan> plans, RowLookup& target) : m_columns(std::make_unique<Columns>())
{
    for (const Plan& plan : plans) {
        for (const Reference& reference : plan.references) {
            const std::string table = lowerAscii(reference.view.table);
            if (!sameIgnoringCase(table, plan.target.table) &&
                (m_columns->byTable.contains(table) || storesAsSent(reference.view.table, target))) {
                m_columns->byReference[&reference] = &m_columns->byTable[table][reference.view.columns.front().name];
            }
        }
    }
}

AddedParents::~AddedParents() = default;

void AddedParents::note(const Plan& plan, std::span<const Row> added)
{
    const auto table = m_columns->byTable.find(lowerAscii(plan.target.table));
    if (table == m_columns->byTable.end()) {
        return;
    }
    for (auto& [name, values] : table->second) {
        const std::optional<std::size_t> column = plan.target.position(name);
        if (column && m_columns->valueCount + added.size() <= MostValues) {
            m_columns->valueCount += added.size();
            for (const Row row : added) {
                values.insert(RowDigest::of(row.subspan(*column, 1)));
            }
        }
    }
}

bool AddedParents::holds(const Reference& reference, Row value) const
{
    const auto found = m_columns->byReference.find(&reference);
    return found != m_columns->byReference.end() && found->second->contains(RowDigest::of(value));
}

} // namespace arcferry
