#pragma once

#include "core/rows/RowDigest.h"
#include "core/rules/Expression.h"

#include <deque>
#include <unordered_map>

namespace arcferry {

/// Folds rows into groups, in the order in which the groups first appear.
class Aggregator {
public:
    struct Group {
        std::string_view file;
        Origin origin;
        std::vector<Cell> firstRow;
        std::vector<Value> values;
        std::vector<std::int64_t> counts;
    };

    explicit Aggregator(std::span<const Aggregate> aggregates) : m_aggregates(aggregates) {}

    /// True if the row begins a group. If an argument cannot be evaluated, it throws and changes nothing.
    bool add(const RowDigest& key, const RowContext& row, const std::string& file, const Origin& origin);
    /// Takes the next group, with its final values. Its text lives as long as the aggregator.
    std::optional<Group> takeGroup();

private:
    Group begin(const RowContext& row, const std::string& file, const Origin& origin);
    Value folded(Aggregate::Kind kind, const Value& sofar, const Value& value);

    std::span<const Aggregate> m_aggregates;
    std::unordered_map<RowDigest, std::size_t, RowDigest::Hash> m_positions;
    std::deque<Group> m_groups;
    TextBuffer m_text;
};

} // namespace arcferry
