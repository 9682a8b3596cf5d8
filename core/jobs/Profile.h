#pragma once

#include "core/jobs/load/LoadOptions.h"
#include "core/jobs/reports/Document.h"
#include "core/rows/Table.h"
#include "core/site/Site.h"

namespace arcferry {

class RunControl;

struct ProfileOptions {
    /// Its file, or else `table` in the database `source`. Its table, if it names one, is the one to be fitted.
    LoadOptions load;
    std::string source; ///< Empty: the site's archive.
    std::string table;
};

/// One kind of fault in one column, with the first case of it.
struct Misfit {
    Fault first;
    std::int64_t count = 0;
};

struct ColumnProfile {
    /// Counting stops here, to keep memory bounded.
    static constexpr std::int64_t MostDistinct = 1'000'000;

    Column column;
    std::int64_t nulls = 0;
    std::int64_t distinct = 0;
    std::optional<std::string> least;
    std::optional<std::string> most;
    std::optional<std::string> longest;
    std::size_t longestCharacters = 0;
};

struct Profile {
    TableInfo table; ///< For a file, with the types that `load --create` would choose.
    std::string fitted;
    std::int64_t rows = 0;
    std::vector<ColumnProfile> columns;
    std::vector<Misfit> misfits; ///< Failing checks, and what would not fit.
};

/// Reads all rows, and changes nothing. ID numbers among the values shown are masked. Throws Failure.
Profile profileData(const Site& site, const ProfileOptions& options, RunControl& control);
Document profileReport(const Site& site, const Profile& profile);
/// `source` is a database's URL, a file, or empty for the site's archive. A file's `table` is its sheet.
ProfileOptions profileOptions(const std::string& source, const std::string& table, const std::string& into);

} // namespace arcferry
