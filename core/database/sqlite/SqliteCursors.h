#pragma once

#include "core/database/Database.h"
#include "core/database/sqlite/SqliteConnection.h"

namespace arcferry {

/// `sql` selects the view's columns. It has a parameter if the selection has a column to go by.
std::unique_ptr<Cursor> plainCursor(SqliteConnection& connection, const std::string& sql, const TableView& view,
                                    const Selection& selection);

/// The rows from one rowid to another, both included.
struct RowIds {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// Reads a whole table in the order of its rowids, while `second` reads some stretches ahead on a thread of its own.
/// Both connections must see the same rows. `sql` selects the view's columns, and has no condition.
std::unique_ptr<Cursor> sharedCursor(SqliteConnection& connection, std::unique_ptr<SqliteConnection> second,
                                     const std::string& sql, const TableView& view, RowIds rowIds);

} // namespace arcferry
