#pragma once

#include "core/site/Site.h"

namespace arcferry {

struct Version {
    std::string time;
    std::string user; ///< Empty for text that was found in the file, not saved by us.
    std::string text;
};

/// The saved versions of the settings file, a mapping or a sync's definition, newest first.
std::vector<Version> versionsOf(const Site& site, const Path& file);

/// Saves the file and keeps the text as a version, and with it what the file held before.
/// Throws BadSettings if the file is no longer as `opened`, the text that the editor started from.
void saveVersion(const Site& site, const Path& file, const std::string& opened, const std::string& text);

} // namespace arcferry
