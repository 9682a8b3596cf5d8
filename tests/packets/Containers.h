#pragma once

#include "tests/packets/ArchiveWriters.h"
#include "tests/support/TestPacket.h"

#include <QString>

namespace arcferry::test {

/// One file of a packet: the archive, or one of its volumes.
struct Upload {
    std::string name;
    std::string bytes;
};

using Uploads = std::vector<Upload>;

/// Gives a data-driven test one row for each kind of container, in the column "container".
void addContainerRows();
/// The kinds that this folder's own writers make, and that can therefore hold any member.
void addRawContainerRows();

RawMembers membersOf(const TestPacket& packet);
Uploads pack(const QString& container, const RawMembers& members, const std::string& stem = "SY0120140609");
/// Writes the files and gives their paths.
std::vector<Path> deliver(const Uploads& uploads, const Path& folder);
/// Runs a shell command in a folder that holds the members, and gives the file ../out that it must write.
std::string packWithTool(const QString& command, const RawMembers& members);

} // namespace arcferry::test
