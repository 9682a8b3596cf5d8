#pragma once

#include "core/database/Database.h"
#include "core/site/Settings.h"

namespace arcferry {

/// A site's folder and its settings.
class Site {
public:
    /// In the user's data folder.
    static Path defaultFolder();
    static Path settingsFile(const Path& folder) { return folder / "arcferry.toml"; }
    /// Throws NoSite or BadSettings.
    static Site open(const Path& folder);

    Site(const Path& folder, Settings settings);

    const Path& folder() const { return m_folder; }
    const Settings& settings() const { return m_settings; }
    /// The full path that a setting names, as in path(&Settings::inbox).
    Path path(std::string Settings::* setting) const;
    /// The same for a folder that has no default. Throws BadSettings if it is not set, or not there.
    Path folderSet(std::string Settings::* setting) const;
    /// What the site sends, if it is a sender.
    Path sendingFile() const { return m_folder / "sending.toml"; }
    Path lockFile() const { return m_folder / ".lock"; }
    std::unique_ptr<Database> openTarget(bool create = false) const;

    // In these three, an empty URL means the site's own target.
    /// With a SQLite file's whole path.
    std::string fullUrl(const std::string& url) const;
    bool isOwnTarget(const std::string& url) const;
    /// The folder and the time-out are the site's.
    std::unique_ptr<Database> openDatabase(const std::string& url, DatabaseOptions options) const;

private:
    Path m_folder;
    Settings m_settings;
};

} // namespace arcferry
