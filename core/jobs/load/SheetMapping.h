#pragma once

#include "core/database/Database.h"
#include "core/jobs/load/LoadOptions.h"
#include "core/rules/Plan.h"
#include "core/site/Site.h"

namespace arcferry {

/// How a file's columns get into a table.
struct SheetMapping {
    Mapping mapping;
    std::vector<std::size_t> headings; ///< Per field of the mapping, its position in the file.
};

/// The mapping that the options name or imply; nothing if columns are simply copied.
std::optional<Mapping> chosenMapping(const Site& site, const LoadOptions& options);
/// The names that a header may use, by which the reader tells it from data.
std::vector<std::string> expectedNames(const std::optional<Mapping>& mapping, const std::optional<TableInfo>& table);

/// Per heading, the field of the mapping or else the column of the table that it goes to; empty if there is none.
std::vector<std::string> matchHeadings(const std::vector<std::string>& header, const std::optional<Mapping>& mapping,
                                       const TableInfo& table, const SqlDialect& dialect, const LoadOptions& options);
/// Adds a fault for each heading without a place, and for each column that needs a heading and has none.
SheetMapping mapSheet(const SheetLayout& layout, const std::optional<Mapping>& mapping, const TableInfo& table,
                      const SqlDialect& dialect, const LoadOptions& options, FaultList& faults);

/// A table with a column for each heading, of a type that holds all its values unchanged.
TableDesign designForSheet(SheetFile& file, const SqlDialect& dialect, const LoadOptions& options);

/// A file's rows as the fields of its mapping.
class SheetFields : public RowSource {
public:
    SheetFields(SheetFile& file, const SheetMapping& mapping, const Plan& plan, FaultList& faults, RunControl& control);

    std::optional<Batch> next() override;
    /// Read and rejected.
    RowCounts counts() const { return {.read = m_rows->rowsRead(), .rejected = m_rows->rowsRejected()}; }

private:
    const SheetMapping& m_mapping;
    FaultList& m_faults;
    RunControl& m_control;
    std::unique_ptr<SheetRows> m_rows;
    bool m_inOrder = false;
    std::uint64_t m_bytesReported = 0;
};

/// Gives each fault in a column the cell that it is about.
void nameCells(std::vector<Fault>& faults, const SheetLayout& layout, const SheetMapping& mapping, const Plan& plan);

} // namespace arcferry
