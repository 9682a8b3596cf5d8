#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arcferry::test {

/// The kinds of operation, as bits.
enum Operations : unsigned {
    Creates = 1U,  ///< Opening a file that may be new, and making a folder.
    Removals = 2U, ///< Of a name; renaming too.
    Writes = 4U,   ///< Changes of size and time too.
    Syncs = 8U,
    Closes = 16U,    ///< Of files that were open for writing.
    Reads = 32U,     ///< Opening and looking up too.
    Exchanges = 64U, ///< With a server: "send COMMIT", then "await COMMIT". An error there cuts the connection.
    NameChanges = Creates | Removals,
    Changes = NameChanges | Writes,
};

enum class Effect {
    None,
    Fail,      ///< This one operation gives EIO.
    FillDisk,  ///< From here on, all that needs room gives ENOSPC.
    Kill,      ///< SIGKILL
    Interrupt, ///< SIGINT
    Pause,     ///< SIGSTOP
};

/// What the preloaded library does to the program, just before one of its file operations.
struct FaultPlan {
    Effect effect = Effect::None;
    int at = 1; ///< Among the counted operations, from 1.
    unsigned counted = Changes | Syncs | Closes;
    std::string from;            ///< Counting begins at the first operation whose description starts so.
    std::uint64_t freeBytes = 0; ///< What the disk claims to have left. 0: the truth.

    std::string root;                ///< Only operations below this folder count.
    std::vector<std::string> mounts; ///< Folders in the root that act as file systems of their own.
    std::string image;               ///< The folder of the DiskImage, if one is kept.
    std::string report;              ///< Gets the description of the operation that was hit: "unlink inbox/a.zip".

    static constexpr const char* Variable = "FAULT_PLAN";
    std::string toText() const;
    static FaultPlan fromText(const std::string& text);
};

/// The start of the SQL in a message to PostgreSQL or MariaDB.
std::string statementIn(std::string_view message);

} // namespace arcferry::test
