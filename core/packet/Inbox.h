#pragma once

#include "core/base/FileSystem.h"
#include "core/rows/Date.h"

namespace arcferry {

/// What a name of the form <sender><yyyymmdd>[_n].zip says.
struct PacketName {
    std::string sender;
    std::optional<Date> date;
    std::int64_t suffix = 0;

    static PacketName of(std::string_view fileName);
    /// Sorts packets as they were sent. One without a date goes last.
    std::tuple<bool, std::optional<Date>, std::int64_t> order() const { return {!date, date, suffix}; }
};

/// A packet on disk, as it was when it was looked at.
struct PacketFile {
    struct Volume {
        Path path;
        FileStamp stamp;

        bool operator==(const Volume&) const = default;
    };

    std::vector<Volume> volumes; ///< One, unless it is a multi-volume RAR.
    bool lacksVolume = false;

    std::string fileName() const { return volumes.front().path.filename(); }
    PacketName name() const { return PacketName::of(fileName()); }
    std::vector<Path> paths() const;
    std::uint64_t size() const;
    /// True while the very same files are there.
    bool isUntouched() const;
    std::int64_t secondsSinceChange() const;
};

/// True for a packet, or one of its volumes.
bool isPacketName(const std::string& fileName);
/// The packets in a folder, oldest first. Other files, such as *.part and our answers, are no packets.
std::vector<PacketFile> packetsIn(const Path& folder);
/// The packets that the given files belong to, oldest first. Throws BadCall for a file that is missing or no packet.
std::vector<PacketFile> packetsAt(const std::vector<Path>& files);

} // namespace arcferry
