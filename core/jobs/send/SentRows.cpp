#include "core/jobs/send/SentRows.h"

#include "core/jobs/StoredRows.h"

#include <numeric>
#include <ranges>
#include <unordered_set>

namespace arcferry {

RowDigest packedKey(Row key)
{
    std::vector<std::size_t> all(key.size());
    std::iota(all.begin(), all.end(), 0);
    return packedKey(key, all);
}

SentRows::SentRows(const PictureStore& store, std::string input, const std::vector<LedgerEntry>& runs,
                   const Path& shadowFile)
    : m_store(store), m_input(std::move(input)), m_runs(runs)
{
    if (std::optional<Shadow> kept = Shadow::load(shadowFile)) {
        m_shadow = std::move(*kept);
        return;
    }
    for (const LedgerEntry& run : runs) {
        const bool isWithdrawn = run.kind == LedgerEntry::Kind::Withdrawal;
        readRecord(run, [&](Row key, RowAction action, std::string_view digest) {
            m_shadow.put(packedKey(key), action == RowAction::Removed ? Gone
                                         : isWithdrawn                ? Due
                                                                      : RowDigest::fromHex(digest));
        });
    }
    m_shadow.beginPass();
}

void SentRows::readRecord(const LedgerEntry& run, const Visit& visit) const
{
    const RunRecord record = recordOf(m_store, run);
    const auto table = std::ranges::find(record.tables(), m_input, &RecordedTable::mapping);
    if (table == record.tables().end()) {
        return;
    }
    std::vector<Cell> key(table->view.key.size());
    record.readRows(static_cast<std::size_t>(table - record.tables().begin()), [&](const RecordedRows& rows) {
        for (std::size_t at = 0; at < rows.batch.size(); ++at) {
            std::ranges::transform(table->view.key, key.begin(),
                                   [&](std::size_t column) { return rows.batch.row(at)[column]; });
            visit(key, rows.actions[at], rows.digests[at]);
        }
    });
}

/// Not by going back to an earlier shadow: the receiver may yet import a withdrawn packet, and a row that has since
/// been changed back would then keep that packet's values.
void SentRows::rewind(const std::vector<LedgerEntry>& runs)
{
    for (const LedgerEntry& run : runs) {
        readRecord(run, [this](Row key, RowAction, std::string_view) {
            if (m_shadow.valuesOf(packedKey(key)) != Gone) {
                m_shadow.put(packedKey(key), Due);
            }
        });
    }
    m_shadow.beginPass();
}

/// The shadow has only the digests of long keys, so they are looked up where they were last sent.
void SentRows::findGone(const std::function<void(Row key)>& visit)
{
    const std::vector<RowDigest> keys = m_shadow.markUnseen(Gone);
    std::unordered_set<RowDigest, RowDigest::Hash> unnamed(keys.begin(), keys.end());
    for (const LedgerEntry& run : m_runs | std::views::reverse) {
        if (!unnamed.empty()) {
            readRecord(run, [&](Row key, RowAction, std::string_view) {
                if (unnamed.erase(packedKey(key)) > 0) {
                    visit(key);
                }
            });
        }
    }
}

} // namespace arcferry
