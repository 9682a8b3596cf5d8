#pragma once

#include "app/cli/Call.h"
#include "core/base/Text.h"
#include "core/jobs/Session.h"

namespace arcferry::cli {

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
