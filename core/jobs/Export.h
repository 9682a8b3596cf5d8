#pragma once

#include "core/jobs/Session.h"

namespace arcferry {

struct ExportOptions {
    std::vector<std::string> dossiers;
    std::vector<std::string> runs; ///< Each stands for the dossiers that it brought.
    Path folder;                   ///< Must not exist, or be empty.
};

/// Writes dossiers, with their rows and scans, as a BagIt 1.0 bag. It appears whole or not at all, and never with a
/// scan that is not as it was stored.
JobResult exportDossiers(const Path& siteFolder, const ExportOptions& options, RunControl& control);
/// For the timer: the same for the imports since its last bag, into a new one in the site's folder for exports.
JobResult exportNewDossiers(const Path& siteFolder, RunControl& control);
/// A whole table of the archive, as a workbook.
JobResult exportTable(const Path& siteFolder, const std::string& table, const Path& file, RunControl& control);

} // namespace arcferry
