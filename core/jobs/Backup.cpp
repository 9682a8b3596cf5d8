#include "core/jobs/Backup.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "core/formats/archive/ZipWriter.h"
#include "core/jobs/Chore.h"
#include "core/jobs/Recovery.h"
#include "core/packet/Archive.h"
#include "core/packet/Descriptor.h"

namespace arcferry {

namespace {

constexpr int BackupFormat = 1;
constexpr std::string_view IndexName = "backup.toml";
constexpr std::string_view JournalName = "journal.db";

/// Each name in a backup, with its place in a site. The settings come last: they are what makes a folder a site.
std::vector<std::pair<std::string, Path>> partsOf(const Site& site)
{
    return {{"mappings", site.path(&Settings::mappings)},
            {"syncs", site.path(&Settings::syncs)},
            {"holidays", site.path(&Settings::holidays)},
            {"history", site.path(&Settings::history)},
            {"runs", PictureStore(site.path(&Settings::store)).recordFolder({})},
            {std::string(JournalName), site.path(&Settings::journal)},
            {"sending.toml", site.sendingFile()},
            {"arcferry.toml", Site::settingsFile(site.folder())}};
}

/// The files at or below a path, each as what follows that path.
std::vector<std::string> endingsAt(const Path& path)
{
    if (!std::filesystem::is_directory(path)) {
        return std::vector<std::string>(isPresent(path) ? 1 : 0);
    }
    std::vector<std::string> names = namesBelow(path);
    std::ranges::for_each(names, [](std::string& name) { name.insert(0, "/"); });
    return names;
}

class BackupWriter {
public:
    BackupWriter(const Path& file, RunControl& control) : m_zip(file), m_control(control)
    {
        // Run records hold the old values of corrected rows.
        m_zip.keepPrivate();
    }

    void add(const std::string& name, const Path& path)
    {
        for (const std::string& ending : endingsAt(path)) {
            m_control.throwIfCancelled();
            File file = File::open(path.string() + ending);
            m_manifest += manifestLine(Sha256::ofFile(path.string() + ending), name + ending);
            m_zip.add(name + ending, file, file.size(), ZipWriter::Packing::Deflated);
        }
    }

    /// A record never changes once it has its index. Until the run has committed it may still be removed.
    void addRecords(const std::string& name, const Path& folder, const std::set<std::string>& unfinished)
    {
        for (const Path& record : foldersIn(folder)) {
            if (RunRecord::isWhole(record) && !unfinished.contains(record.filename())) {
                add(name + "/" + record.filename().string(), record);
            }
        }
    }

    void finish(const std::string& time)
    {
        const std::string index = "format = " + std::to_string(BackupFormat) + "\nmade = " + tomlString(time) + "\n";
        m_zip.add(std::string(IndexName), index, ZipWriter::Packing::Deflated);
        m_zip.add(std::string(ManifestName), m_manifest + manifestLine(Sha256::of(index), IndexName),
                  ZipWriter::Packing::Deflated);
        m_zip.finish();
    }

private:
    ZipWriter m_zip;
    RunControl& m_control;
    std::string m_manifest;
};

void writeBackup(const Site& site, const Path& file, RunControl& control, RunReport& report)
{
    if (isPresent(file)) {
        refuseCall(worded(QObject::tr("%1 is there already. Name a new file."), file.string()));
    }
    PictureStore(site.path(&Settings::store)).checkMarker();
    control.enter(Stage::Move);
    const ScratchFolder scratch;
    // First, so that every run which it calls finished has its record in the backup.
    Journal journal(site.path(&Settings::journal));
    journal.copyTo(scratch.path() / JournalName);
    std::set<std::string> unfinished;
    std::ranges::for_each(journal.unfinished(), [&](const JournalEntry& entry) { unfinished.insert(entry.report.id); });
    BackupWriter backup(file, control);
    for (const auto& [name, path] : partsOf(site)) {
        name == "runs" ? backup.addRecords(name, path, unfinished)
                       : backup.add(name, name == JournalName ? scratch.path() / name : path);
    }
    backup.finish(report.started);
    report.output = file;
    report.bytes = static_cast<std::int64_t>(File::open(file).size());
}

void unpackBackup(const Path& file, const Path& folder)
{
    std::multiset<std::string> found;
    openArchive({file}, {.maxMembers = SIZE_MAX})->forEach([&](const Member& member, ByteSource& bytes) {
        if (member.name.starts_with('/') || std::ranges::count(split(member.name, '/'), "..") > 0 ||
            member.kind == Member::Kind::Link) {
            throw Failure({.code = FaultCode::UnsafePath, .file = member.name});
        }
        if (member.kind == Member::Kind::File) {
            std::filesystem::create_directories((folder / member.name).parent_path());
            writeNewFile(folder / member.name, bytes);
            if (member.name != ManifestName) {
                found.insert(manifestLine(Sha256::ofFile(folder / member.name), member.name));
            }
        }
    });
    if (!isPresent(folder / IndexName) || !isPresent(folder / ManifestName)) {
        refuseCall(worded(QObject::tr("%1 is no backup of a site."), file.string()));
    }
    TomlTable::parse(readFile(folder / IndexName), file, FaultCode::BadCall).requireFormat(BackupFormat);
    const std::string manifest = readFile(folder / ManifestName);
    std::multiset<std::string> listed;
    for (const std::string_view line : split(manifest, '\n')) {
        if (!line.empty()) {
            listed.insert(std::string(line) + "\n");
        }
    }
    if (listed != found) {
        refuseCall(worded(QObject::tr("The backup %1 is not as it was written."), file.string()));
    }
}

/// True if it lists an import.
bool prepareJournal(const Path& file)
{
    Journal journal(file);
    // The ledger may have runs that came after the backup.
    setLedgerRead(journal, false);
    return !journal.imports({}, 1).empty();
}

void moveWhatIsMissing(const Path& from, const Path& to)
{
    if (isPresent(from) && !isPresent(to)) {
        makeFoldersDurably(to.parent_path());
        moveDurably(from, to);
    } else if (std::filesystem::is_directory(from)) {
        std::ranges::for_each(pathsIn(from), [&](const Path& part) { moveWhatIsMissing(part, to / part.filename()); });
    }
}

} // namespace

JobResult backUpSite(const Path& siteFolder, const std::optional<Path>& file, RunControl& control)
{
    return runChore(siteFolder, control, {.job = "backup", .packet = "backup"},
                    [&](const Site& site, RunReport& report) {
                        writeBackup(site,
                                    file ? fullPath(*file)
                                         : site.folderSet(&Settings::backupFolder) / ("arcferry-" + report.id + ".zip"),
                                    control, report);
                    });
}

Site restoreSite(const Path& file, const Path& siteFolder)
{
    requireFile(file);
    if (isPresent(Site::settingsFile(siteFolder))) {
        refuseCall(worded(QObject::tr("%1 is a site already. Restore into a new folder."), siteFolder.string()));
    }
    makeFoldersDurably(fullPath(siteFolder));
    const ScratchFolder scratch(fullPath(siteFolder));
    unpackBackup(file, scratch.path());
    const Site site(siteFolder, Site::open(scratch.path()).settings());
    const bool hasImports = prepareJournal(scratch.path() / JournalName);
    for (const auto setting : {&Settings::inbox, &Settings::done, &Settings::logs, &Settings::midfiles}) {
        makeFoldersDurably(site.path(setting));
    }
    // A site that only sends has no scans, and so no store that would have to be mounted.
    if (!hasImports && isPresent(scratch.path() / "sending.toml")) {
        PictureStore(site.path(&Settings::store)).create();
    }
    File::open(scratch.path()).syncFileSystem();
    for (const auto& [name, path] : partsOf(site)) {
        moveWhatIsMissing(scratch.path() / name, fullPath(path));
    }
    return site;
}

} // namespace arcferry
