#pragma once

#include "core/database/SqlDialect.h"

// How a column travels from one engine to another. docs/sync.md has the whole map.
namespace arcferry {

/// The type that an engine is asked for when it has to hold the values of `type`.
ColumnType carriedType(ColumnType type, Engine target);

/// A type for all that either holds; nothing if `held` is left as it is. It is left when it is wide enough, and
/// also when it is of another kind, since somebody then chose it so. Each value is checked anyway.
std::optional<ColumnType> widenedType(const ColumnType& held, const ColumnType& wanted);

/// The column's default in the target's SQL; empty if it has none, and nothing if it cannot be translated.
std::optional<std::string> carriedDefault(const Column& column, const SqlDialect& source, const SqlDialect& target);

} // namespace arcferry
