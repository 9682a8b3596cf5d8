#pragma once

#include "core/database/oracle/Session.h"

// The queries that read a table's rows. Their views have the table's own names and types.
namespace arcferry::oracle {

/// The view's key alone.
TableView keyView(const TableView& view);

/// The view's columns as text, from the table under this SQL name.
Query queryOf(const TableView& view, const std::string& table);
/// `table` is ignored where the selection has a query of its own.
Query queryOf(const TableView& view, const std::string& table, const Selection& selection);

/// Runs `query`, which has no WHERE yet, for the rows that have the key of a probe. Probes must differ in their keys.
void fetch(Session& session, const Query& query, const TableView& view, std::span<const Row> probes,
           const std::function<void(Row)>& visit, const std::string& ending = {});

} // namespace arcferry::oracle
