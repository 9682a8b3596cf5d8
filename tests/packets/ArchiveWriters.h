#pragma once

#include "core/packet/Archive.h"

// Writers that store members as they are told, which lets a test make archives that no ordinary tool would.
namespace arcferry::test {

struct RawMember {
    std::string name; ///< The bytes that go into the header.
    std::string bytes;
    Member::Kind kind = Member::Kind::File;
};

using RawMembers = std::vector<RawMember>;

struct RarStyle {
    int version = 5;
    bool solid = false;
    bool oldVolumeNames = false;
    std::size_t volumeBytes = SIZE_MAX; ///< Of members' data.
    bool encrypted = false;             ///< Only says so; for version 4.
};

/// As Windows tools write it: no Unix modes unless for a link, and names without the UTF-8 flag.
std::string storedZip(const RawMembers& members);
std::string plainTar(const RawMembers& members);
/// One string a volume.
std::vector<std::string> storedRar(const RawMembers& members, const RarStyle& style);

} // namespace arcferry::test
