#include "core/jobs/TableDesigns.h"

#include "core/base/Text.h"
#include "core/database/Ledger.h"

#include <QObject>

namespace arcferry {

namespace {

/// Every import looks many values up in such a column.
bool isReferredTo(const std::vector<Mapping>& mappings, const std::string& table, const std::string& column)
{
    const auto refersToIt = [name = table + "." + column](const CheckRule& check) {
        return check.kind == CheckRule::Kind::Reference && sameIgnoringCase(trimmed(check.argument.text), name);
    };
    return std::ranges::any_of(mappings,
                               [&](const Mapping& mapping) { return std::ranges::any_of(mapping.checks, refersToIt); });
}

Statements creations(const std::vector<Mapping>& mappings, const SqlDialect& dialect,
                     const std::function<bool(const std::string&)>& exists)
{
    Statements statements;
    std::vector<std::string> made;
    for (const Mapping& mapping : mappings) {
        for (const std::string& table : mapping.tables()) {
            if (!positionOf(made, table) && !exists(table)) {
                made.push_back(table);
                std::ranges::move(dialect.createTable(designFor(mapping, table, mappings)),
                                  std::back_inserter(statements));
            }
        }
    }
    return statements;
}

} // namespace

TableDesign designFor(const Mapping& mapping, const std::string& table, const std::vector<Mapping>& mappings)
{
    const DatabaseColumns& filled = mapping.databaseColumns;
    TableDesign design{{table}, filled.id, filled.time, filled.user};
    std::vector<Index>& indexes = design.table.indexes = {{.use = Index::Use::Unique}};
    for (const MappedColumn& column : mapping.columns) {
        if (!column.type) {
            failMapping(
                column.rule.place,
                worded(QObject::tr("The table %1 is missing, and cannot be made while the column %2 has no type."),
                       table, column.name));
        }
        if (column.key) {
            indexes.front().columns.push_back(column.name);
        }
        if (column.indexed) {
            const bool forPeople =
                column.role == MappedColumn::Role::None && !isReferredTo(mappings, table, column.name);
            indexes.push_back({{column.name}, forPeople ? Index::Use::Search : Index::Use::Plain});
        }
        design.table.columns.push_back({column.name, *column.type, column.required || column.key});
    }
    if (indexes.front().columns.empty()) {
        failMapping(mapping.tablePlace,
                    worded(QObject::tr("No column has key = true, so a row sent twice could not be recognised.")));
    }
    return design;
}

void createMissingTables(const std::vector<Mapping>& mappings, Database& target)
{
    target.define(creations(mappings, target.dialect(),
                            [&](const std::string& table) { return target.describe(table).has_value(); }));
    Ledger(target).createIfMissing();
}

std::string tableScript(const std::vector<Mapping>& mappings, const SqlDialect& dialect)
{
    Statements statements = creations(mappings, dialect, [](const std::string&) { return false; });
    std::ranges::move(Ledger::creation(dialect), std::back_inserter(statements));
    return dialect.script(statements);
}

} // namespace arcferry
