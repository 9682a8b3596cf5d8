#pragma once

#include <filesystem>
#include <functional>

namespace arcferry::test {

/// What a power cut takes of all that was not synced.
enum class Loss { Everything, Contents, Names };

/// What the disk really holds of a folder tree: each file's content and each folder's entries as of their last sync.
/// It promises no more than POSIX does, so syncing a file does not save its name, nor one end of a rename the other.
/// The image is itself a folder, on the tree's file system, and so outlives the processes that add to it.
class DiskImage {
public:
    using Path = std::filesystem::path;

    DiskImage(Path root, Path folder) : m_root(std::move(root)), m_folder(std::move(folder)) {}

    /// Starts afresh, with the whole tree durable.
    void reset() const;
    void sync(const Path& path) const;
    void syncAll(const std::function<bool(const Path&)>& isIncluded) const;
    /// Removes an empty folder, but keeps its inode number from being given to another. Says where it is now.
    Path retire(const Path& folder) const;
    /// Turns the tree into what the next boot would find, and ends the image. Files keep their inodes, and unchanged
    /// ones their times.
    void cutPower(Loss loss) const;

private:
    Path durable(const std::string& inode) const { return m_folder / (inode + ".durable"); }
    Path original(const std::string& inode) const { return m_folder / (inode + ".original"); }
    void rebuild(const std::string& inode, const Path& folder) const;

    Path m_root;
    Path m_folder;
};

} // namespace arcferry::test
