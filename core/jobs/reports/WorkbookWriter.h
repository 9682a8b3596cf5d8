#pragma once

#include "core/base/FileSystem.h"
#include "core/rows/Batch.h"

namespace arcferry {

/// Writes tables as an .xlsx file, in which each cell says that it is text. A spreadsheet then neither shortens an
/// identifier nor runs a formula, which no way of writing CSV can promise.
class WorkbookWriter {
public:
    explicit WorkbookWriter(Path path) : m_path(std::move(path)) {}

    /// In the columns marked in `numbers`, a number that a spreadsheet shows whole is written as one.
    void beginSheet(const std::string& name, std::vector<std::string> headings, std::vector<bool> numbers = {});
    /// A table that is too long for a sheet goes on in the next.
    void addRow(Row row);
    void finish();

private:
    void endSheet();
    void appendCell(const Cell& cell, std::size_t column);

    Path m_path;
    ScratchFolder m_scratch;
    std::vector<std::string> m_names;
    std::string m_name;
    std::vector<std::string> m_headings;
    std::vector<bool> m_numbers;
    std::optional<File> m_sheet;
    std::string m_xml;
    std::size_t m_rows = 0;
};

} // namespace arcferry
