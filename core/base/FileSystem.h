#pragma once

#include "core/base/File.h"

#include <optional>
#include <vector>

// What the product does to names in the file system. "Durably" means that it survives a power cut once it returns.
namespace arcferry {

/// Tells a file from a new upload under the same name.
struct FileStamp {
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such file. Any other error throws: "could not look" must never pass for "not there".
std::optional<FileStamp> stampOf(const Path& path);
bool isPresent(const Path& path);
/// For a file that the user has named. Throws BadCall.
void requireFile(const Path& path);
/// Zero if there is no such file.
std::uint64_t sizeOf(const Path& path);

/// A file's size, and a text that differs after any write to it, even one that puts the old time back.
struct ChangeMark {
    std::uint64_t size = 0;
    std::string text;
};

/// Nothing if there is no regular file.
std::optional<ChangeMark> changeMarkOf(const Path& path);
/// Nothing unless the name is a symbolic link.
std::optional<Path> linkTargetOf(const Path& path);
/// The files and links at any depth below a folder, by their paths from there. Links inside it are not followed.
std::vector<std::string> namesBelow(const Path& folder);
/// All that a folder holds, sorted.
std::vector<Path> pathsIn(const Path& folder);
/// The regular files in a folder, sorted.
std::vector<Path> filesIn(const Path& folder);
std::vector<Path> foldersIn(const Path& folder);

/// What `list` finds in a folder that need not exist.
template<typename List> auto ifPresent(List list, const Path& folder)
{
    return isPresent(folder) ? list(folder) : decltype(list(folder))();
}

/// Absolute, without "." or "..", and without a slash at the end.
Path fullPath(const Path& path);
/// Whatever links lead to them. False if one is missing.
bool isSameFile(const Path& left, const Path& right);

struct DiskSpace {
    std::uint64_t device = 0;
    std::uint64_t free = 0;
    std::uint64_t size = 0;
};

DiskSpace diskSpaceAt(const Path& folder);
/// Throws NoSpace, naming the disk and the shortfall.
void requireFreeSpace(const Path& folder, std::uint64_t free, std::uint64_t needed);

/// A private folder that goes, with all in it, with the object.
class ScratchFolder {
public:
    /// By default in the system's folder for temporary files.
    explicit ScratchFolder(const Path& parent = {});
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return m_path; }

private:
    Path m_path;
};

std::string readFile(const Path& path);
/// Into a new file. It syncs nothing.
void writeNewFile(const Path& path, ByteSource& bytes);

/// Makes the folder unless it is there. Its parent must exist.
void makeFolder(const Path& folder);
void makeFoldersDurably(const Path& folder);
void syncFolder(const Path& folder);
/// Has the disk begin on what was written to an open file, without waiting for it. A later sync reports any error.
void startWriteBack(int descriptor);
/// Readers see the old content or the new, never a mixture.
void replaceFileDurably(const Path& path, std::string_view content);
/// Copies a file, or a folder with all in it. The new name appears only when the copy is whole.
void copyDurably(const Path& from, const Path& to);
/// Moves a file or folder, across file systems too, and never onto something that exists. A new file that takes the
/// old name while a copy is being made stays there.
void moveDurably(const Path& from, const Path& to);
/// Onto whatever file has that name.
void renameDurably(const Path& from, const Path& to);
void copyTime(const Path& from, const Path& to);
void makeLink(const Path& target, const Path& link);
/// In one step, each name comes to mean what the other did.
void exchangeDurably(const Path& left, const Path& right);
/// Removes a file, or a folder with all in it, if it is there.
void removeTree(const Path& path);
void removeTreeDurably(const Path& path);
void removeFolderIfEmpty(const Path& folder);

/// Like replaceFileDurably, for a file that means nothing after a crash.
void replaceFile(const Path& path, std::string_view content);

} // namespace arcferry
