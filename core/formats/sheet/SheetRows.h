#pragma once

#include "core/base/FaultList.h"
#include "core/formats/sheet/Header.h"
#include "core/formats/sheet/Notation.h"
#include "core/rows/RowStream.h"

namespace arcferry {

/// All that is known of a table in a file once its header is found.
struct SheetLayout {
    std::string file;
    std::string sheet;     ///< Empty for a text file.
    std::string separator; ///< Empty for a workbook.
    Header header;
    Notation notation;

    /// For Fault::column: "amount (Sheet1!C7)", or the name alone in a text file.
    std::string label(std::size_t column, std::int64_t row) const;
    /// False for the header and what stands above it, for an empty row, and for the header's repeats.
    bool isData(const Line& line) const;
};

/// Per column of the header, what it is loaded as. One that is not loaded is NULL throughout, and has no faults.
using ColumnKinds = std::vector<std::optional<ColumnType::Kind>>;

/// The rows below a header, with its width. A row with a fault is left out.
class SheetRows : public RowSource {
public:
    SheetRows(std::unique_ptr<LineReader> lines, const SheetLayout& layout, ColumnKinds kinds, FaultList& faults);

    std::optional<Batch> next() override;

    /// So far, with those that were left out.
    std::int64_t rowsRead() const { return m_rowsRead; }
    std::int64_t rowsRejected() const { return m_rowsRejected; }
    /// Of SheetFile::size().
    std::uint64_t bytesRead() const { return m_lines->bytesRead(); }

private:
    std::optional<Batch> nextBatch();
    bool hasShape(const Line& line);
    bool addCells(const Line& line, Batch& batch);
    void report(Fault fault, const Line& line);
    void finish();

    std::unique_ptr<LineReader> m_lines;
    const SheetLayout& m_layout;
    ColumnKinds m_kinds;
    FaultList& m_faults;
    std::size_t m_batchBytes = 0;
    bool m_finished = false;
    std::int64_t m_rowsRead = 0;
    std::int64_t m_rowsRejected = 0;
};

/// Runs `work`, and gives the file's name to a fault that has none.
template<typename Work> decltype(auto) inFile(const std::string& file, const Work& work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        Fault fault = failure.fault();
        fault.file = fault.file.empty() ? file : fault.file;
        throw Failure(fault);
    }
}

} // namespace arcferry
