#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace arcferry {

/// Every item that is not placed has a parent that is not, so following them from any leads into a circle.
inline std::size_t firstOfACircle(std::size_t start, const std::vector<std::vector<std::size_t>>& parents,
                                  const std::vector<bool>& placed)
{
    std::vector<std::size_t> path;
    std::size_t item = start;
    while (std::ranges::count(path, item) == 0) {
        path.push_back(item);
        item = *std::ranges::find_if(parents[item], [&](std::size_t parent) { return !placed[parent]; });
    }
    return *std::min_element(std::ranges::find(path, item), path.end());
}

/// Puts each item behind those that it refers to. Items that refer to each other in a circle keep their order.
template<typename Item, typename RefersTo> void putParentsFirst(std::vector<Item>& items, RefersTo refersTo)
{
    std::vector<std::vector<std::size_t>> parents(items.size());
    for (std::size_t child = 0; child < items.size(); ++child) {
        for (std::size_t parent = 0; parent < items.size(); ++parent) {
            if (parent != child && refersTo(items[child], items[parent])) {
                parents[child].push_back(parent);
            }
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
        next = next != left.end() ? next : std::ranges::find(left, firstOfACircle(left.front(), parents, placed));
        placed[*next] = true;
        ordered.push_back(std::move(items[*next]));
        left.erase(next);
    }
    items = std::move(ordered);
}

} // namespace arcferry
