#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

/// Writes a site's settings, mappings, journal and run records into one zip file. It takes no lock, so jobs go on.
/// Without a file, it writes a new one into the site's folder for backups.
JobResult backUpSite(const Path& siteFolder, const std::optional<Path>& file, RunControl& control);

/// Makes a site from a backup, in a folder that holds none. It overwrites nothing. Throws Failure.
Site restoreSite(const Path& file, const Path& siteFolder);

} // namespace arcferry
