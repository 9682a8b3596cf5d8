#include "core/site/SpaceCheck.h"

#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"

namespace arcferry {

SpaceCheck::SpaceCheck(const Path& midfiles, const Path& store, const std::optional<Path>& database)
{
    // The run's record is at most as large as the text; the rows and their indexes take about twice as much.
    diskOf(store).perScanByte += 1;
    diskOf(store).perTextByte += 1;
    diskOf(midfiles).perTextByte += 1;
    if (database) {
        diskOf(*database).perTextByte += 2;
    }
}

SpaceCheck::Disk& SpaceCheck::diskOf(const Path& folder)
{
    const DiskSpace space = diskSpaceAt(folder);
    const auto known = std::ranges::find(m_disks, space.device, &Disk::device);
    return known != m_disks.end() ? *known : m_disks.emplace_back(Disk{folder, space.device, space.free});
}

void SpaceCheck::operator()(std::uint64_t textBytes, std::uint64_t scanBytes) const
{
    for (const Disk& disk : m_disks) {
        requireFreeSpace(disk.folder, disk.free, disk.perTextByte * textBytes + disk.perScanByte * scanBytes);
    }
}

} // namespace arcferry
