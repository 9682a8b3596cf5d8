#pragma once

#include "core/formats/sheet/Workbook.h"

namespace arcferry {

/// Reads an .xls file by having ssconvert, or else LibreOffice, turn it into .xlsx.
std::unique_ptr<Workbook> convertOldWorkbook(const Path& path, const RunControl& control);

} // namespace arcferry
