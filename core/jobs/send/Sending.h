#pragma once

#include "core/rules/Mapping.h"
#include "core/site/Site.h"

namespace arcferry {

/// Where the rows of one kind of file come from.
struct SentInput {
    std::string table;
    std::string query;
    std::vector<std::string> key; ///< None: the mapping's.
    std::string stamp;
    std::optional<std::int64_t> overlap;
    std::string day; ///< The column that says to which day a row belongs.
    Place place;
};

/// What sending.toml says.
struct Sending {
    std::string sender;
    std::string source;
    std::string scans; ///< A scan's path, with {column} for each value of its row.
    std::string to;    ///< Empty: packets wait in the outbox for somebody to carry them.
    std::string times;
    bool oldForm = false;
    std::int64_t sweepHours = 168;
    std::int64_t keepDays = 30;
    std::map<std::string, SentInput> inputs; ///< By the name of the mapping that reads the file.

    /// Throws BadSettings with the line of the mistake.
    static Sending parse(std::string_view text, const Path& file);
    static Sending of(const Site& site);
    std::string toToml() const;
};

} // namespace arcferry
