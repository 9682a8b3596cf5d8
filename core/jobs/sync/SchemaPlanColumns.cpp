#include "core/base/Text.h"
#include "core/database/TypeMap.h"
#include "core/jobs/sync/SchemaPlanner.h"

#include <QObject>

// Which columns the target gets, and which of its own are widened.
namespace arcferry {

Column SchemaPlanner::carriedColumn(const TablePair& pair, const Column& column) const
{
    Column carried{carriedName(column.name), carriedType(pair.source, column, m_to.engine()), column.required};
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

/// A column that the source has dropped stays, and must not stand in the way of new rows.
void SchemaPlanner::keepOtherColumns(TablePair& pair, const TableInfo& held)
{
    for (Column column : held.columns) {
        if (column.computed || positionOf(pair.columnNames, column.name)) {
            continue;
        }
        noteSurplus(held.name, "column " + column.name);
        if (column.required && column.defaultSql.empty() && !positionOf(held.generated, column.name) &&
            !held.hasInPrimaryKey(column.name)) {
            column.required = false;
            widen(pair, column);
        }
    }
}

void SchemaPlanner::planColumn(TablePair& pair, const Column& column)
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
        if (!held->computed) {
            compareColumn(pair, *held, carried);
        }
        return;
    }
    const std::optional<std::string> value = carriedDefault(column, m_from, m_to);
    if (!value || column.computed ||
        (positionOf(pair.source.generated, column.name) && m_from.engine() != Engine::Sqlite)) {
        leaveOut(pair.source.name, (column.computed ? "formula " : !value ? "default " : "numbering ") + column.name);
    }
    if (pair.source.hasKeyOn(column.name) && carried.declaration.empty() &&
        isTooLongForIndex(column.type, m_to.engine())) {
        leaveOut(pair.source.name, worded(QObject::tr("lengths above %1 in the indexed column %2"),
                                          carried.type.length.value_or(0), column.name));
    }
    carried.defaultSql = value.value_or("");
    if (pair.held) {
        // The rows that are there get their values only afterwards.
        if (std::exchange(carried.required, false)) {
            leaveOut(pair.source.name, "NOT NULL " + column.name);
        }
        if (!std::exchange(carried.defaultSql, {}).empty()) {
            leaveOut(pair.source.name, "default " + column.name);
        }
        noteDifference(pair.planned.name, carried.name,
                       worded(QObject::tr("the target lacks %1"), "column " + carried.name), false);
        append(m_additions, m_to.addColumn(pair.planned, carried));
    }
    pair.planned.columns.push_back(carried);
}

void SchemaPlanner::compareColumn(TablePair& pair, const Column held, const Column& wanted)
{
    if ((held.type.form == ColumnType::Form::Bytes) != (wanted.type.form == ColumnType::Form::Bytes)) {
        throw Failure({.code = FaultCode::SchemaConflict,
                       .file = pair.planned.name,
                       .column = held.name,
                       .value = held.type.toString(),
                       .details = {wanted.type.toString()}});
    }
    const std::optional<Column> wider = widenedColumn(pair.planned, held, wanted, m_to);
    Column changed = wider.value_or(held);
    changed.required = held.required && (wanted.required || pair.planned.hasInPrimaryKey(held.name));
    if (wider) {
        dropKeysOn(pair, held.name);
    }
    if (wider || changed.required != held.required) {
        widen(pair, changed);
    }
}

void SchemaPlanner::widen(TablePair& pair, Column column)
{
    noteDifference(pair.planned.name, column.name,
                   worded(QObject::tr("the target needs the column as %1"),
                          m_to.typeOf(pair.planned, column) + (column.required ? " NOT NULL" : " NULL")),
                   false);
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

} // namespace arcferry
