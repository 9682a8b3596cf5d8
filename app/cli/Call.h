#pragma once

#include "core/base/File.h"
#include "core/rows/Date.h"

#include <QCommandLineParser>

#include <map>
#include <optional>
#include <vector>

namespace arcferry::cli {

/// Throws BadCall.
[[noreturn]] void refuse(const QString& problem);

/// A command line that has been parsed and found to suit its command.
class Call {
public:
    explicit Call(const QCommandLineParser& parser) : m_parser(parser) {}

    /// Those after the command's name.
    std::vector<std::string> arguments() const;
    std::optional<std::string> firstArgument() const;
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    std::optional<std::string> value(const char* option) const;
    // These throw BadCall for a value that does not suit them.
    std::string required(const char* option) const;
    std::optional<std::int64_t> number(const char* option) const;
    std::optional<Date> day(const char* option) const;
    /// Of a report; empty for the program's own.
    QString language() const;
    /// A SQLite file's path starts at the current folder. Empty if the option is not given.
    std::string url(const char* option) const;
    /// From an option that is given several times, or with commas between its values.
    std::vector<std::string> list(const char* option) const;
    /// From an option that is given once for each NAME=VALUE.
    std::map<std::string, std::string> pairs(const char* option) const;
    /// The folder that --site names, or the default site.
    Path site() const;
    bool wantsJson() const { return has("json"); }
    /// Prints a line for people, unless JSON is wanted.
    void tell(const std::string& line) const;

private:
    const QCommandLineParser& m_parser;
};

} // namespace arcferry::cli
