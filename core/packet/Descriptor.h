#pragma once

#include "core/packet/Contents.h"

#include <map>

// The two members that only our own sender writes.
namespace arcferry {

/// What packet.toml says.
struct Descriptor {
    std::optional<std::string> encoding;
    std::map<std::string, std::int64_t> rowCounts; ///< By the file's name in lower case.
};

/// Empty if the packet has none. `folder` holds the unpacked text files.
Descriptor readDescriptor(const Contents& contents, const Path& folder);

/// If the packet has a manifest, it must list exactly the other members, with their digests.
void checkManifest(const Contents& contents, const Path& folder, FaultList& faults);

} // namespace arcferry
