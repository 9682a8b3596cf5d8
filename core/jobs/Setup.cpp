#include "core/jobs/Setup.h"

#include "core/base/Text.h"
#include "core/jobs/Recovery.h"
#include "core/jobs/SampleBusiness.h"
#include "core/jobs/Session.h"
#include "core/jobs/TableDesigns.h"

#include <QDir>

namespace arcferry {

namespace {

Site siteFor(const Path& folder, const SetupOptions& options)
{
    if (isPresent(Site::settingsFile(folder))) {
        Site site = Site::open(folder);
        const Settings& settings = site.settings();
        if (options.demo && !settings.demo) {
            refuseCall(
                worded(QObject::tr("%1 is a real site; invented records must not get into it."), folder.string()));
        }
        if (options.target.value_or(settings.target) != settings.target ||
            !sameIgnoringCase(options.encoding.value_or(settings.encoding), settings.encoding)) {
            refuseCall(
                worded(QObject::tr(
                           "%1 is a site already, with another target or encoding. Change those in its arcferry.toml."),
                       folder.string()));
        }
        return site;
    }
    if (isPresent(folder) && !std::filesystem::is_directory(folder)) {
        refuseCall(worded(QObject::tr("%1 is a file, not a folder."), folder.string()));
    }
    Settings settings = options.others;
    settings.demo = options.demo;
    settings.target = options.target.value_or(settings.target);
    settings.encoding = options.encoding.value_or(settings.encoding);
    if (!Decoder::knows(settings.encoding)) {
        refuseCall(worded(QObject::tr("%1 is no known encoding."), settings.encoding));
    }
    return {folder, settings};
}

void installProfile(const Path& folder)
{
    for (const QFileInfo& entry : QDir(QStringLiteral(":/profile")).entryInfoList(QDir::Files)) {
        QFile resource(entry.filePath());
        if (const Path file = folder / entry.fileName().toStdString();
            resource.open(QIODevice::ReadOnly) && !isPresent(file)) {
            replaceFileDurably(file, resource.readAll().toStdString());
        }
    }
}

} // namespace

Site setUpSite(const Path& folder, const SetupOptions& options)
{
    const bool isNew = !isPresent(Site::settingsFile(folder));
    Site site = siteFor(folder, options);
    DatabaseUrl::parse(site.settings().target);
    makeFoldersDurably(site.folder());
    const File lock = lockSite(site, std::chrono::seconds(site.settings().lockSeconds), RunControl());
    const std::unique_ptr<Database> target = site.openTarget(true);
    for (const auto setting : {&Settings::mappings, &Settings::inbox, &Settings::done, &Settings::undone,
                               &Settings::midfiles, &Settings::logs, &Settings::uploads, &Settings::syncs}) {
        makeFoldersDurably(site.path(setting));
    }
    if (isNew) {
        installProfile(site.path(&Settings::mappings));
    }
    createMissingTables(loadMappings(site.path(&Settings::mappings)), *target);
    const PictureStore store(site.path(&Settings::store));
    // Marking the empty mount point of a store that holds scans would defeat the marker.
    if (!Ledger(*target).standingRuns().empty() && !isNew) {
        store.checkMarker();
    }
    store.create();
    if (Journal journal(site.path(&Settings::journal)); isNew) {
        setLedgerRead(journal, true);
    }
    if (!isPresent(site.path(&Settings::packetList))) {
        replaceFileDurably(site.path(&Settings::packetList), "");
    }
    // Last, so that a site which is only half made is none.
    if (isNew) {
        replaceFileDurably(Site::settingsFile(site.folder()), site.settings().toToml());
    }
    return site;
}

Site setUpDemo(const Path& folder, const SetupOptions& options)
{
    constexpr int Days = 3;
    Site site = setUpSite(folder, {options.target, options.encoding, true});
    Journal journal(site.path(&Settings::journal));
    const std::vector<Mapping> mappings = loadMappings(site.path(&Settings::mappings));
    for (int age = Days - 1; age >= 0; --age) {
        const QDate day = QDate::currentDate().addDays(-age);
        const std::int64_t rows = 60 + 20 * age;
        const SampleSpec spec{.day = *Date::fromParts({day.year(), day.month(), day.day()}),
                              .rows = rows,
                              .scans = 4 * rows,
                              .scansPerDossier = 4,
                              .pageWidth = 300,
                              .byteOrderMark = true,
                              .seed = static_cast<std::uint32_t>(day.toJulianDay())};
        const Path inbox = site.path(&Settings::inbox);
        if (!isPresent(inbox / spec.fileName()) && journal.runsOfPacket(spec.fileName()).empty()) {
            writeSamplePacket(inbox, spec, mappings);
        }
        if (age == 0) {
            addBusinessDay(site,
                           {.sender = "SY02",
                            .day = spec.day,
                            .rows = rows / 2,
                            .scans = 2 * rows,
                            .scansPerDossier = 4,
                            .pageWidth = spec.pageWidth,
                            .seed = spec.seed + 1000,
                            .firstNumber = 500'001},
                           mappings);
        }
    }
    return site;
}

Path chooseSite(const std::optional<Path>& named)
{
    if (!named && !isPresent(Site::settingsFile(Site::defaultFolder()))) {
        setUpSite(Site::defaultFolder(), {});
    }
    return named.value_or(Site::defaultFolder());
}

} // namespace arcferry
