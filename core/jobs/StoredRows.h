#pragma once

#include "core/database/Ledger.h"
#include "core/rules/Mapping.h"
#include "core/store/PictureStore.h"
#include "core/store/RunRecord.h"

namespace arcferry {

RunRecord recordOf(const PictureStore& store, const LedgerEntry& run);

/// Calls `visit` with each stored row that a run's record names in `table`, as the given columns of it. The look-up
/// goes through the table, so it does not matter if the run's mapping had another key.
void visitRowsOfRun(const RunRecord& record, const std::string& table, const std::vector<Column>& columns,
                    RowLookup& target, const std::function<void(Row)>& visit);

/// Where the archive keeps the dossier numbers of one kind of table: a view of that one column per table.
std::vector<TableView> dossierViews(const std::vector<Mapping>& mappings, bool ofScans, RowLookup& target);

/// Those of `values` that are in none of the views, each of which has one column.
std::vector<std::string_view> missingFrom(const std::vector<TableView>& views, std::vector<std::string_view> values,
                                          RowLookup& target);

} // namespace arcferry
