#pragma once

#include "core/rows/ColumnType.h"

namespace arcferry {

/// Follows the highest value of a column that grows with each change: a time stamp or a serial number.
class Watermark {
public:
    /// `known` is an earlier text(), or empty.
    explicit Watermark(std::string known);

    void see(const Cell& stamp);
    /// Empty if there is none, or if the column holds values whose order the engine would not agree on.
    std::string text() const { return m_unusable ? "" : m_highest; }

    /// From where to read so as to catch a transaction that took its stamp before the mark but committed after it.
    /// `overlap` is in minutes or in numbers; without one it is 90 minutes, or 1,000 numbers.
    static std::string since(const std::string& mark, std::optional<std::int64_t> overlap, bool byWholeDays);

private:
    std::string m_highest;
    std::string m_horizon;
    bool m_unusable = false;
};

} // namespace arcferry
