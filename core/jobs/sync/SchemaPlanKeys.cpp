#include "core/base/Text.h"
#include "core/database/TypeMap.h"
#include "core/jobs/sync/SchemaPlanner.h"

#include <QObject>

// Which indexes and foreign keys the target gets.
namespace arcferry {

namespace {

bool sameNames(const std::vector<std::string>& left, const std::vector<std::string>& right)
{
    return std::ranges::equal(left, right, sameIgnoringCase);
}

bool hasIndex(const std::vector<Index>& indexes, const Index& wanted)
{
    return std::ranges::any_of(indexes, [&](const Index& index) {
        return sameNames(index.columns, wanted.columns) && (index.isUnique() || !wanted.isUnique());
    });
}

bool hasKey(const std::vector<ForeignKey>& keys, const ForeignKey& wanted)
{
    return std::ranges::any_of(keys, [&](const ForeignKey& key) {
        return sameNames(key.columns, wanted.columns) && sameIgnoringCase(key.parent, wanted.parent);
    });
}

std::string described(const Index& index)
{
    return (index.isUnique() ? "unique index " : "index ") + joined(index.columns, ", ");
}

std::string described(const ForeignKey& key)
{
    return "foreign key " + joined(key.columns, ", ") + " → " + key.parent;
}

} // namespace

/// What some columns of the source are called in the target.
std::vector<std::string> SchemaPlanner::targetNames(const TablePair& pair, std::vector<std::string> names)
{
    for (std::string& name : names) {
        const std::string& own =
            pair.columnNames.at(static_cast<std::size_t>(pair.source.column(name) - pair.source.columns.data()));
        name = own.empty() ? name : own;
    }
    return names;
}

/// MySQL alters no column that a foreign key uses. The key is made again after the rows.
void SchemaPlanner::dropKeysOn(const TablePair& changed, const std::string& column)
{
    for (TablePair& pair : m_to.engine() == Engine::Mysql ? std::span(m_plan.tables) : std::span<TablePair>()) {
        for (ForeignKey& key : pair.planned.foreignKeys) {
            if (!key.name.empty() && ((&pair == &changed && positionOf(key.columns, column)) ||
                                      (key.parent == changed.planned.name && positionOf(key.parentColumns, column)))) {
                m_keyDrops.push_back("ALTER TABLE " + m_to.tableName(pair.planned) + " DROP FOREIGN KEY " +
                                     m_to.quoted(std::exchange(key.name, {})));
                addLate(pair, key);
            }
        }
    }
}

void SchemaPlanner::planIndexes(TablePair& pair)
{
    TableInfo& table = pair.planned;
    std::vector<Index> wanted;
    for (const Index& index : pair.source.indexes) {
        wanted.push_back(
            {targetNames(pair, index.columns), index.use == Index::Use::Search ? Index::Use::Plain : index.use});
    }
    for (const Index& held : table.indexes) {
        if (held.isUnique() && !hasIndex(wanted, held)) {
            noteSurplus(table.name, described(held));
        }
    }
    for (Index& index : wanted) {
        if (hasIndex(table.indexes, index)) {
            continue;
        }
        if (std::ranges::any_of(index.columns,
                                [&](const std::string& name) {
                                    const Column* column = table.column(name);
                                    return column == nullptr || isTooLongForIndex(column->type, m_to.engine());
                                }) &&
            (pair.held || &m_from != &m_to)) {
            leaveOut(pair.source.name, described(index));
            continue;
        }
        const bool isPrimary = index.use == Index::Use::Primary;
        if (isPrimary && !table.indexes.empty() && table.indexes.front().use == Index::Use::Primary) {
            index.use = Index::Use::Unique;
        }
        table.indexes.push_back(index);
        // Only PostgreSQL keeps its rows apart from their primary key.
        if (pair.held || !isPrimary || m_to.engine() == Engine::Postgres) {
            m_plan.afterRows.push_back({table.name, described(index), m_to.addIndex(table, index), index.isUnique()});
        }
        if (pair.held) {
            noteDifference(table.name, {}, worded(QObject::tr("the target lacks %1"), described(index)), true);
        }
    }
}

void SchemaPlanner::addLate(const TablePair& pair, const ForeignKey& key)
{
    m_lateForeignKeys.push_back({pair.planned.name, described(key), m_to.addForeignKey(pair.planned, key)});
}

/// Nothing if its parent is not copied as it is.
std::optional<ForeignKey> SchemaPlanner::carriedKey(const TablePair& pair, const ForeignKey& key) const
{
    const auto parent = std::ranges::find_if(m_plan.tables, [&](const TablePair& other) {
        return sameIgnoringCase(other.source.name, key.parent) && !other.mapping;
    });
    if (parent == m_plan.tables.end() || !parent->source.isUniqueIn(key.parentColumns) ||
        std::ranges::any_of(key.parentColumns,
                            [&](const auto& name) { return parent->source.column(name) == nullptr; })) {
        return std::nullopt;
    }
    return ForeignKey{pair.planned.name, targetNames(pair, key.columns), parent->planned.name,
                      targetNames(*parent, key.parentColumns), key.onDelete == "SET DEFAULT" ? "" : key.onDelete};
}

void SchemaPlanner::planForeignKeys(TablePair& pair)
{
    if (pair.mapping) {
        return;
    }
    TableInfo& table = pair.planned;
    std::vector<ForeignKey> wanted;
    for (const ForeignKey& own : pair.source.foreignKeys) {
        const std::optional<ForeignKey> key = carriedKey(pair, own);
        if (key && hasKey(table.foreignKeys, wanted.emplace_back(*key))) {
            continue;
        }
        if (!key || (pair.held && !m_to.addsForeignKeysLater())) {
            leaveOut(pair.source.name, described(own));
            continue;
        }
        table.foreignKeys.push_back(*key);
        if (m_to.addsForeignKeysLater()) {
            addLate(pair, *key);
        }
        if (key->onDelete != own.onDelete) {
            leaveOut(pair.source.name, described(own) + " ON DELETE " + own.onDelete);
        }
        if (pair.held) {
            noteDifference(table.name, {}, worded(QObject::tr("the target lacks %1"), described(*key)), true);
        }
    }
    for (const ForeignKey& held : table.foreignKeys) {
        if (!hasKey(wanted, held)) {
            noteSurplus(table.name, described(held));
        }
    }
    if (!pair.held) {
        append(m_plan.beforeRows, m_to.createTable({withoutLateKeys(table)}));
    }
}

/// A foreign key that is there before the rows needs its parent's unique index then too.
void SchemaPlanner::indexParentsFirst()
{
    std::set<std::string> parents;
    for (const TablePair& pair : m_plan.tables) {
        for (const ForeignKey& key : pair.planned.foreignKeys) {
            parents.insert(lowerAscii(key.parent));
        }
    }
    const auto needed = std::ranges::stable_partition(m_plan.afterRows, [&](const SchemaPlan::LateKey& key) {
        return !key.isUnique || !parents.contains(lowerAscii(key.table));
    });
    std::ranges::for_each(needed,
                          [this](const SchemaPlan::LateKey& key) { append(m_plan.beforeRows, key.statements); });
    m_plan.afterRows.erase(needed.begin(), needed.end());
}

TableInfo SchemaPlanner::withoutLateKeys(const TableInfo& whole) const
{
    TableInfo table = whole;
    for (Column& column : table.columns) {
        column.declaration = m_to.typeOf(whole, column);
    }
    std::erase_if(table.indexes, [this](const Index& index) {
        return index.use != Index::Use::Primary || m_to.engine() == Engine::Postgres;
    });
    table.foreignKeys.resize(m_to.addsForeignKeysLater() ? 0 : table.foreignKeys.size());
    return table;
}

} // namespace arcferry
