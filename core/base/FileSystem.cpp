#include "core/base/FileSystem.h"

#include "core/base/Fault.h"
#include "core/base/Text.h"

#include <QObject>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace arcferry {

namespace fs = std::filesystem;

namespace {

void check(const std::error_code& error, const Path& path)
{
    if (error) {
        throwFileError(path, error.value());
    }
}

bool meansNothingThere(const std::error_code& error)
{
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

std::optional<struct stat> statusOf(const Path& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        if (errno == ENOENT || errno == ENOTDIR) {
            return std::nullopt;
        }
        throwFileError(path);
    }
    return status;
}

std::vector<fs::directory_entry> entriesOf(const Path& folder)
{
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        entries.push_back(*next);
    }
    check(error, folder);
    return entries;
}

std::vector<Path> pathsOfKind(const Path& folder, bool (fs::directory_entry::*isWanted)(std::error_code&) const)
{
    std::vector<Path> paths;
    for (const fs::directory_entry& entry : entriesOf(folder)) {
        if (std::error_code error; (entry.*isWanted)(error)) {
            paths.push_back(entry.path());
        } else if (error && !meansNothingThere(error) && error != std::errc::too_many_symbolic_link_levels) {
            // An entry that has vanished, or a link that leads nowhere, is rightly left out. This one may be there.
            check(error, entry.path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

/// The ending keeps half-written files from being taken for packets.
Path temporaryBeside(const Path& path)
{
    Path temporary = path.parent_path() / ("." + path.filename().string() + ".tmp");
    removeTree(temporary);
    return temporary;
}

void copyTree(const Path& from, const Path& to, BulkBuffer& buffer)
{
    if (fs::is_directory(from)) {
        makeFolder(to);
        for (const fs::directory_entry& entry : entriesOf(from)) {
            copyTree(entry.path(), to / entry.path().filename(), buffer);
        }
        return;
    }
    File source = File::open(from);
    BulkWriter copy(to);
    while (const std::size_t count = source.fill(buffer.bytes()).size()) {
        copy.write(buffer, count);
    }
    copy.close();
    copyTime(from, to);
}

} // namespace

std::optional<FileStamp> stampOf(const Path& path)
{
    const std::optional<struct stat> status = statusOf(path);
    if (!status) {
        return std::nullopt;
    }
    return FileStamp{status->st_ino, static_cast<std::uint64_t>(status->st_size),
                     status->st_mtim.tv_sec * 1'000'000'000 + status->st_mtim.tv_nsec};
}

bool isPresent(const Path& path)
{
    return stampOf(path).has_value();
}

void requireFile(const Path& path)
{
    if (!isPresent(path)) {
        refuseCall(worded(QObject::tr("There is no file %1."), path.string()));
    }
}

std::uint64_t sizeOf(const Path& path)
{
    return stampOf(path).value_or(FileStamp()).size;
}

std::optional<ChangeMark> changeMarkOf(const Path& path)
{
    const std::optional<struct stat> status = statusOf(path);
    if (!status || !S_ISREG(status->st_mode)) {
        return std::nullopt;
    }
    ChangeMark mark{static_cast<std::uint64_t>(status->st_size)};
    for (const std::int64_t number : {status->st_size, status->st_mtim.tv_sec, status->st_mtim.tv_nsec,
                                      status->st_ctim.tv_sec, status->st_ctim.tv_nsec}) {
        mark.text += std::to_string(number) + " ";
    }
    return mark;
}

std::optional<Path> linkTargetOf(const Path& path)
{
    std::error_code error;
    const Path target = fs::read_symlink(path, error);
    if (error == std::errc::invalid_argument || meansNothingThere(error)) {
        return std::nullopt;
    }
    check(error, path);
    return target;
}

std::vector<std::string> namesBelow(const Path& folder)
{
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : entriesOf(folder)) {
        const std::string name = entry.path().filename();
        if (entry.is_symlink() || !entry.is_directory()) {
            names.push_back(name);
            continue;
        }
        for (const std::string& inner : namesBelow(entry.path())) {
            names.emplace_back(name).append("/").append(inner);
        }
    }
    return names;
}

std::vector<Path> pathsIn(const Path& folder)
{
    const std::vector<fs::directory_entry> entries = entriesOf(folder);
    std::vector<Path> paths(entries.begin(), entries.end());
    std::ranges::sort(paths);
    return paths;
}

std::vector<Path> filesIn(const Path& folder)
{
    return pathsOfKind(folder, &fs::directory_entry::is_regular_file);
}

std::vector<Path> foldersIn(const Path& folder)
{
    return pathsOfKind(folder, &fs::directory_entry::is_directory);
}

Path fullPath(const Path& path)
{
    const Path full = fs::absolute(path.empty() ? "." : path).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

bool isSameFile(const Path& left, const Path& right)
{
    const std::optional<struct stat> one = statusOf(left);
    const std::optional<struct stat> other = statusOf(right);
    return one && other && one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

DiskSpace diskSpaceAt(const Path& folder)
{
    struct stat status{};
    struct statvfs disk{};
    if (::stat(folder.c_str(), &status) != 0 || ::statvfs(folder.c_str(), &disk) != 0) {
        throwFileError(folder);
    }
    return {status.st_dev, disk.f_bavail * disk.f_frsize, disk.f_blocks * disk.f_frsize};
}

void requireFreeSpace(const Path& folder, std::uint64_t free, std::uint64_t needed)
{
    if (needed > free) {
        throw Failure({.code = FaultCode::NoSpace,
                       .file = folder,
                       .value = sizeText(needed - free),
                       .details = {sizeText(needed), sizeText(free)}});
    }
}

ScratchFolder::ScratchFolder(const Path& parent)
{
    std::string name = (parent.empty() ? fs::temp_directory_path() : parent) / ".arcferry-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throwFileError(Path(name).parent_path());
    }
    m_path = name;
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

std::string readFile(const Path& path)
{
    const File file = File::open(path);
    return file.readAt(0, file.size());
}

void writeNewFile(const Path& path, ByteSource& bytes)
{
    File file = File::create(path);
    std::string buffer(std::size_t{64} << 10U, '\0');
    bytes.forEachChunk(buffer, [&](std::string_view chunk) { file.write(chunk); });
    file.close();
}

void makeFolder(const Path& folder)
{
    if (::mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) {
        throwFileError(folder);
    }
}

void makeFoldersDurably(const Path& folder)
{
    const Path parent = folder.is_absolute() ? folder.parent_path() : fullPath(folder).parent_path();
    if (!isPresent(parent)) {
        makeFoldersDurably(parent);
    }
    // Synced even if it is there already: the process that made it may have died before its own sync.
    makeFolder(folder);
    syncFolder(parent);
}

void startWriteBack(int descriptor)
{
    ::sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void syncFolder(const Path& folder)
{
    File::open(folder).sync();
}

void replaceFileDurably(const Path& path, std::string_view content)
{
    const Path temporary = temporaryBeside(path);
    File file = File::create(temporary);
    file.write(content);
    file.sync();
    file.close();
    renameDurably(temporary, path);
}

void copyDurably(const Path& from, const Path& to)
{
    const Path temporary = temporaryBeside(to);
    BulkBuffer buffer;
    copyTree(from, temporary, buffer);
    File::open(temporary).syncFileSystem();
    renameDurably(temporary, to);
}

void moveDurably(const Path& from, const Path& to)
{
    // Not RENAME_NOREPLACE, which network shares lack. Every destination is private to one run, so nobody races us.
    if (isPresent(to)) {
        throwFileError(to, EEXIST);
    }
    if (::rename(from.c_str(), to.c_str()) == 0) {
        syncFolder(to.parent_path());
    } else if (errno == EXDEV) {
        const std::optional<FileStamp> copied = stampOf(from);
        copyDurably(from, to);
        if (stampOf(from) == copied) {
            removeTree(from);
        }
    } else {
        throwFileError(from);
    }
    syncFolder(from.parent_path());
}

void renameDurably(const Path& from, const Path& to)
{
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throwFileError(to);
    }
    syncFolder(to.parent_path());
}

void makeLink(const Path& target, const Path& link)
{
    if (::symlink(target.c_str(), link.c_str()) != 0) {
        throwFileError(link);
    }
}

void exchangeDurably(const Path& left, const Path& right)
{
    if (::renameat2(AT_FDCWD, left.c_str(), AT_FDCWD, right.c_str(), RENAME_EXCHANGE) != 0) {
        throwFileError(right);
    }
    syncFolder(right.parent_path());
    syncFolder(left.parent_path());
}

void removeTree(const Path& path)
{
    std::error_code error;
    fs::remove_all(path, error);
    check(error, path);
}

void removeTreeDurably(const Path& path)
{
    removeTree(path);
    if (isPresent(path.parent_path())) {
        syncFolder(path.parent_path());
    }
}

void removeFolderIfEmpty(const Path& folder)
{
    if (::rmdir(folder.c_str()) != 0 && errno != ENOTEMPTY && errno != EEXIST && errno != ENOENT && errno != ENOTDIR) {
        throwFileError(folder);
    }
}

void replaceFile(const Path& path, std::string_view content)
{
    const Path temporary = temporaryBeside(path);
    File file = File::create(temporary);
    file.write(content);
    file.close();
    if (::rename(temporary.c_str(), path.c_str()) != 0) {
        throwFileError(path);
    }
}

void copyTime(const Path& from, const Path& to)
{
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(from, error);
    check(error, from);
    fs::last_write_time(to, time, error);
    check(error, to);
}

} // namespace arcferry
