#include "core/store/ColdStore.h"

#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Result.h"
#include "core/base/RunControl.h"
#include "core/base/TomlTable.h"
#include "core/base/Workers.h"

#include <algorithm>
#include <set>

namespace arcferry {

namespace {

constexpr int ColdFormat = 1;
constexpr std::string_view MarkerName = ".arcferry-cold";
constexpr std::string_view StagingName = ".tiering";

bool hasMarker(const Path& root)
{
    // A share whose server is down gives errors, not an empty folder.
    const Result<std::string> text = attempt([&] { return readFile(root / MarkerName); });
    if (text) {
        TomlTable::parse(*text, root / MarkerName, FaultCode::BadSettings).requireFormat(ColdFormat);
    }
    return static_cast<bool>(text);
}

/// A name beside `final`, on its file system, where nobody looks.
Path stagingFor(const Path& final)
{
    ColdStore::tidy(final.parent_path());
    makeFoldersDurably(final.parent_path() / StagingName);
    return final.parent_path() / StagingName / final.filename();
}

void replaceByLink(const Path& name, const Path& target, const Path& staged)
{
    makeLink(target, staged);
    syncFolder(staged.parent_path());
    exchangeDurably(staged, name);
    ColdStore::tidy(name.parent_path());
}

std::vector<std::string> sortedNamesBelow(const Path& folder)
{
    std::vector<std::string> names = namesBelow(folder);
    std::ranges::sort(names);
    return names;
}

/// Copies a folder, and proves the copy from what its disk gives back.
class ProvenCopy {
public:
    ProvenCopy(Path from, Path to, RunControl& control)
        : m_from(std::move(from)), m_to(std::move(to)), m_control(control), m_names(sortedNamesBelow(m_from)),
          m_digests(m_names.size())
    {
    }

    std::uint64_t make(const FileDigests& expected)
    {
        const std::uint64_t bytes = prepare(expected);
        // Opened now, because a sync reports only the write errors that happened since.
        File disk = File::open(m_to);
        forEachFile([&](std::size_t at, BulkBuffer& buffer) {
            m_digests[at] = copy(m_names[at], buffer);
            if (const auto known = expected.find(m_names[at]);
                known != expected.end() && known->second != m_digests[at]) {
                throw Failure(
                    {.code = FaultCode::ScanAltered, .file = m_from / m_names[at], .value = runOf(m_names[at])});
            }
        });
        disk.syncFileSystem();
        forEachFile([&](std::size_t at, BulkBuffer& buffer) {
            File file = File::open(m_to / m_names[at]);
            file.forgetCache();
            if (hash(file, buffer, [](std::size_t) {}) != m_digests[at]) {
                throw Failure({.code = FaultCode::CopyDiffers, .file = m_to / m_names[at]});
            }
            m_control.addScan();
        });
        // Another site may have stored or undone a run meanwhile.
        if (sortedNamesBelow(m_from) != m_names) {
            throw Failure({.code = FaultCode::FileChanged, .file = m_from});
        }
        return bytes;
    }

private:
    static std::string runOf(const std::string& name) { return name.substr(0, name.find('/')); }

    std::uint64_t prepare(const FileDigests& expected)
    {
        for (const auto& [name, digest] : expected) {
            if (!std::ranges::binary_search(m_names, name)) {
                throw Failure({.code = FaultCode::ScanLost, .file = m_from / name, .value = runOf(name)});
            }
        }
        makeFolder(m_to);
        std::uint64_t bytes = 0;
        std::set<Path> folders;
        for (const std::string& name : m_names) {
            bytes += sizeOf(m_from / name);
            for (Path folder = Path(name).parent_path(); !folder.empty() && folders.insert(folder).second;) {
                folder = folder.parent_path();
            }
        }
        requireFreeSpace(m_to, diskSpaceAt(m_to).free, bytes);
        std::ranges::for_each(folders, [this](const Path& folder) { makeFolder(m_to / folder); });
        m_control.expect(std::ssize(m_names), 2 * bytes);
        return bytes;
    }

    void forEachFile(const std::function<void(std::size_t, BulkBuffer&)>& work) const
    {
        Workers workers;
        workers.share(m_names.size(), 2 * coreCount(), [&] {
            return [&work, buffer = std::make_shared<BulkBuffer>()](std::size_t at) { work(at, *buffer); };
        });
        workers.finish();
    }

    template<typename Take> std::string hash(File& file, BulkBuffer& buffer, Take take) const
    {
        Sha256 digest;
        file.forEachChunk(buffer.bytes(), [&](std::string_view chunk) {
            m_control.throwIfCancelled();
            digest.add(chunk);
            take(chunk.size());
            m_control.addBytes(chunk.size());
        });
        return digest.finish();
    }

    std::string copy(const std::string& name, BulkBuffer& buffer) const
    {
        File source = File::open(m_from / name);
        BulkWriter writer(m_to / name);
        std::string digest = hash(source, buffer, [&](std::size_t count) { writer.write(buffer, count); });
        writer.close();
        copyTime(m_from / name, m_to / name);
        return digest;
    }

    Path m_from;
    Path m_to;
    RunControl& m_control;
    std::vector<std::string> m_names;
    std::vector<std::string> m_digests;
};

} // namespace

bool ColdStore::isOnline() const
{
    return hasMarker(m_root);
}

void ColdStore::create() const
{
    makeFoldersDurably(m_root);
    replaceFileDurably(m_root / MarkerName, "format = " + std::to_string(ColdFormat) + "\n");
}

void ColdStore::tidy(const Path& parent)
{
    if (isPresent(parent / StagingName)) {
        // An exchange can be visible before it is durable, and until then the old copy is needed.
        syncFolder(parent);
        syncFolder(parent / StagingName);
        removeTree(parent / StagingName);
    }
}

std::uint64_t ColdStore::moveIn(const Path& folder, const std::string& kind, const FileDigests& digests,
                                RunControl& control) const
{
    if (!isOnline()) {
        throw Failure({.code = FaultCode::ColdOffline, .value = m_root});
    }
    const Path cold = m_root / m_identity / kind / folder.filename();
    const Path copy = stagingFor(cold);
    // Also makes durable that `folder` is no link, if a recall has died, before its cold copy goes.
    const Path link = stagingFor(folder);
    const std::uint64_t bytes = ProvenCopy(folder, copy, control).make(digests);
    removeTree(cold);
    renameDurably(copy, cold);
    tidy(cold.parent_path());
    replaceByLink(folder, cold, link);
    return bytes;
}

void ColdStore::adopt(const Path& link, const std::string& kind) const
{
    if (const Path cold = m_root / m_identity / kind / link.filename();
        offlineRootOf(link) && isOnline() && isPresent(cold)) {
        replaceByLink(link, cold, stagingFor(link));
    }
}

std::uint64_t ColdStore::recall(const Path& link, const FileDigests& digests, RunControl& control)
{
    requireOnline(link);
    const Path copy = stagingFor(link);
    const std::uint64_t bytes = ProvenCopy(link, copy, control).make(digests);
    exchangeDurably(copy, link);
    tidy(link.parent_path());
    return bytes;
}

std::optional<Path> ColdStore::offlineRootOf(const Path& name)
{
    const std::optional<Path> target = linkTargetOf(name);
    const Result<bool> opens = attempt([&] { return !target || isPresent(name); });
    const Path root = target.value_or("").parent_path().parent_path().parent_path();
    return (opens && *opens) || hasMarker(root) ? std::nullopt : std::optional(root);
}

void ColdStore::requireOnline(const Path& name)
{
    if (const std::optional<Path> root = offlineRootOf(name)) {
        throw Failure({.code = FaultCode::ColdOffline, .value = *root});
    }
}

} // namespace arcferry
