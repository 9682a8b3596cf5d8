#pragma once

#include "core/formats/sheet/Lines.h"

namespace arcferry {

/// What a number format says about the meaning of a cell's number. How it rounds or decorates it does not count.
struct CellFormat {
    enum class Shows { Number, Date, DateAndTime, Time, Duration };

    Shows shows = Shows::Number;
    std::size_t leastDigits = 0; ///< Six for 000000, which is how a code keeps its leading zeros.

    static CellFormat builtIn(std::size_t id);
    static CellFormat fromCode(std::string_view code);

    /// Appends the stored number as it was typed, or as the date or time that it stands for. Nothing if it is no
    /// number.
    std::optional<CellKind> append(std::string_view stored, bool from1904, std::string& text) const;
};

} // namespace arcferry
