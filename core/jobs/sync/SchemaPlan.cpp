#include "core/jobs/sync/SchemaPlan.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/database/TypeMap.h"
#include "core/jobs/TableDesigns.h"
#include "core/rows/ParentsFirst.h"

#include <QObject>

namespace arcferry {

namespace {

[[noreturn]] void refuse(const std::string& problem)
{
    throw Failure({.code = FaultCode::BadSettings, .value = problem});
}

void append(Statements& statements, Statements more)
{
    std::ranges::move(more, std::back_inserter(statements));
}

bool sameNames(const std::vector<std::string>& left, const std::vector<std::string>& right)
{
    return std::ranges::equal(left, right, sameIgnoringCase);
}

class SchemaPlanner {
public:
    SchemaPlanner(const Site& site, const SyncDefinition& definition, Database& source, Database& target)
        : m_site(site), m_definition(definition), m_source(source), m_target(target), m_from(source.dialect()),
          m_to(target.dialect())
    {
    }

    SchemaPlan make()
    {
        chooseTables();
        for (TablePair& pair : m_plan.tables) {
            planTable(pair);
        }
        for (TablePair& pair : m_plan.tables) {
            planForeignKeys(pair);
        }
        for (const std::string& view : m_source.views()) {
            if (m_definition.takes(view)) {
                leaveOut(view, "view " + view);
            }
        }
        m_plan.beforeRows.insert(m_plan.beforeRows.begin(), m_keyDrops.begin(), m_keyDrops.end());
        putParentsFirst(m_plan.tables, [](const TablePair& child, const TablePair& parent) {
            return std::ranges::any_of(child.planned.foreignKeys, [&](const ForeignKey& key) {
                return sameIgnoringCase(key.parent, parent.planned.name);
            });
        });
        return std::move(m_plan);
    }

private:
    /// Oracle's capitals only say that a name was written without quotes.
    std::string carriedName(const std::string& name) const
    {
        const bool folds =
            m_from.engine() == Engine::Oracle && m_to.engine() != Engine::Oracle && toQString(name).isUpper();
        return m_to.derivedName(folds ? lowerAscii(name) : name);
    }

    std::vector<std::string> carriedNames(std::vector<std::string> names) const
    {
        std::ranges::transform(names, names.begin(), [this](const std::string& name) { return carriedName(name); });
        return names;
    }

    void leaveOut(const std::string& table, const std::string& what)
    {
        m_plan.notCarried.push_back({.code = FaultCode::NotCarried, .file = table, .value = what, .warning = true});
    }

    void noteDifference(const TablePair& pair, const std::string& column, const std::string& wanted)
    {
        m_plan.differences.push_back(
            {.code = FaultCode::SchemaDiffers, .file = pair.planned.name, .column = column, .value = wanted});
    }

    void chooseTables()
    {
        std::vector<std::string> names = m_source.tables();
        std::erase_if(names, [this](const std::string& name) { return !m_definition.takes(name); });
        if (names.empty()) {
            refuse(worded(QObject::tr("No table of the source is chosen.")));
        }
        for (const auto& [name, rule] : m_definition.rules) {
            if (!positionOf(names, name)) {
                refuse(worded(QObject::tr("There is a rule for the table %1, which is not among those chosen."), name));
            }
        }
        const std::vector<std::string> held = m_target.tables();
        std::map<std::string, std::string> taken;
        for (const std::string& name : names) {
            TablePair& pair =
                m_plan.tables.emplace_back(TablePair{liveTable(m_source, name, {}), m_definition.ruleFor(name)});
            if (!pair.rule.mapping.empty()) {
                const Path file = m_site.path(&Settings::syncs) / pair.rule.mapping;
                pair.mapping = parseMapping(readFile(file), file);
            }
            const std::string own = pair.mapping ? pair.mapping->table : carriedName(name);
            if (const auto [first, isNew] = taken.try_emplace(lowerAscii(own), name); !isNew) {
                refuse(worded(QObject::tr("The tables %1 and %2 would both go into %3."), first->second, name, own));
            }
            pair.held = pair.mapping || positionOf(held, own) ? m_target.describe(own) : std::nullopt;
            pair.planned = pair.held.value_or(TableInfo{own});
        }
    }

    Column carriedColumn(const TablePair& pair, const Column& column) const
    {
        Column carried{carriedName(column.name), carriedType(column.type, m_to.engine()), column.required};
        if (&m_from == &m_to && (!column.declaration.empty() || m_to.engine() == Engine::Sqlite)) {
            carried.type = column.type;
            carried.declaration = column.declaration.empty() ? " " : column.declaration;
        }
        // SQLite lets a primary key hold NULL, and an Oracle column that refuses NULL would refuse '' too.
        const bool inKey = pair.source.hasInPrimaryKey(column.name) && &m_from != &m_to;
        const bool losesEmpty =
            m_to.engine() == Engine::Oracle && &m_from != &m_to && column.type.kind == ColumnType::Kind::Text;
        carried.required = inKey || (carried.required && !losesEmpty);
        return carried;
    }

    void planTable(TablePair& pair)
    {
        if (pair.mapping && !pair.held) {
            const TableDesign design = designFor(*pair.mapping, pair.planned.name, {*pair.mapping});
            pair.planned = design.table;
            append(m_plan.beforeRows, m_to.createTable(design));
        }
        if (!pair.held) {
            noteDifference(pair, {}, "table");
        }
        if (pair.mapping) {
            return;
        }
        for (const std::string& extra : pair.source.extras) {
            if (!pair.held || std::ranges::count(pair.held->extras, extra) == 0) {
                leaveOut(pair.source.name, extra);
            }
        }
        for (const Column& column : pair.source.columns) {
            planColumn(pair, column);
        }
        // A column that the source has dropped stays, and must not stand in the way of new rows.
        for (const Column& column : pair.held ? pair.held->columns : std::vector<Column>()) {
            if (column.required && column.defaultSql.empty() && !column.computed &&
                !positionOf(pair.columnNames, column.name) && !positionOf(pair.held->generated, column.name) &&
                !pair.held->hasInPrimaryKey(column.name)) {
                widen(pair, column, column.type, {}, false);
            }
        }
        append(m_plan.beforeRows, std::exchange(m_additions, {}));
        planIndexes(pair);
    }

    void planColumn(TablePair& pair, const Column& column)
    {
        Column carried = carriedColumn(pair, column);
        const Column* held = pair.planned.column(carried.name);
        if (held != nullptr && std::ranges::count(pair.columnNames, held->name) > 0) {
            // The source has two columns whose names differ in letter case alone.
            carried.name = &m_from == &m_to ? carried.name : m_to.derivedName(carried.name, "_2");
            held = pair.planned.column(carried.name);
            held = held != nullptr && held->name == carried.name ? held : nullptr;
        }
        pair.columnNames.push_back(held == nullptr ? carried.name : held->computed ? "" : held->name);
        if (held != nullptr) {
            return held->computed ? void() : compareColumn(pair, *held, carried);
        }
        const std::optional<std::string> value = carriedDefault(column, m_from, m_to);
        if (!value || column.computed ||
            (positionOf(pair.source.generated, column.name) && m_from.engine() != Engine::Sqlite)) {
            leaveOut(pair.source.name, (column.computed ? "formula "
                                        : !value        ? "default "
                                                        : "numbering ") +
                                           column.name);
        }
        carried.defaultSql = value.value_or("");
        if (pair.held) {
            // The rows that are there get their values only afterwards.
            carried.required = false;
            carried.defaultSql.clear();
            noteDifference(pair, carried.name, carried.type.toString());
            append(m_additions, m_to.addColumn(pair.planned, carried));
        }
        pair.planned.columns.push_back(carried);
    }

    void compareColumn(TablePair& pair, const Column held, const Column& wanted)
    {
        if ((held.type.form == ColumnType::Form::Bytes) != (wanted.type.form == ColumnType::Form::Bytes)) {
            throw Failure({.code = FaultCode::SchemaConflict,
                           .file = pair.planned.name,
                           .column = held.name,
                           .value = held.type.toString(),
                           .details = {wanted.type.toString()}});
        }
        std::optional<ColumnType> wider = widenedType(held.type, wanted.type);
        const bool isOwn = wider == wanted.type && !wanted.declaration.empty();
        // The engine may have nothing wider.
        const bool indexed = pair.planned.hasKeyOn(held.name);
        if (wider && !isOwn &&
            m_to.typeName(carriedType(*wider, m_to.engine()), indexed) == m_to.typeName(held.type, indexed)) {
            wider.reset();
        }
        // MySQL's lists of choices grow without their type changing.
        const bool hasNewChoices = (held.declaration.starts_with("enum(") || held.declaration.starts_with("set(")) &&
                                   &m_from == &m_to && held.declaration != wanted.declaration;
        const bool inKey = pair.planned.hasInPrimaryKey(held.name);
        if (wider || hasNewChoices || (held.required && !wanted.required && !inKey)) {
            const ColumnType type = !wider ? held.type : isOwn ? *wider : carriedType(*wider, m_to.engine());
            const std::string declaration = isOwn           ? wanted.declaration
                                            : hasNewChoices ? m_to.typeName(type, indexed)
                                                            : "";
            widen(pair, held, type, declaration, held.required && (wanted.required || inKey));
        }
    }

    void widen(TablePair& pair, Column column, const ColumnType& type, const std::string& declaration, bool required)
    {
        if (type != column.type || !declaration.empty()) {
            dropKeysOn(pair, column.name);
            column.declaration = declaration;
        }
        column.type = type;
        column.required = required;
        noteDifference(pair, column.name, type.toString() + (required ? "" : " NULL"));
        TableInfo beforeAdditions = pair.planned;
        std::erase_if(beforeAdditions.columns,
                      [&](const Column& other) { return !pair.held || pair.held->column(other.name) == nullptr; });
        for (const std::string& sql : m_to.widenColumn(beforeAdditions, column)) {
            // Where the table is made anew, the next column starts from that.
            if (m_plan.beforeRows.emplace_back(sql).starts_with("CREATE TABLE")) {
                pair.planned.definition.front() = sql;
            }
        }
        column.declaration = m_to.typeOf(pair.planned, column);
        *std::ranges::find(pair.planned.columns, column.name, &Column::name) = column;
    }

    /// MySQL alters no column that a foreign key uses. The key is made again after the rows.
    void dropKeysOn(const TablePair& changed, const std::string& column)
    {
        for (TablePair& pair : m_to.engine() == Engine::Mysql ? std::span(m_plan.tables) : std::span<TablePair>()) {
            for (ForeignKey& key : pair.planned.foreignKeys) {
                if (!key.name.empty() &&
                    ((&pair == &changed && positionOf(key.columns, column)) ||
                     (key.parent == changed.planned.name && positionOf(key.parentColumns, column)))) {
                    m_keyDrops.push_back("ALTER TABLE " + m_to.tableName(pair.planned) + " DROP FOREIGN KEY " +
                                         m_to.quoted(std::exchange(key.name, {})));
                    addLate(pair, key);
                }
            }
        }
    }

    void planIndexes(TablePair& pair)
    {
        TableInfo& table = pair.planned;
        for (Index index : pair.source.indexes) {
            index = {carriedNames(index.columns), index.use == Index::Use::Search ? Index::Use::Plain : index.use};
            if (std::ranges::any_of(table.indexes, [&](const Index& held) {
                    return sameNames(held.columns, index.columns) && (held.isUnique() || !index.isUnique());
                })) {
                continue;
            }
            const bool isPrimary = index.use == Index::Use::Primary;
            if (isPrimary && !table.indexes.empty() && table.indexes.front().use == Index::Use::Primary) {
                index.use = Index::Use::Unique;
            }
            table.indexes.push_back(index);
            // Only PostgreSQL keeps its rows apart from their primary key.
            if (pair.held || !isPrimary || m_to.engine() == Engine::Postgres) {
                m_plan.afterRows.push_back(
                    {table.name, "index " + joined(index.columns, ", "), m_to.addIndex(table, index)});
            }
        }
    }

    void addLate(const TablePair& pair, const ForeignKey& key)
    {
        m_lateForeignKeys.push_back({pair.planned.name, "foreign key " + joined(key.columns, ", ") + " → " + key.parent,
                                     m_to.addForeignKey(pair.planned, key)});
    }

    /// Nothing if its parent is not copied as it is.
    std::optional<ForeignKey> carriedKey(const TablePair& pair, const ForeignKey& key) const
    {
        const auto parent = std::ranges::find_if(m_plan.tables, [&](const TablePair& other) {
            return sameIgnoringCase(other.source.name, key.parent) && !other.mapping;
        });
        if (parent == m_plan.tables.end() || !parent->source.isUniqueIn(key.parentColumns)) {
            return std::nullopt;
        }
        ForeignKey carried{pair.planned.name, carriedNames(key.columns), parent->planned.name,
                           carriedNames(key.parentColumns), key.onDelete == "SET DEFAULT" ? "" : key.onDelete};
        const auto spellAsIn = [](const TableInfo& table, std::vector<std::string>& names) {
            for (std::string& name : names) {
                name = table.column(name) != nullptr ? table.column(name)->name : name;
            }
        };
        spellAsIn(pair.planned, carried.columns);
        spellAsIn(parent->planned, carried.parentColumns);
        return carried;
    }

    void planForeignKeys(TablePair& pair)
    {
        TableInfo& table = pair.planned;
        for (const ForeignKey& own : pair.mapping ? std::vector<ForeignKey>() : pair.source.foreignKeys) {
            const std::optional<ForeignKey> key = carriedKey(pair, own);
            if (key && std::ranges::any_of(table.foreignKeys, [&](const ForeignKey& held) {
                    return sameNames(held.columns, key->columns) && sameIgnoringCase(held.parent, key->parent);
                })) {
                continue;
            }
            if (!key || (pair.held && !m_to.addsForeignKeysLater())) {
                leaveOut(pair.source.name, "foreign key " + joined(own.columns, ", ") + " → " + own.parent);
                continue;
            }
            table.foreignKeys.push_back(*key);
            if (m_to.addsForeignKeysLater()) {
                addLate(pair, *key);
            }
        }
        if (!pair.held && !pair.mapping) {
            append(m_plan.beforeRows, m_to.createTable({withoutLateKeys(table)}));
        }
        if (&pair == &m_plan.tables.back()) {
            std::ranges::move(m_lateForeignKeys, std::back_inserter(m_plan.afterRows));
        }
    }

    TableInfo withoutLateKeys(const TableInfo& whole) const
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

    const Site& m_site;
    const SyncDefinition& m_definition;
    Database& m_source;
    Database& m_target;
    const SqlDialect& m_from;
    const SqlDialect& m_to;
    SchemaPlan m_plan;
    Statements m_keyDrops;
    Statements m_additions; ///< Of the table in hand; they follow its widenings.
    std::vector<SchemaPlan::LateKey> m_lateForeignKeys;
};

} // namespace

Statements SchemaPlan::allStatements() const
{
    Statements statements = beforeRows;
    std::ranges::for_each(afterRows, [&](const LateKey& key) { append(statements, key.statements); });
    return statements;
}

SchemaPlan planSchema(const Site& site, const SyncDefinition& definition, Database& source, Database& target)
{
    return SchemaPlanner(site, definition, source, target).make();
}

} // namespace arcferry
