#include "app/cli/Command.h"
#include "core/base/Language.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("arcferry-cli"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ARCFERRY_VERSION));
    arcferry::installLanguage();
    // A file-size limit must be an error that is rolled back and reported, not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    return arcferry::cli::runCommandLine(QCoreApplication::arguments());
}
