#pragma once

#include "core/formats/archive/Streams.h"
#include "core/packet/Archive.h"

namespace arcferry {

/// What the headers of a RAR 4 or 5 archive say. We walk them ourselves, since libarchive and unar both take a file
/// that was cut between two members for a whole one, and libarchive does not verify stored members.
struct RarDirectory {
    std::vector<Member> members;
    std::vector<CheckedSource::Expected> checksums; ///< One per member.
    std::vector<std::uint64_t> volumeSizes;         ///< What libarchive is to see of each volume that belongs to it.
    bool solidVersion4 = false;
};

RarDirectory readRarDirectory(const std::vector<Path>& volumes, const ArchiveOptions& options);

} // namespace arcferry
