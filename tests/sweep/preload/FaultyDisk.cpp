#include "tests/sweep/preload/FaultyDisk.h"

#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <fstream>

namespace arcferry::test {

namespace fs = std::filesystem;

namespace {

/// The library's own file operations come back to it, and must pass.
thread_local bool isInside = false;

struct Inside {
    Inside() { isInside = true; }
    ~Inside() { isInside = false; }
};

fs::path resolved(int descriptor, const char* path)
{
    if (path != nullptr && path[0] == '/') {
        return path;
    }
    std::error_code closed;
    const fs::path start = fs::read_symlink(
        descriptor == AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/" + std::to_string(descriptor), closed);
    return path != nullptr ? start / path : start;
}

} // namespace

FaultyDisk& FaultyDisk::instance()
{
    // Never destroyed, since files are closed until the very end.
    static auto* const disk = new FaultyDisk;
    return *disk;
}

FaultyDisk::FaultyDisk() : m_plan(FaultPlan::fromText(std::getenv(FaultPlan::Variable)))
{
    if (!m_plan.image.empty()) {
        m_image.emplace(m_plan.root, m_plan.image);
    }
}

long FaultyDisk::perform(Operations kind, const char* name, int descriptor, const char* path, const Call& call,
                         const std::function<long(const Path&)>& watched)
{
    if (isInside) {
        return call();
    }
    const Inside inside;
    Path file = resolved(descriptor, path);
    // Held through the call, so that a signal finds no other thread in the middle of one.
    std::unique_lock lock(m_mutex);
    if (const auto retired = m_retired.find(file); retired != m_retired.end()) {
        file = retired->second;
    }
    if (!(file.string() + "/").starts_with(m_plan.root + "/")) {
        lock.unlock();
        return call();
    }
    if (const int error = count(kind, name + (" " + file.lexically_relative(m_plan.root).string())); error != 0) {
        // A descriptor is gone even if closing it fails.
        if (kind == Closes) {
            call();
        }
        errno = error;
        return -1;
    }
    return watched ? watched(file) : call();
}

int FaultyDisk::countExchange(const std::string& description)
{
    const Inside inside;
    const std::lock_guard lock(m_mutex);
    return count(Exchanges, description);
}

int FaultyDisk::count(Operations kind, const std::string& description)
{
    m_counting = m_counting || description.starts_with(m_plan.from);
    if (m_counting && (kind & m_plan.counted) != 0 && ++m_count == m_plan.at && m_plan.effect != Effect::None) {
        std::ofstream(m_plan.report) << description;
        switch (m_plan.effect) {
        case Effect::Fail:
            return EIO;
        case Effect::Kill:
            return std::raise(SIGKILL);
        case Effect::Interrupt:
            return std::raise(SIGINT);
        case Effect::Pause:
            return std::raise(SIGSTOP);
        default:
            break;
        }
    }
    const bool isFull = m_plan.effect == Effect::FillDisk && m_count >= m_plan.at;
    return isFull && (kind & (Creates | Writes)) != 0 ? ENOSPC : 0;
}

std::string FaultyDisk::mountOf(const Path& path) const
{
    const std::string top = *path.lexically_relative(m_plan.root).begin();
    return std::ranges::count(m_plan.mounts, top) > 0 ? top : "";
}

} // namespace arcferry::test
