#pragma once

#include "core/base/File.h"
#include "core/base/RunControl.h"
#include "core/formats/DelimitedText.h"
#include "core/formats/sheet/SheetRows.h"

namespace arcferry {

class Workbook;

/// A table in an .xlsx, .xls, CSV or TSV file. The content decides the kind, not the name. Every method throws a
/// Failure for a file that cannot be read, or that can be read in two ways.
class SheetFile {
public:
    /// An .xls file is converted here, and shared strings are read. `control` can cancel any reading.
    SheetFile(Path path, SheetOptions options, const RunControl& control);
    ~SheetFile();

    /// Hidden ones too; none for a text file. It works even where header() would ask for a sheet.
    std::vector<std::string> sheetNames() const;

    /// The chosen sheet, the separator, the header's row, and label() to name a cell in a fault.
    const SheetLayout& layout();
    const std::vector<std::string>& header() { return layout().header.names; }
    /// The bytes that one pass over the rows reads.
    std::uint64_t size();

    /// A pass over all rows, which gives each column a type that holds its values unchanged.
    std::vector<ColumnType> chooseTypes();

    /// Each call begins a new pass, which must end before this object does; its batches may live on. Cells are as
    /// ColumnType::fit takes them for their column's kind, which is text where `kinds` gives none.
    std::unique_ptr<SheetRows> rows(FaultList& faults, ColumnKinds kinds = {});

private:
    void chooseSheet();
    std::unique_ptr<LineReader> lines() const;

    Path m_path;
    std::string m_name;
    SheetOptions m_options;
    const RunControl& m_control;
    std::unique_ptr<Workbook> m_workbook; ///< Null for a text file.
    std::size_t m_sheet = 0;
    Dialect m_dialect;
    std::optional<SheetLayout> m_layout;
};

} // namespace arcferry
