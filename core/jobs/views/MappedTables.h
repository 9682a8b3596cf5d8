#pragma once

#include "core/rules/Mapping.h"
#include "core/site/Site.h"

namespace arcferry {

/// A table as its mapping sees it: the columns stand in the mapping's order.
struct MappedTable {
    const Mapping& mapping;
    TableView view;

    std::size_t positionOf(const MappedColumn& column) const
    {
        return static_cast<std::size_t>(&column - mapping.columns.data());
    }
    std::string text(Row row, const MappedColumn* column) const
    {
        return column != nullptr ? std::string(row[positionOf(*column)].value_or("")) : "";
    }
};

/// Looks rows up in the tables that a site's mappings fill.
class MappedTables {
public:
    explicit MappedTables(const Site& site);

    Database& target() const { return *m_target; }
    std::vector<MappedTable> tables(Mapping::Kind kind) const;
    /// The rows in which a column has one of these values. A null column finds none.
    void find(const MappedTable& table, const MappedColumn* column, const std::vector<std::string>& values,
              const std::function<void(Row)>& visit) const;

private:
    std::unique_ptr<Database> m_target;
    std::vector<Mapping> m_mappings;
};

} // namespace arcferry
