#pragma once

#include "core/base/Text.h"
#include "core/jobs/Session.h"

#include "core/formats/sheet/SheetOptions.h"
#include "core/rows/Date.h"

#include <QCommandLineParser>

namespace arcferry::cli {

/// A command line that has been parsed and found to suit its command.
class Call {
public:
    explicit Call(const QCommandLineParser& parser) : m_parser(parser) {}

    /// Those after the command's name.
    std::vector<std::string> arguments() const;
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

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QString arguments; ///< As the help shows them.
    QString summary;
    std::size_t leastArguments = 0;
    std::size_t mostArguments = 0;
    QList<QCommandLineOption> options;
    /// Gives the exit code. A Failure that it throws is printed and gives the code for its kind.
    std::function<int(const Call&)> run;
};

QCommandLineOption reportOption(const char* name);
QCommandLineOption languageOption();
QList<QCommandLineOption> sheetOptions();
SheetOptions sheetOptionsOf(const Call& call);

Command initCommand();
Command demoCommand();
Command importCommand();
Command extractCommand();
Command verifyCommand();
Command reportCommand();
Command exportCommand();
Command tierCommand();
Command profileCommand();
Command backupCommand();
Command restoreCommand();
Command undoCommand();
Command setAsideCommand();
Command statusCommand();
Command scheduleCommand();
Command checkMappingsCommand();
Command proposeCommand();
Command loadCommand();
Command syncCommand();
Command doctorCommand();
Command ddlCommand();
Command passwordCommand();

int runCommandLine(const QStringList& words);

} // namespace arcferry::cli
