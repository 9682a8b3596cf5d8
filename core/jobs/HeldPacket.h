#pragma once

#include "core/jobs/LoadContext.h"

namespace arcferry {

/// Writes the rows and scans of the held dossiers as a packet, to be mended and imported. Its text is UTF-8 with a
/// byte order mark, which every editor and every site reads the same way.
void writeHeldPacket(const Path& path, const LoadContext& pass, const Path& scanFolder);

} // namespace arcferry
