#pragma once

#include "core/base/File.h"

#include <optional>
#include <vector>

namespace arcferry {

/// Tells before a byte is written whether a packet fits on the disks that it goes to, as they are now.
class SpaceCheck {
public:
    SpaceCheck(const Path& midfiles, const Path& store, const std::optional<Path>& database);

    /// Throws NoSpace, naming the disk and the shortfall.
    void operator()(std::uint64_t textBytes, std::uint64_t scanBytes) const;

private:
    struct Disk {
        Path folder;
        std::uint64_t device = 0;
        std::uint64_t free = 0;
        std::uint64_t perTextByte = 0;
        std::uint64_t perScanByte = 0;
    };

    Disk& diskOf(const Path& folder);

    std::vector<Disk> m_disks;
};

} // namespace arcferry
