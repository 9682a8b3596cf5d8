#include "core/site/Versions.h"

#include "core/base/Clock.h"
#include "core/base/FileSystem.h"
#include "core/base/Json.h"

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
    replaceFileDurably(folder / (QString::number(last + 1).rightJustified(6, u'0').toStdString() + ".json"),
                       jsonText(json));
}

void addDifferences(std::span<const std::string_view> left, std::span<const std::string_view> right,
                    std::vector<DiffLine>& lines)
{
    // common[i][j]: how many lines the rest of both texts have in common.
    std::vector common(left.size() + 1, std::vector<int>(right.size() + 1));
    for (std::size_t i = left.size(); i-- > 0;) {
        for (std::size_t j = right.size(); j-- > 0;) {
            common[i][j] =
                left[i] == right[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    for (std::size_t i = 0, j = 0; i < left.size() || j < right.size();) {
        if (i < left.size() && j < right.size() && left[i] == right[j]) {
            lines.push_back({' ', std::string(left[i++])});
            ++j;
        } else if (j == right.size() || (i < left.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines.push_back({'-', std::string(left[i++])});
        } else {
            lines.push_back({'+', std::string(right[j++])});
        }
    }
}

} // namespace

std::vector<Version> versionsOf(const Site& site, const Path& file)
{
    std::vector<Version> versions;
    const Path folder = folderOf(site, file);
    for (const Path& kept : isPresent(folder) ? filesIn(folder) : std::vector<Path>()) {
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
        errno = EACCES;
        throwFileError(file);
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

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> left = split(before, '\n');
    const std::vector<std::string_view> right = split(after, '\n');
    // Only what lies between the equal start and the equal end is compared: that takes its length squared.
    const auto [leftStart, rightStart] = std::ranges::mismatch(left, right);
    const auto [leftEnd, rightEnd] = std::mismatch(left.rbegin(), std::reverse_iterator(leftStart), right.rbegin(),
                                                   std::reverse_iterator(rightStart));
    const auto unchanged = [](std::string_view line) { return DiffLine{' ', std::string(line)}; };
    std::vector<DiffLine> lines;
    std::transform(left.begin(), leftStart, std::back_inserter(lines), unchanged);
    addDifferences({leftStart, leftEnd.base()}, {rightStart, rightEnd.base()}, lines);
    std::transform(leftEnd.base(), left.end(), std::back_inserter(lines), unchanged);
    return lines;
}

} // namespace arcferry
