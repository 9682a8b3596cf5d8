#pragma once

#include "core/packet/Archive.h"

namespace arcferry {

/// RAR 4 and 5, solid and multi-volume too.
std::unique_ptr<Archive> openRar(const std::vector<Path>& volumes, const ArchiveOptions& options);

} // namespace arcferry
