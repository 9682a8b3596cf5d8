#include "core/rules/Aggregator.h"

namespace arcferry {

bool Aggregator::add(const RowDigest& key, const RowContext& row, const std::string& file, const Origin& origin)
{
    std::vector<Value> values;
    values.reserve(m_aggregates.size());
    for (const Aggregate& aggregate : m_aggregates) {
        values.push_back(aggregate.argument.evaluate(row));
    }
    const auto [position, isNew] = m_positions.try_emplace(key, m_groups.size());
    Group& group = isNew ? m_groups.emplace_back(begin(row, file, origin)) : m_groups[position->second];
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        if (!isNull(values[slot])) {
            group.values[slot] = folded(m_aggregates[slot].kind, group.values[slot], values[slot]);
            ++group.counts[slot];
        }
    }
    return isNew;
}

Aggregator::Group Aggregator::begin(const RowContext& row, const std::string& file, const Origin& origin)
{
    Group group{.file = !m_groups.empty() && m_groups.back().file == file ? m_groups.back().file : m_text.keep(file),
                .origin = {origin.line, m_text.keep(origin.dossier)},
                .values = std::vector<Value>(m_aggregates.size()),
                .counts = std::vector<std::int64_t>(m_aggregates.size())};
    for (const Cell& cell : row.row) {
        group.firstRow.push_back(m_text.keepCell(cell));
    }
    return group;
}

Value Aggregator::folded(Aggregate::Kind kind, const Value& sofar, const Value& value)
{
    using enum Aggregate::Kind;
    if (kind == Count) {
        return {};
    }
    if (!isNull(sofar) && (kind == Sum || kind == Average)) {
        return std::get<Decimal>(sofar) + std::get<Decimal>(value);
    }
    if (!isNull(sofar) && (kind == Least ? sofar <= value : sofar >= value)) {
        return sofar;
    }
    const auto* text = std::get_if<std::string_view>(&value);
    return text != nullptr ? m_text.keep(*text) : value;
}

std::optional<Aggregator::Group> Aggregator::takeGroup()
{
    if (m_groups.empty()) {
        return std::nullopt;
    }
    Group group = std::move(m_groups.front());
    m_groups.pop_front();
    for (std::size_t slot = 0; slot < m_aggregates.size(); ++slot) {
        const Decimal count(group.counts[slot]);
        if (m_aggregates[slot].kind == Aggregate::Kind::Count) {
            group.values[slot] = count;
        } else if (m_aggregates[slot].kind == Aggregate::Kind::Average && !count.isZero()) {
            group.values[slot] = std::get<Decimal>(group.values[slot]) / count;
        }
    }
    return group;
}

} // namespace arcferry
