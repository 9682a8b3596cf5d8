#include "core/store/PictureStore.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "core/store/ColdStore.h"

namespace arcferry {

namespace {

constexpr int StoreFormat = 1;
constexpr std::string_view MarkerName = ".arcferry-store";

} // namespace

void PictureStore::create() const
{
    makeFoldersDurably(m_root / ".staging");
    makeFoldersDurably(m_root / ".runs");
    if (!isPresent(m_root / MarkerName)) {
        replaceFileDurably(m_root / MarkerName, "format = " + std::to_string(StoreFormat) + "\n");
    }
}

void PictureStore::checkMarker() const
{
    const Path marker = m_root / MarkerName;
    if (!isPresent(marker)) {
        throw Failure({.code = FaultCode::StoreMissing, .file = m_root});
    }
    TomlTable::parse(readFile(marker), marker, FaultCode::BadSettings).requireFormat(StoreFormat);
}

bool PictureStore::isOwnName(const std::string& name)
{
    return name == MarkerName || name == ".staging" || name == ".runs" || name.starts_with(".tiering") ||
           name == "lost+found";
}

std::string PictureStore::belowRoot(std::string_view storedPath)
{
    constexpr std::size_t Depth = 4;
    std::string turned(storedPath);
    std::ranges::replace(turned, '\\', '/');
    const std::vector<std::string_view> parts = split(turned, '/');
    Path file;
    for (const std::string_view part : std::span(parts).last(std::min(Depth, parts.size()))) {
        file /= part == ".." ? "" : part;
    }
    return file;
}

File PictureStore::beginRun(const std::string& runId) const
{
    for (const Path& folder : {stagingFolder(runId), recordFolder(runId)}) {
        makeFolder(folder.parent_path());
        makeFolder(folder);
    }
    // Opened now, because a sync reports only the write errors that happened since its descriptor was opened.
    return File::open(stagingFolder(runId));
}

void PictureStore::publish(File& begun, const std::string& runId, const std::string& folder) const
{
    const Path staging = stagingFolder(runId);
    // Asked by listing, which throws if the folder has gone: scans that have vanished must not pass for none.
    const bool hasScans = !foldersIn(staging).empty() || !filesIn(staging).empty();
    if (hasScans) {
        // One sync of the file system costs far less than one per scan.
        begun.syncFileSystem();
    } else {
        // It would also wait for the midfiles, and for a database server on the same disk.
        removeFolderIfEmpty(staging);
        for (const Path& file : filesIn(recordFolder(runId))) {
            File::open(file).sync();
        }
        syncFolder(recordFolder(runId));
        syncFolder(recordFolder(runId).parent_path());
    }
    checkMarker();
    if (hasScans) {
        makeFoldersDurably((m_root / folder).parent_path());
        moveDurably(staging, m_root / folder);
    }
}

void PictureStore::discard(const std::string& runId, const std::string& folder) const
{
    removeTreeDurably(stagingFolder(runId));
    removeTreeDurably(recordFolder(runId));
    if (!folder.empty()) {
        // Otherwise an empty folder for the day may be another site's, which is about to move its scans in.
        const bool published = isPresent(m_root / folder);
        removeTreeDurably(m_root / folder);
        if (published) {
            removeFolderIfEmpty((m_root / folder).parent_path());
        }
    }
    checkMarker();
}

void PictureStore::withdraw(const std::string& folder, const Path& destination) const
{
    const Path source = m_root / folder;
    ColdStore::requireOnline(source.parent_path());
    // The destination appears only when it is whole, so with both there, only the removal is left to do.
    if (isPresent(source) && !isPresent(destination)) {
        makeFoldersDurably(destination.parent_path());
        moveDurably(source, destination);
    }
    removeTreeDurably(source);
    removeFolderIfEmpty(source.parent_path());
    checkMarker();
}

} // namespace arcferry
