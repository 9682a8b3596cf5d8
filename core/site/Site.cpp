#include "core/site/Site.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QObject>
#include <QStandardPaths>

namespace arcferry {

Path Site::defaultFolder()
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "arcferry" /
           "site";
}

Site Site::open(const Path& folder)
{
    const Path file = settingsFile(folder);
    if (!isPresent(file)) {
        throw Failure({.code = FaultCode::NoSite, .file = folder});
    }
    return {folder, Settings::parse(readFile(file), file)};
}

Site::Site(const Path& folder, Settings settings) : m_folder(fullPath(folder)), m_settings(std::move(settings)) {}

Path Site::path(std::string Settings::* setting) const
{
    return fullPath(m_folder / (m_settings.*setting));
}

Path Site::folderSet(std::string Settings::* setting) const
{
    if ((m_settings.*setting).empty() || !isPresent(path(setting))) {
        const SettingKey& key =
            *std::ranges::find(settingKeys(), decltype(SettingKey::member)(setting), &SettingKey::member);
        throw Failure({.code = FaultCode::BadSettings,
                       .file = settingsFile(m_folder),
                       .value = worded(QObject::tr("The setting %1.%2 must name a folder that is there."), key.section,
                                       key.name)});
    }
    return path(setting);
}

std::unique_ptr<Database> Site::openTarget(bool create) const
{
    return openDatabase({}, {.create = create});
}

std::string Site::fullUrl(const std::string& url) const
{
    const std::string& chosen = url.empty() ? m_settings.target : url;
    const DatabaseUrl parsed = DatabaseUrl::parse(chosen);
    return parsed.engine == Engine::Sqlite ? "sqlite:" + fullPath(m_folder / parsed.database).string() : chosen;
}

bool Site::isOwnTarget(const std::string& url) const
{
    return DatabaseUrl::parse(fullUrl(url)).address() == DatabaseUrl::parse(fullUrl({})).address();
}

std::unique_ptr<Database> Site::openDatabase(const std::string& url, DatabaseOptions options) const
{
    options.baseFolder = m_folder;
    options.lockTimeout = std::chrono::seconds(m_settings.lockSeconds);
    return arcferry::openDatabase(fullUrl(url), options);
}

} // namespace arcferry
