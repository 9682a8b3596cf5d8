#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arcferry {

enum class DecimalMark { Point, Comma };

/// What settles the reading of a spreadsheet where the file alone does not.
struct SheetOptions {
    std::optional<std::string> sheet;       ///< --sheet
    std::string encoding = "UTF-8";         ///< --encoding. A byte order mark overrides it.
    std::optional<std::string> separator;   ///< --separator. "tab" and "\t" stand for a tab.
    std::optional<std::int64_t> headerRow;  ///< --header-row, from 1; 0 if there is no header.
    std::optional<DecimalMark> decimalMark; ///< --decimal-point, --decimal-comma
    std::optional<std::string> dateFormat;  ///< --date-format, as DateMask spells it.
    /// The columns of the table, if it exists: they tell the header from what stands above it.
    std::vector<std::string> expectedNames;
    std::size_t maxLineBytes = std::size_t{1} << 20U; ///< In a text file.
};

} // namespace arcferry
