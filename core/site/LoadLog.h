#pragma once

#include "core/base/File.h"

#include <vector>

namespace arcferry {

/// What a table's load log says.
struct LoadLog {
    struct Reject {
        std::string file;
        std::int64_t line = 0;
        std::string column;
        std::string reason;
        bool warning = false;
    };

    std::string table;
    std::string loader;
    std::int64_t read = 0;
    std::int64_t loaded = 0;
    std::int64_t rejected = 0;
    std::int64_t discarded = 0;
    std::vector<Reject> rejects;
    std::string text;
};

LoadLog parseLoadLog(std::string text);
/// Those in a run's folder of load logs.
std::vector<LoadLog> readLoadLogs(const Path& folder);

} // namespace arcferry
