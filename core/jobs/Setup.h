#pragma once

#include "core/site/Site.h"

namespace arcferry {

struct SetupOptions {
    std::optional<std::string> target;
    std::optional<std::string> encoding;
    bool demo = false;
    Settings others; ///< For a new site.
};

/// Makes a site with the housing-fund profile, and the tables that its mappings name where they are missing.
/// On a site that exists, it changes no file and only adds what is missing. Throws Failure.
Site setUpSite(const Path& folder, const SetupOptions& options);

/// The same, with invented packets for the last days waiting. Refuses a site that is no demo.
Site setUpDemo(const Path& folder, const SetupOptions& options);

/// The folder that the user named, or else the default site, which is made on first use.
Path chooseSite(const std::optional<Path>& named);

} // namespace arcferry
