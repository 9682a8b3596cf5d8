#pragma once

#include "core/jobs/Session.h"

#include <unordered_set>

namespace arcferry {

/// Knows the rows that packets sent after this one have brought. Their records are read only when a row differs
/// and lies in the range of their keys.
class LaterPackets {
public:
    LaterPackets(Session& session, PacketName own, std::int64_t number = 0)
        : m_session(session), m_own(std::move(own)), m_number(number)
    {
    }

    /// The fault, without its place, if replacing this row would overwrite newer values.
    std::optional<Fault> newerValues(const TableView& view, Row row);

private:
    struct Later {
        LedgerEntry run;
        KeyRange range;
        std::optional<std::unordered_set<RowDigest, RowDigest::Hash>> keys;
    };

    /// Newest first.
    std::vector<Later> runsOn(const TableView& view);
    bool brought(Later& later, const TableView& view, Row row);

    Session& m_session;
    PacketName m_own;
    std::int64_t m_number;
    std::map<std::string, std::vector<Later>> m_tables;
};

} // namespace arcferry
