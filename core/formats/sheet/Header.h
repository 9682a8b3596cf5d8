#pragma once

#include "core/formats/sheet/Lines.h"
#include "core/formats/sheet/SheetOptions.h"

namespace arcferry {

struct Header {
    std::int64_t row = 0; ///< 0 if there is none.
    /// Never empty, and no two alike in any letter case.
    std::vector<std::string> names;
    std::vector<std::size_t> positions; ///< Of each name's column in a line.
    std::vector<std::string> cells;     ///< As the file has them, by which a repeat is known.
    std::size_t maxFields = 0;          ///< That a line of a text file may have, with empty ones at its end.
};

/// Looks at the first lines. Throws EmptySheet, and UnclearHeader where two rows could be meant, or none.
Header findHeader(LineReader& lines, const SheetOptions& options);

} // namespace arcferry
