#include "core/base/Language.h"
#include "ui/Shell.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char** argv)
{
    using namespace arcferry;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("arcferry");
    QApplication::setApplicationName("arcferry");
    QApplication::setApplicationVersion(ARCFERRY_VERSION);
    QApplication::setDesktopFileName("org.arcferry.Arcferry");
    QApplication::setQuitOnLastWindowClosed(false);
    installLanguage();
    ui::applyAppearance();
    QApplication::setWindowIcon(ui::applicationIcon());
    // A file-size limit must be an error that is rolled back and reported, not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"site", QObject::tr("The site's folder. Default: the one last chosen in the wizard."), QObject::tr("FOLDER")},
         {"tray", QObject::tr("Start with only the tray icon showing.")}});
    parser.process(application);

    const ui::Shell shell(parser.isSet("site") ? std::optional<Path>(parser.value("site").toStdString()) : std::nullopt,
                          parser.isSet("tray"));
    QObject::connect(&shell, &ui::Shell::finished, &application, [] { QApplication::exit(0); });
    return QApplication::exec();
}
