#pragma once

#include "core/base/Fault.h"
#include "core/base/Text.h"
#include "core/rows/Batch.h"

namespace arcferry {

/// Rows of one cell above the header.
inline constexpr std::ptrdiff_t MaxTitles = 10;

enum class CellKind : std::uint8_t {
    Text,  ///< As somebody wrote it, in whatever notation.
    Value, ///< A number or date that the workbook stores as such, in our spelling.
    // These cannot be loaded. Their text is for the fault.
    Error,
    NoResult,
    LongNumber,
    BadDate
};

/// A row of a sheet or a record of a text file, before any header gives it a meaning.
struct Line {
    std::int64_t number = 0;
    Row cells;
    std::span<const CellKind> kinds; ///< Per cell; empty in a text file, where all are text.
    std::string_view text;           ///< The record of a text file.
    std::optional<Fault> problem;    ///< Why the cells cannot be trusted.

    CellKind kind(std::size_t position) const { return position < kinds.size() ? kinds[position] : CellKind::Text; }
};

class LineReader {
public:
    virtual ~LineReader() = default;
    /// Null at the end. Valid until the next call.
    virtual const Line* next() = 0;
    virtual std::uint64_t bytesRead() const = 0;
    /// Verifies what follows the last line. Gives the first ranges, such as "A2:A4", that merge rows below the header.
    virtual std::vector<std::string> finish(std::int64_t /*headerRow*/) { return {}; }
};

inline bool isFilled(const Cell& cell)
{
    return cell && !trimmed(*cell).empty();
}

/// "A" for 0, "AA" for 26.
inline std::string columnLetters(std::size_t position)
{
    const auto last = static_cast<char>('A' + position % 26);
    return (position < 26 ? "" : columnLetters(position / 26 - 1)) + last;
}

/// "Sheet1!C7"
inline std::string cellName(const std::string& sheet, std::size_t position, std::int64_t row)
{
    return sheet + "!" + columnLetters(position) + std::to_string(row);
}

} // namespace arcferry
