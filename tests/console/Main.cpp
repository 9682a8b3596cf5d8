#include "core/base/Language.h"
#include "tests/support/TestProgram.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    arcferry::test::keepMidnightAway();
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qunsetenv("ARCFERRY_LANGUAGE");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("arcferry");
    QApplication::setApplicationName("arcferry");
    QApplication::setQuitOnLastWindowClosed(false);
    arcferry::installLanguage();
    arcferry::ui::applyAppearance();
    return arcferry::test::runTests(QApplication::arguments());
}
