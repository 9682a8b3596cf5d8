#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace arcferry {

/// Puts each item behind those that it refers to. Items that refer to each other in a circle keep their order.
template<typename Item, typename RefersTo> void putParentsFirst(std::vector<Item>& items, RefersTo refersTo)
{
    std::vector<std::vector<std::size_t>> parents(items.size());
    for (std::size_t child = 0; child < items.size(); ++child) {
        for (std::size_t parent = 0; parent < items.size(); ++parent) {
            parents[child].insert(parents[child].end(),
                                  parent != child && refersTo(items[child], items[parent]) ? 1 : 0, parent);
        }
    }
    std::vector<std::size_t> left(items.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<bool> placed(items.size());
    std::vector<Item> ordered;
    while (!left.empty()) {
        auto next = std::ranges::find_if(left, [&](std::size_t item) {
            return std::ranges::all_of(parents[item], [&](std::size_t parent) { return placed[parent]; });
        });
        next = next == left.end() ? left.begin() : next;
        placed[*next] = true;
        ordered.push_back(std::move(items[*next]));
        left.erase(next);
    }
    items = std::move(ordered);
}

} // namespace arcferry
