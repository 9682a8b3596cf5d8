#pragma once

#include "core/base/File.h"
#include "core/formats/DelimitedText.h"
#include "core/formats/sheet/Lines.h"
#include "core/formats/sheet/SheetOptions.h"

namespace arcferry {

/// Takes the separator from the options, from Excel's "sep=" line, or from the first lines. Throws UnclearSeparator.
Dialect dialectOf(const Path& path, const SheetOptions& options);

std::unique_ptr<LineReader> readTextLines(const Path& path, const Dialect& dialect);

} // namespace arcferry
