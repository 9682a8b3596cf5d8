#pragma once

#include "core/formats/sheet/SheetFile.h"

#include <map>

namespace arcferry {

struct LoadOptions {
    Path file;
    SheetOptions sheet;
    std::string target; ///< Empty: the site's own.
    std::string table;
    bool create = false;
    /// Headings and the columns that they go to, where the names differ. An empty column leaves the heading out.
    std::map<std::string, std::string> columns;
    bool ignoresOtherColumns = false;
    std::vector<std::string> key; ///< Default: a unique key of the table that the file has all columns of.
    /// Default: the site's mapping for the table, if the table is in the site's own archive. Empty: none.
    std::optional<Path> mapping;
    bool dryRun = false;
    bool supersede = false;
    bool again = false; ///< Loads a file that has been loaded before.
};

} // namespace arcferry
