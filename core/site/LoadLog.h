#pragma once

#include "core/base/File.h"

#include <optional>
#include <vector>

namespace arcferry {

/// What a table's load log says, be it our own or SQL*Loader's.
struct LoadLog {
    struct Reject {
        std::string file;
        std::int64_t line = 0;
        std::string column;
        std::string reason;
        bool warning = false;
    };
    enum class Ending {
        Complete,
        NoTotals, ///< It names the rows loaded and no more, as for an external table.
        Discards,
        Rejects,
        Discontinued, ///< Stopped early, as at the limit on errors.
        Failed,       ///< It has no summary, so nothing is known of the rows.
    };
    /// Nothing where the log has no such figure, which is not the same as zero.
    using Count = std::optional<std::int64_t>;

    std::string table;
    std::string loader;
    Count read;
    Count skipped;
    Count loaded;
    Count rejected; ///< Records; more than `refused` if a LOB's file was missing.
    Count discarded;
    // Of the tables' rows.
    Count refused;
    Count failedWhen;
    Count allNull;
    std::vector<Reject> rejects;
    Ending ending = Ending::Failed;
    std::string error; ///< The message with which SQL*Loader gave up.
    std::string text;  ///< In UTF-8.
};

/// SQL*Loader writes in the language and the encoding of its user.
LoadLog parseLoadLog(std::string bytes);
/// Those in a run's folder of load logs.
std::vector<LoadLog> readLoadLogs(const Path& folder);

} // namespace arcferry
