#include "core/site/Versions.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"
#include "core/base/Rights.h"

namespace arcferry {

namespace {

Path folderOf(const Site& site, const Path& file)
{
    const Path kind = file.parent_path() == site.path(&Settings::syncs) ? "syncs" : "mappings";
    return site.path(&Settings::history) / (file == Site::settingsFile(site.folder()) ? "settings"
                                            : file == site.sendingFile()              ? "sending"
                                                                                      : kind / file.stem());
}

void keep(const Path& folder, const Version& version)
{
    makeFoldersDurably(folder);
    int last = 0;
    for (const Path& file : filesIn(folder)) {
        last = std::max(last, toQString(file.stem().string()).toInt());
    }
    const QJsonObject json{
        {"time", toQString(version.time)}, {"user", toQString(version.user)}, {"text", toQString(version.text)}};
    replaceFileDurably(folder / (zeroPadded(last + 1, 6) + ".json"), jsonText(json));
}

} // namespace

std::vector<Version> versionsOf(const Site& site, const Path& file)
{
    std::vector<Version> versions;
    const Path folder = folderOf(site, file);
    for (const Path& kept : ifPresent(filesIn, folder)) {
        if (kept.extension() == ".json") {
            const QJsonObject json = parseJson(readFile(kept));
            versions.insert(versions.begin(), {textOf(json["time"]), textOf(json["user"]), textOf(json["text"])});
        }
    }
    return versions;
}

void saveVersion(const Site& site, const Path& file, const std::string& opened, const std::string& text)
{
    if (!mayWrite(file)) {
        throwFileError(file, EACCES);
    }
    const bool exists = isPresent(file);
    if ((exists ? readFile(file) : "") != opened) {
        throw Failure({.code = FaultCode::BadSettings,
                       .file = file,
                       .value = worded(QObject::tr(
                           "Somebody else has changed this file since it was opened here. Open it again."))});
    }
    const std::vector<Version> versions = versionsOf(site, file);
    // What was edited by hand has not been checked.
    if (exists && (versions.empty() || versions.front().text != opened)) {
        keep(folderOf(site, file), {localTime(), {}, withoutPasswords(opened)});
    }
    keep(folderOf(site, file), {localTime(), userName(), text});
    // Its permissions are what separates the administrator from the clerk.
    const std::optional<Ownership> ownership = exists ? std::optional(ownershipOf(file)) : std::nullopt;
    replaceFileDurably(file, text);
    if (ownership) {
        restoreOwnership(file, *ownership);
    }
}

} // namespace arcferry
