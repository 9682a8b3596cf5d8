#include "tests/sweep/DiskImage.h"

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace arcferry::test {

namespace fs = std::filesystem;

namespace {

std::string inodeOf(const fs::path& path)
{
    struct stat status{};
    // A name below /proc stands for an open file; any other link is a file of its own.
    if ((path.parent_path() == "/proc/self/fd" ? ::stat : ::lstat)(path.c_str(), &status) != 0) {
        throw std::system_error(errno, std::generic_category(), path);
    }
    return std::to_string(status.st_ino);
}

bool isFolder(const fs::directory_entry& entry)
{
    return entry.is_directory() && !entry.is_symlink();
}

/// Empty for what was never synced.
std::string contentOf(const fs::path& path)
{
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

void overwrite(const fs::path& path, const std::string& content)
{
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << content << std::flush;
}

} // namespace

void DiskImage::reset() const
{
    fs::remove_all(m_folder);
    fs::create_directory(m_folder);
    syncAll([](const Path&) { return true; });
}

void DiskImage::sync(const Path& path) const
{
    if (!fs::is_directory(path)) {
        overwrite(durable(inodeOf(path)), contentOf(path));
        return;
    }
    std::ostringstream entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
        const std::string inode = inodeOf(entry);
        entries << isFolder(entry) << ' ' << inode << ' ' << entry.path().filename() << '\n';
        if (!isFolder(entry) && !fs::exists(fs::symlink_status(original(inode)))) {
            fs::create_hard_link(entry, original(inode));
        }
    }
    overwrite(durable(inodeOf(path)), entries.str());
}

void DiskImage::syncAll(const std::function<bool(const Path&)>& isIncluded) const
{
    if (isIncluded(m_root)) {
        sync(m_root);
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(m_root)) {
        if (!entry.is_symlink() && isIncluded(entry)) {
            sync(entry);
        }
    }
}

fs::path DiskImage::retire(const Path& folder) const
{
    Path place = original(inodeOf(folder));
    fs::rename(folder, place);
    return place;
}

void DiskImage::cutPower(Loss loss) const
{
    if (loss != Loss::Everything) {
        syncAll([loss](const Path& path) { return fs::is_directory(path) == (loss == Loss::Contents); });
    }
    const std::string inode = inodeOf(m_root);
    fs::remove_all(m_root);
    rebuild(inode, m_root);
    fs::remove_all(m_folder);
}

void DiskImage::rebuild(const std::string& inode, const Path& folder) const
{
    fs::create_directory(folder);
    std::ifstream entries(durable(inode));
    bool hasEntries = false;
    std::string child;
    for (Path name; entries >> hasEntries >> child >> name;) {
        if (hasEntries) {
            rebuild(child, folder / name);
            continue;
        }
        fs::create_hard_link(original(child), folder / name);
        if (const std::string content = contentOf(durable(child));
            !fs::is_symlink(folder / name) && content != contentOf(folder / name)) {
            overwrite(folder / name, content);
        }
    }
}

} // namespace arcferry::test
