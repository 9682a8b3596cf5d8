#pragma once

#include "core/database/oracle/CharacterSet.h"
#include "core/database/oracle/StagedLoad.h"

namespace arcferry::oracle {

/// Visits the stored rows that have a probe's key. A view may have no ROWID, so those are read only on request.
void findStored(Session& session, const TableInfo& table, const TableView& view, std::span<const Row> probes,
                bool withRowIds, const PendingWrites::Visit& visit);

/// Lays held-back writes over the stored rows, so that they look like an open transaction. Its views have the
/// table's own names and types.
class LoaderTransaction {
public:
    using Rejected = Database::Rejected;

    LoaderTransaction(Session& session, const CharacterSet& characterSet)
        : m_session(session), m_characterSet(characterSet)
    {
    }

    PendingWrites& writes() { return m_writes; }
    const std::optional<WriterLock>& lock() const { return m_lock; }

    void find(const TableInfo& table, const TableView& view, std::span<const Row> probes,
              const PendingWrites::Visit& visit);
    std::unique_ptr<Cursor> read(const TableInfo& table, const TableView& view);
    void insert(const TableInfo& table, const TableView& view, std::span<const Row> rows, const Rejected& rejected);
    void update(const TableInfo& table, const TableView& view, std::span<const Row> rows, const Rejected& rejected);
    void remove(const TableInfo& table, const TableView& view, std::span<const Row> rows, const Rejected& rejected);
    void removeAll(const TableInfo& table, std::uint64_t count);

private:
    void match(const TableInfo& table, const TableView& view, std::span<const Row> probes, bool needsIdentity,
               const PendingWrites::Visit& visit);
    std::vector<std::vector<std::string>> adoptMatches(const TableInfo& table, const TableView& view,
                                                       std::span<const Row> rows);
    void noteLock(const TableInfo& table, const TableView& whole, Row stored);
    bool isStorable(const TableView& view, std::span<const Row> rows, std::size_t row, const Rejected& rejected) const;

    Session& m_session;
    const CharacterSet& m_characterSet;
    PendingWrites m_writes;
    std::set<std::string> m_lookedUp;
    std::optional<WriterLock> m_lock;
};

} // namespace arcferry::oracle
