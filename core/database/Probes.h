#pragma once

#include "core/rows/RowDigest.h"
#include "core/rows/Table.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

namespace arcferry {

/// Of the row's key, in the one spelling that the view's types give it.
RowDigest keyDigest(const TableView& view, Row row, TextBuffer& buffer);
bool hasNullKey(const TableView& view, Row row);

/// The probes of a look-up, by their keys. A server's collation may call more keys equal than we do, so the rows that
/// it gives are matched to the probes here.
class Probes {
public:
    Probes(const TableView& view, std::span<const Row> probes);

    /// Each key once, and none with a NULL in it.
    std::span<const Row> distinct() const { return m_distinct; }
    /// The positions of the probes that have this row's key.
    std::span<const std::size_t> askersOf(Row stored);
    /// Those that have got a row get no more, should the server give it again for another probe.
    void forgetAnswered();

private:
    using Askers = absl::InlinedVector<std::size_t, 1>;

    const TableView& m_view;
    TextBuffer m_buffer;
    absl::flat_hash_map<RowDigest, Askers, RowDigest::Hash> m_askers;
    std::vector<Row> m_distinct;
    std::vector<Askers*> m_answered;
};

} // namespace arcferry
