#pragma once

#include "core/formats/archive/Members.h"

namespace arcferry {

/// Zip and Zip64, with stored and deflated members. Many threads can read it at once.
std::unique_ptr<Archive> openZip(const Path& path, const ArchiveOptions& options);

} // namespace arcferry
