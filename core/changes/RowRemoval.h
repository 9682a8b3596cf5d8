#pragma once

#include "core/database/Database.h"
#include "core/rows/RowDigest.h"

namespace arcferry {

class RunControl;

/// The stored rows that some digests stand for.
struct MatchedRows {
    /// The columns that were asked for, and then the rest of the table's own key, which is this view's if there is one.
    TableView view;
    Batch rows;
    std::size_t missing = 0; ///< Digests that no row had.
};

/// Scans a table for one row per digest, which covers the view's columns. Of equal rows it takes the last.
MatchedRows matchRows(Database& database, const TableView& view, const std::vector<RowDigest>& digests,
                      const RunControl& control);

/// The keys that a shadow has packed, as rows of the view, all of whose columns are its key. The table is scanned only
/// for those that were too long to be kept.
Batch keysOf(Database& database, const TableView& view, const std::vector<RowDigest>& packed,
             const RunControl& control);

/// Deletes as many rows as there are digests, or gives the number that could not be found and deletes nothing. No
/// engine can quickly pick one of several equal rows of a table without any key, so such a table is written anew.
std::size_t removeByDigest(Database& database, const TableView& view, const std::vector<RowDigest>& digests,
                           const RunControl& control);

/// The columns of a unique key that no row can leave empty; none if there is no such key.
std::vector<std::string> reliableKey(const TableInfo& table);

} // namespace arcferry
