// Stands in for the C library's file calls: those that the product, SQLite and std::filesystem make.

#include "tests/sweep/preload/FaultyDisk.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cstdarg>

using namespace arcferry::test;
namespace fs = std::filesystem;

/// The C library's own function, bound to its arguments.
#define REAL(function, ...)                                                                                            \
    [&]() -> long {                                                                                                    \
        static const auto real = reinterpret_cast<decltype(&::function)>(::dlsym(RTLD_NEXT, #function));               \
        return real(__VA_ARGS__);                                                                                      \
    }

namespace {

FaultyDisk& disk()
{
    return FaultyDisk::instance();
}

int openFile(int folder, const char* path, int flags, va_list rest)
{
    const bool creates = (flags & O_CREAT) != 0;
    const mode_t mode = creates || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    return disk().perform(creates ? Creates : Reads, creates ? "create" : "open", folder, path,
                          REAL(openat64, folder, path, flags, mode));
}

int removeName(int folder, const char* path, int flags)
{
    const auto call = REAL(unlinkat, folder, path, flags);
    const bool isFolder = (flags & AT_REMOVEDIR) != 0;
    return disk().perform(Removals, isFolder ? "rmdir" : "unlink", folder, path, call, [&](const fs::path& file) {
        if (!isFolder || !disk().image() || !fs::is_directory(file) || !fs::is_empty(file)) {
            return call();
        }
        disk().retire(file);
        return 0L;
    });
}

int syncFile(int descriptor, const FaultyDisk::Call& call)
{
    return disk().perform(Syncs, "sync", descriptor, nullptr, call, [&](const fs::path&) {
        if (disk().image()) {
            disk().image()->sync("/proc/self/fd/" + std::to_string(descriptor));
        }
        return 0;
    });
}

} // namespace

extern "C" {

int open(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openFile(AT_FDCWD, path, flags, rest);
    va_end(rest);
    return descriptor;
}

int openat(int folder, const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openFile(folder, path, flags, rest);
    va_end(rest);
    return descriptor;
}

int close(int descriptor)
{
    const auto call = REAL(close, descriptor);
    const bool isWritten = (::fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
    return isWritten ? disk().perform(Closes, "close", descriptor, nullptr, call) : call();
}

ssize_t read(int descriptor, void* bytes, size_t count)
{
    return disk().perform(Reads, "read", descriptor, nullptr, REAL(read, descriptor, bytes, count));
}

ssize_t pread(int descriptor, void* bytes, size_t count, off_t offset)
{
    return disk().perform(Reads, "read", descriptor, nullptr, REAL(pread, descriptor, bytes, count, offset));
}

int stat(const char* path, struct stat* status) noexcept
{
    return disk().perform(Reads, "stat", AT_FDCWD, path, REAL(stat, path, status));
}

ssize_t write(int descriptor, const void* bytes, size_t count)
{
    return disk().perform(Writes, "write", descriptor, nullptr, REAL(write, descriptor, bytes, count));
}

ssize_t pwrite(int descriptor, const void* bytes, size_t count, off_t offset)
{
    return disk().perform(Writes, "write", descriptor, nullptr, REAL(pwrite, descriptor, bytes, count, offset));
}

int ftruncate(int descriptor, off_t size) noexcept
{
    return disk().perform(Writes, "truncate", descriptor, nullptr, REAL(ftruncate, descriptor, size));
}

int utimensat(int folder, const char* path, const timespec times[2], int flags) noexcept
{
    return disk().perform(Writes, "touch", folder, path, REAL(utimensat, folder, path, times, flags));
}

int fsync(int descriptor)
{
    return syncFile(descriptor, REAL(fsync, descriptor));
}

int fdatasync(int descriptor)
{
    return syncFile(descriptor, REAL(fdatasync, descriptor));
}

int syncfs(int descriptor) noexcept
{
    return disk().perform(Syncs, "syncfs", descriptor, nullptr, REAL(syncfs, descriptor), [](const fs::path& file) {
        if (disk().image()) {
            disk().image()->syncAll([&](const fs::path& other) { return disk().onOneFileSystem(file, other); });
        }
        return 0;
    });
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return disk().perform(Creates, "mkdir", AT_FDCWD, path, REAL(mkdir, path, mode));
}

int rename(const char* from, const char* to) noexcept
{
    const auto call = REAL(rename, from, to);
    return disk().perform(Removals, "rename", AT_FDCWD, from, call, [&](const fs::path& file) {
        if (disk().onOneFileSystem(file, fs::absolute(to))) {
            return call();
        }
        errno = EXDEV;
        return -1L;
    });
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    return disk().perform(Removals, "exchange", fromFolder, from,
                          REAL(renameat2, fromFolder, from, toFolder, to, flags));
}

int symlink(const char* target, const char* link) noexcept
{
    return disk().perform(Creates, "link", AT_FDCWD, link, REAL(symlink, target, link));
}

int unlinkat(int folder, const char* path, int flags) noexcept
{
    return removeName(folder, path, flags);
}

int unlink(const char* path) noexcept
{
    return removeName(AT_FDCWD, path, 0);
}

int rmdir(const char* path) noexcept
{
    return removeName(AT_FDCWD, path, AT_REMOVEDIR);
}

int remove(const char* path) noexcept
{
    struct stat status{};
    return removeName(AT_FDCWD, path, ::lstat(path, &status) == 0 && S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0);
}

int statvfs(const char* path, struct statvfs* status) noexcept
{
    const long result = disk().perform(Reads, "statvfs", AT_FDCWD, path, REAL(statvfs, path, status));
    if (result == 0 && disk().plan().freeBytes > 0) {
        status->f_bavail = disk().plan().freeBytes / status->f_frsize;
    }
    return result;
}

// SQLite calls these by their large-file names, which on a 64-bit system mean the same.
static_assert(sizeof(off_t) == sizeof(off64_t));
[[gnu::alias("open")]] int open64(const char*, int, ...);
[[gnu::alias("pread")]] ssize_t pread64(int, void*, size_t, off64_t);
[[gnu::alias("pwrite")]] ssize_t pwrite64(int, const void*, size_t, off64_t);
[[gnu::alias("ftruncate")]] int ftruncate64(int, off64_t) noexcept;

} // extern "C"
