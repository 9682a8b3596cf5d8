#pragma once

#include "core/store/RunRecord.h"

#include <deque>
#include <unordered_map>

namespace arcferry {

/// The values that corrections have replaced. Runs are added newest first, so that this always tells what a row held
/// before the first correction after the run at hand.
class Replacements {
public:
    void add(const RunRecord& record, std::size_t table);
    /// Puts the old values into `row`, which is laid out like the view. False if no correction has replaced it.
    bool restore(const TableView& view, std::span<Cell> row);

private:
    struct Replaced {
        TableView view;
        Batch rows;
    };
    /// A later mapping may have had another key, so there is one of these for each key that is asked by.
    struct Index {
        std::size_t partsSeen = 0;
        std::unordered_map<RowDigest, std::pair<const Replaced*, std::size_t>, RowDigest::Hash> rows;
    };
    struct Table {
        std::deque<Replaced> parts;
        std::map<std::vector<std::string>, Index> indexes;
    };

    static const Index& indexFor(Table& table, const TableView& view);

    std::map<std::string, Table> m_tables;
};

} // namespace arcferry
