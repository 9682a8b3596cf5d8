#pragma once

#include "core/formats/archive/Members.h"

namespace arcferry {

/// The content decides the kind, not the name. `volumes` is one file, or all of a multi-volume RAR in their order.
std::unique_ptr<Archive> openArchive(const std::vector<Path>& volumes, const ArchiveOptions& options);

} // namespace arcferry
