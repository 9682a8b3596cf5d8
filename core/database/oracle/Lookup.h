#pragma once

#include "core/database/oracle/Session.h"

// The queries that read a table's rows. Their views have the table's own names and types.
namespace arcferry::oracle {

/// The view's columns as text.
std::vector<Selected> textColumns(const TableView& view);
/// `table` is SQL text, and is ignored where the selection has a query of its own.
Query queryOf(const TableView& view, const std::string& table, const Selection& selection);

/// Selects these columns of the rows that have the key of a probe. Probes must differ in their keys.
void fetch(Session& session, const TableInfo& table, std::vector<Selected> columns, const TableView& view,
           std::span<const Row> probes, const std::function<void(Row)>& visit, const std::string& ending = {});

} // namespace arcferry::oracle
