#include "core/site/Site.h"

#include "core/base/FileSystem.h"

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

std::unique_ptr<Database> Site::openTarget(bool create) const
{
    return openDatabase(m_settings.target, {m_folder, std::chrono::seconds(m_settings.lockSeconds), create});
}

} // namespace arcferry
