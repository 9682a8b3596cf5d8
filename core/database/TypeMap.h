#pragma once

#include "core/database/SqlDialect.h"

// How a column travels from one engine to another. docs/sync.md has the whole map.
namespace arcferry {

/// The type that an engine is asked for when it has to hold the values of `type`.
ColumnType carriedType(ColumnType type, Engine target);
/// The same for a column of `table`, within what the engine allows all columns of a row or of an index together.
ColumnType carriedType(const TableInfo& table, const Column& column, Engine target);

/// `held`, a column of the target's `table`, with a type that holds `wanted` too, as far as the engine has one, and its
/// declaration. Nothing if it is left as it is. `wanted` has a declaration if it comes from the same engine.
std::optional<Column> widenedColumn(const TableInfo& table, const Column& held, const Column& wanted,
                                    const SqlDialect& target);

/// True if the engine cannot make an index on the whole of this column.
bool isTooLongForIndex(const ColumnType& type, Engine target);

/// The column's default in the target's SQL; empty if it has none, and nothing if it cannot be translated.
std::optional<std::string> carriedDefault(const Column& column, const SqlDialect& source, const SqlDialect& target);

} // namespace arcferry
