#pragma once

#include "core/rows/Table.h"

#include <functional>

namespace arcferry {

class RunControl;

class RowSource {
public:
    virtual ~RowSource() = default;
    /// Nothing at the end. A batch may be empty.
    virtual std::optional<Batch> next() = 0;
};

/// Rows that are in memory already.
class BatchSource : public RowSource {
public:
    explicit BatchSource(std::vector<Batch> batches) : m_batches(std::move(batches)) {}

    std::optional<Batch> next() override
    {
        return m_next < m_batches.size() ? std::optional(std::move(m_batches[m_next++])) : std::nullopt;
    }

private:
    std::vector<Batch> m_batches;
    std::size_t m_next = 0;
};

std::vector<Batch> readAll(RowSource& source);

class RowSink {
public:
    virtual ~RowSink() = default;
    virtual void write(Batch batch) = 0;
};

/// Reads stored rows. The rows that it hands out are valid only during the call.
class RowLookup {
public:
    using Found = std::function<void(std::size_t probe, Row stored)>;

    virtual ~RowLookup() = default;
    virtual std::optional<TableInfo> describe(const std::string& table) = 0;
    /// Reports every stored row whose key equals that of a probe. Probes are laid out like the view.
    virtual void find(const TableView& view, std::span<const Row> probes, const Found& found) = 0;
    virtual void readAll(const TableView& view, const std::function<void(Row)>& visit) = 0;
};

/// What became of the rows that were read. Every one is counted exactly once.
struct RowCounts {
    std::int64_t read = 0;
    std::int64_t added = 0;
    std::int64_t replaced = 0;
    std::int64_t unchanged = 0;
    std::int64_t held = 0;
    std::int64_t filtered = 0;
    std::int64_t aggregated = 0; ///< Folded into another row, by a join or an aggregate.
    std::int64_t rejected = 0;
    std::int64_t removed = 0; ///< By an undo.

    RowCounts& operator+=(const RowCounts& other);
    /// Those that are in the archive as the source had them.
    std::int64_t brought() const { return added + replaced + unchanged; }
    /// The sum of all but `read`, which it must equal.
    std::int64_t accounted() const;
};

/// The counts by their public names.
inline constexpr std::pair<const char*, std::int64_t RowCounts::*> RowCountFields[]{
    {"read", &RowCounts::read},
    {"added", &RowCounts::added},
    {"replaced", &RowCounts::replaced},
    {"unchanged", &RowCounts::unchanged},
    {"held", &RowCounts::held},
    {"filtered", &RowCounts::filtered},
    {"aggregated", &RowCounts::aggregated},
    {"rejected", &RowCounts::rejected},
    {"removed", &RowCounts::removed}};

/// The line that every job runs: the source works on a thread of its own, the sink on the caller's. `hasEnough`
/// may end it early.
void pump(RowSource& source, RowSink& sink, RunControl& control, const std::function<bool()>& hasEnough = {});

} // namespace arcferry
