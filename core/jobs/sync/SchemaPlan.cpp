#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/base/Text.h"
#include "core/jobs/TableDesigns.h"
#include "core/jobs/sync/SchemaPlanner.h"
#include "core/rows/ParentsFirst.h"

#include <QObject>

namespace arcferry {

namespace {

[[noreturn]] void refuse(const std::string& problem)
{
    throw Failure({.code = FaultCode::BadSettings, .value = problem});
}

} // namespace

void SchemaPlanner::append(Statements& statements, Statements more)
{
    std::ranges::move(more, std::back_inserter(statements));
}

SchemaPlan SchemaPlanner::make()
{
    chooseTables();
    for (TablePair& pair : m_plan.tables) {
        planTable(pair);
    }
    for (TablePair& pair : m_plan.tables) {
        planForeignKeys(pair);
    }
    if (!m_to.addsForeignKeysLater()) {
        indexParentsFirst();
    }
    std::ranges::move(m_lateForeignKeys, std::back_inserter(m_plan.afterRows));
    m_plan.beforeRows.insert(m_plan.beforeRows.begin(), m_keyDrops.begin(), m_keyDrops.end());
    putParentsFirst(m_plan.tables, [](const TablePair& child, const TablePair& parent) {
        return std::ranges::any_of(child.planned.foreignKeys, [&](const ForeignKey& key) {
            return sameIgnoringCase(key.parent, parent.planned.name);
        });
    });
    return std::move(m_plan);
}

/// Oracle's capitals only say that a name was written without quotes.
std::string SchemaPlanner::carriedName(const std::string& name) const
{
    const bool folds =
        m_from.engine() == Engine::Oracle && m_to.engine() != Engine::Oracle && toQString(name).isUpper();
    return m_to.derivedName(folds ? lowerAscii(name) : name);
}

void SchemaPlanner::leaveOut(const std::string& table, const std::string& what)
{
    m_plan.notCarried.push_back({.code = FaultCode::NotCarried, .file = table, .value = what, .warning = true});
}

/// It is only a warning if the rows can be in step in spite of it.
void SchemaPlanner::noteDifference(const std::string& table, const std::string& column, const std::string& what,
                                   bool warning)
{
    m_plan.differences.push_back(
        {.code = FaultCode::SchemaDiffers, .file = table, .column = column, .value = what, .warning = warning});
}

void SchemaPlanner::noteSurplus(const std::string& table, const std::string& what)
{
    m_plan.surplus.push_back({.code = FaultCode::SchemaDiffers,
                              .file = table,
                              .value = worded(QObject::tr("only the target has %1"), what),
                              .warning = true});
}

void SchemaPlanner::chooseTables()
{
    constexpr std::size_t ShownNames = 200;
    const std::vector<std::string> all = m_source.tables();
    std::vector<std::string> names = all;
    std::erase_if(names, [this](const std::string& name) { return !m_definition.takes(name); });
    if (names.empty()) {
        const std::string problem = worded(QObject::tr("No table of the source is chosen. It has: %1."),
                                           all.empty() ? "-" : shortened(joinedAsList(all), ShownNames));
        m_definition.name.empty() ? refuseCall(problem) : refuse(problem);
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
            if (!isPresent(file)) {
                refuse(worded(QObject::tr("There is no file %1."), file.string()));
            }
            pair.mapping = parseMapping(readFile(file), file);
        }
        if (!pair.rule.stamp.empty() && pair.source.column(pair.rule.stamp) == nullptr) {
            refuseStamp(pair);
        }
        const std::string own = pair.mapping ? pair.mapping->table : carriedName(name);
        if (const auto [first, isNew] = taken.try_emplace(lowerAscii(own), name); !isNew) {
            refuse(worded(QObject::tr("The tables %1 and %2 would both go into %3."), first->second, name, own));
        }
        pair.held = pair.mapping || positionOf(held, own) ? m_target.describe(own) : std::nullopt;
        pair.planned = pair.held.value_or(TableInfo{own});
    }
    listOtherTables(all, held);
}

void SchemaPlanner::listOtherTables(const std::vector<std::string>& offered, const std::vector<std::string>& held)
{
    const std::vector<std::string> views = m_source.views();
    for (const std::string& view : views) {
        if (m_definition.takes(view)) {
            leaveOut(view, "view " + view);
        }
    }
    for (const std::string& pattern : m_definition.tables) {
        const auto matches = [only = SyncDefinition{.tables = {pattern}}](const auto& name) {
            return only.takes(name);
        };
        if (std::ranges::none_of(offered, matches) && std::ranges::none_of(views, matches)) {
            leaveOut(pattern, worded(QObject::tr("%1, which matches no table of the source"), pattern));
        }
    }
    for (const std::string& name : held) {
        const auto isIt = [&](const TablePair& pair) { return sameIgnoringCase(pair.planned.name, name); };
        if (m_definition.takes(name) && std::ranges::none_of(m_plan.tables, isIt)) {
            noteSurplus(name, "table " + name);
        }
    }
}

void SchemaPlanner::planTable(TablePair& pair)
{
    if (pair.mapping && !pair.held) {
        const TableDesign design = designFor(*pair.mapping, pair.planned.name, {*pair.mapping});
        pair.planned = design.table;
        append(m_plan.beforeRows, m_to.createTable(design));
    }
    if (!pair.held) {
        noteDifference(pair.planned.name, {}, worded(QObject::tr("the target lacks %1"), "table " + pair.planned.name),
                       false);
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
    if (pair.held) {
        keepOtherColumns(pair, *pair.held);
    }
    append(m_plan.beforeRows, std::exchange(m_additions, {}));
    planIndexes(pair);
}

void refuseStamp(const TablePair& pair)
{
    refuse(worded(QObject::tr("The table %1 cannot go by the stamp %2. It needs that column and a key, "
                              "and its mapping cannot aggregate."),
                  pair.source.name, pair.rule.stamp));
}

Statements SchemaPlan::allStatements() const
{
    Statements statements = beforeRows;
    std::ranges::for_each(
        afterRows, [&](const LateKey& key) { std::ranges::copy(key.statements, std::back_inserter(statements)); });
    return statements;
}

SchemaPlan planSchema(const Site& site, const SyncDefinition& definition, Database& source, Database& target)
{
    return SchemaPlanner(site, definition, source, target).make();
}

} // namespace arcferry
