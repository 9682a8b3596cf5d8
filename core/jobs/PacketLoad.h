#pragma once

#include "core/jobs/LoadContext.h"

namespace arcferry {

/// One pass: loads the packet's records, parents first, then its scan lists. Faults gather in the context.
void loadPacket(LoadContext& context);

/// Where the archive keeps the dossier numbers of one kind of table: a view of that one column per table.
std::vector<TableView> dossierViews(const std::vector<Mapping>& mappings, bool ofScans, RowLookup& target);

/// Those of `values` that are in none of the views, each of which has one column.
std::vector<std::string_view> missingFrom(const std::vector<TableView>& views, std::vector<std::string_view> values,
                                          RowLookup& target);

} // namespace arcferry
