#include "core/base/Rights.h"

#include "core/base/FileSystem.h"

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace arcferry {

Ownership ownershipOf(const Path& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        throwFileError(path);
    }
    return {status.st_uid, status.st_gid, status.st_mode & ALLPERMS};
}

void restoreOwnership(const Path& path, const Ownership& ownership)
{
    if (::chown(path.c_str(), ownership.user, ownership.group) != 0) {
        [[maybe_unused]] const int refused = ::chown(path.c_str(), ::geteuid(), ownership.group);
    }
    if (::chmod(path.c_str(), ownership.mode) != 0) {
        throwFileError(path);
    }
}

bool mayRead(const Path& path)
{
    return ::faccessat(AT_FDCWD, path.c_str(), R_OK, AT_EACCESS) == 0;
}

bool mayWrite(const Path& path)
{
    const auto isWritable = [](const Path& existing) {
        return ::faccessat(AT_FDCWD, existing.c_str(), W_OK, AT_EACCESS) == 0;
    };
    const Path parent = fullPath(path).parent_path();
    return isPresent(parent) ? isWritable(parent) && (!isPresent(path) || isWritable(path)) : mayWrite(parent);
}

std::string userName()
{
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? found->pw_name : std::to_string(::geteuid());
}

} // namespace arcferry
