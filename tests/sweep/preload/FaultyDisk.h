#pragma once

#include "tests/sweep/DiskImage.h"
#include "tests/sweep/FaultPlan.h"

#include <map>
#include <mutex>
#include <optional>

namespace arcferry::test {

/// Carries out the FaultPlan in the program's environment.
class FaultyDisk {
public:
    using Path = std::filesystem::path;
    using Call = std::function<long()>;

    static FaultyDisk& instance();

    /// Counts the operation, and makes the call unless the plan forbids it. A relative path starts at `descriptor`,
    /// and no path means the descriptor's own file. `watched` stands in for `call` below the root.
    long perform(Operations kind, const char* name, int descriptor, const char* path, const Call& call,
                 const std::function<long(const Path&)>& watched = {});
    /// The error that a message to a server, or its answer, is to give; or 0.
    int countExchange(const std::string& description);
    /// Removes an empty folder by way of the image. Descriptors that are still open go on counting as the folder's.
    void retire(const Path& folder) { m_retired[m_image->retire(folder)] = folder; }

    const FaultPlan& plan() const { return m_plan; }
    const std::optional<DiskImage>& image() const { return m_image; }
    bool onOneFileSystem(const Path& left, const Path& right) const { return mountOf(left) == mountOf(right); }

private:
    FaultyDisk();
    /// The error that the operation is to give, or 0.
    int count(Operations kind, const std::string& description);
    std::string mountOf(const Path& path) const;

    FaultPlan m_plan;
    std::optional<DiskImage> m_image;
    std::map<Path, Path> m_retired;
    std::mutex m_mutex;
    bool m_counting = false;
    int m_count = 0;
};

} // namespace arcferry::test
