#pragma once

#include "core/formats/sheet/Workbook.h"

namespace arcferry {

/// Streams the rows of a sheet. A cell that is absent, empty or holds empty text is NULL.
std::unique_ptr<LineReader> readWorksheet(const Workbook& workbook, const Workbook::Sheet& sheet);

} // namespace arcferry
