#pragma once

#include "core/site/Site.h"

namespace arcferry {

/// What is special about one table. Most need nothing.
struct TableRule {
    std::string stamp; ///< A time stamp or serial column that grows with each change.
    std::optional<std::int64_t> overlap;
    Path mapping;
};

/// Which tables are kept in step, from where to where.
struct SyncDefinition {
    std::string name;
    std::string from;
    std::string to;                  ///< Empty: the site's archive.
    std::vector<std::string> tables; ///< With * and ?, in any letter case. None: all.
    std::vector<std::string> excluded;
    std::string times;             ///< "02:00, 13:00"
    std::int64_t sweepHours = 168; ///< How often a table that goes by a stamp is compared whole.
    std::map<std::string, TableRule> rules;

    bool takes(const std::string& table) const;
    TableRule ruleFor(const std::string& table) const;

    /// Throws BadSettings with the line of the mistake. Mappings are found from the file's folder.
    static SyncDefinition parse(std::string_view text, const Path& file);
    std::string toToml() const;
};

Path syncFile(const Site& site, const std::string& name);
/// Under which the journal notes, in seconds since 1970, up to when the times of day have been served.
std::string syncScheduleKey(const std::string& name);
/// Of the definitions that the site keeps.
std::vector<std::string> syncNames(const Site& site);
SyncDefinition loadSyncDefinition(const Site& site, const std::string& name);

} // namespace arcferry
