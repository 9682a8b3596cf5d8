#include "ui/Autostart.h"

#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStandardPaths>

namespace arcferry::ui {

namespace {

Path autostartFile(const Path& site)
{
    return Path(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString()) / "autostart" /
           ("arcferry-" + Sha256::of(fullPath(site).string()).substr(0, 8) + ".desktop");
}

/// A desktop file's command is unescaped twice: as a value, then as a command line.
std::string execArgument(QString text)
{
    static const QRegularExpression special(QStringLiteral(R"((["`$\\]))"));
    return '"' +
           text.replace(special, R"(\\1)").replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n").toStdString() +
           '"';
}

} // namespace

bool startsAtLogin(const Path& site)
{
    return isPresent(autostartFile(site));
}

void setStartsAtLogin(const Path& site, bool wanted)
{
    const Path file = autostartFile(site);
    if (!wanted) {
        removeTree(file);
        return;
    }
    makeFoldersDurably(file.parent_path());
    replaceFileDurably(file, "[Desktop Entry]\nType=Application\nName=Arcferry\nExec=" +
                                 execArgument(QCoreApplication::applicationFilePath()) + " --tray --site " +
                                 execArgument(toQString(fullPath(site).string())) + "\n");
}

} // namespace arcferry::ui
