#include "core/database/Probes.h"

namespace arcferry {

RowDigest keyDigest(const TableView& view, Row row, TextBuffer& buffer)
{
    thread_local std::vector<Cell> key;
    key.clear();
    for (const std::size_t column : view.key) {
        key.push_back(view.columns[column].type.respelt(row[column], buffer));
    }
    return RowDigest::of(key);
}

bool hasNullKey(const TableView& view, Row row)
{
    return std::ranges::any_of(view.key, [row](std::size_t column) { return !row[column]; });
}

Probes::Probes(const TableView& view, std::span<const Row> probes) : m_view(view)
{
    m_askers.reserve(probes.size());
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        if (!hasNullKey(view, probes[probe])) {
            Askers& same = m_askers[keyDigest(view, probes[probe], m_buffer)];
            if (same.empty()) {
                m_distinct.push_back(probes[probe]);
            }
            same.push_back(probe);
        }
    }
}

std::span<const std::size_t> Probes::askersOf(Row stored)
{
    const auto found = m_askers.find(keyDigest(m_view, stored, m_buffer));
    if (found == m_askers.end()) {
        return {};
    }
    m_answered.push_back(&found->second);
    return found->second;
}

void Probes::forgetAnswered()
{
    std::ranges::for_each(m_answered, &Askers::clear);
    m_answered.clear();
}

} // namespace arcferry
