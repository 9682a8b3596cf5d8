#pragma once

#include "core/jobs/Session.h"
#include "core/jobs/load/LoadOptions.h"
#include "core/jobs/views/Preview.h"

namespace arcferry {

/// Loads one table of a CSV or Excel file, whole or not at all. A run that fails drops the table that it made.
JobResult loadFile(const Path& siteFolder, const LoadOptions& options, RunControl& control);

struct LoadPreview {
    std::vector<std::string> sheets;
    std::vector<std::string> header;           ///< Empty if the file could not be read so far.
    std::vector<std::string> matched;          ///< Per heading, where it goes; empty if nowhere.
    std::vector<std::string> places;           ///< Where a heading can go.
    std::map<std::string, std::string> labels; ///< What a mapping calls the places and the columns.
    bool isNew = false;                        ///< The load would make the table.
    std::vector<std::string> types;            ///< Per column of the preview.
    Preview preview;                           ///< Its faults include whatever stopped the preview.
};

/// The first rows as they would be loaded, by the code that a load runs. Nothing is written.
LoadPreview previewLoad(const Site& site, const LoadOptions& options, RunControl& control);

} // namespace arcferry
