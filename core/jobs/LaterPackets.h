#pragma once

#include "core/jobs/Session.h"

#include <unordered_map>

namespace arcferry {

/// Calls `visit` with each stored row that a run's record names in `table`, as the given columns of it. The look-up
/// goes through the table, so it does not matter if the run's mapping had another key.
void visitRowsOfRun(const RunRecord& record, const std::string& table, const std::vector<Column>& columns,
                    RowLookup& target, const std::function<void(Row)>& visit);

std::vector<Column> keyColumns(const TableView& view);

/// Knows the rows that packets sent after this one have brought. Their records are read only when a row differs.
class LaterPackets {
public:
    LaterPackets(Session& session, PacketName own, std::int64_t number = 0)
        : m_session(session), m_own(std::move(own)), m_number(number)
    {
    }

    /// The fault, without its place, if replacing this row would overwrite newer values.
    std::optional<Fault> newerValues(const TableView& view, Row row);

private:
    using RunsByKey = std::unordered_map<RowDigest, std::size_t, RowDigest::Hash>;

    RunsByKey readKeys(const TableView& view);

    Session& m_session;
    PacketName m_own;
    std::int64_t m_number;
    std::vector<LedgerEntry> m_runs;
    std::map<std::string, RunsByKey> m_tables;
};

} // namespace arcferry
