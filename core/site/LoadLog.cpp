#include "core/site/LoadLog.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <re2/re2.h>

namespace arcferry {

LoadLog parseLoadLog(std::string text)
{
    static const RE2 heading(R"((Loader|Data File): +(.*))");
    static const RE2 table(R"(Table (.*):)");
    static const RE2 loaded(R"( *(\d+) Rows? successfully loaded\.)");
    static const RE2 total(R"(Total logical records (read|rejected|discarded): +(\d+))");
    static const RE2 reject(R"(Record (\d+): (Warning|Rejected - Error) on table .*?(?:, column (.*))?\.)");
    LoadLog log{.text = std::move(text)};
    std::string file;
    bool reasonFollows = false;
    for (const std::string_view view : split(log.text, '\n')) {
        const re2::StringPiece line(view.data(), view.size());
        std::string word;
        std::string value;
        std::int64_t number = 0;
        if (std::exchange(reasonFollows, false)) {
            log.rejects.back().reason = view;
        } else if (RE2::FullMatch(line, reject, &number, &word, &value)) {
            log.rejects.push_back({file, number, value, {}, word == "Warning"});
            reasonFollows = true;
        } else if (RE2::FullMatch(line, heading, &word, &value)) {
            (word == "Loader" ? log.loader : file) = value;
        } else if (RE2::FullMatch(line, total, &word, &number)) {
            (word == "read" ? log.read : word == "rejected" ? log.rejected : log.discarded) += number;
        } else if (RE2::FullMatch(line, loaded, &number)) {
            log.loaded += number;
        } else if (RE2::FullMatch(line, table, &value)) {
            log.table = value;
        }
    }
    return log;
}

std::vector<LoadLog> readLoadLogs(const Path& folder)
{
    std::vector<LoadLog> logs;
    for (const Path& file : isPresent(folder) ? filesIn(folder) : std::vector<Path>()) {
        logs.push_back(parseLoadLog(readFile(file)));
    }
    return logs;
}

} // namespace arcferry
