#include "ui/Desktop.h"

#include "core/base/Digest.h"
#include "ui/widgets/Controls.h"

#include <QCoreApplication>
#include <QPainter>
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

Tray::Tray(Console& console, QObject* parent)
    : QSystemTrayIcon(parent), m_console(console), m_next(m_menu.addAction(QString())),
      m_import(m_menu.addAction(tr("Import today"), this, [&console] { console.import({}); })),
      m_cancel(m_menu.addAction(tr("Cancel the running job"), &console, &Console::cancel))
{
    m_next->setEnabled(false);
    m_menu.addSeparator();
    m_menu.addAction(tr("Open the window"), this, &Tray::openAsked);
    m_menu.addAction(tr("Quit"), this, &Tray::quitAsked);
    setContextMenu(&m_menu);
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason != Context) {
            Q_EMIT openAsked();
        }
    });
    connect(this, &QSystemTrayIcon::messageClicked, this, &Tray::openAsked);
    connect(&console, &Console::changed, this, &Tray::refresh);
    connect(&console, &Console::progressed, this, &Tray::refresh);
    // Notification servers take markup, so the notice holds no data.
    connect(&console, &Console::alertRaised, this,
            [this] { showMessage("Arcferry", tr("Something needs your attention."), Warning); });
    refresh();
}

void Tray::refresh()
{
    const std::optional<Overview>& overview = m_console.overview();
    const bool busy = m_console.progress().has_value();
    const bool alarmed = m_console.siteFault() || (overview && !overview->alerts.empty());
    m_next->setText(overview && overview->nextImport
                        ? tr("Next import: %1").arg(overview->nextImport->toString(u"MM-dd HH:mm"))
                        : tr("No import is scheduled"));
    m_import->setVisible(!busy);
    m_cancel->setVisible(busy);
    setToolTip(overview ? "Arcferry\n" + toQString(overview->status.headline()) : "Arcferry");
    if (const int state = busy ? 1 : alarmed ? 2 : 0; std::exchange(m_shownState, state) != state) {
        QPixmap picture = applicationIcon().pixmap(QSize(48, 48), 1);
        if (state != 0) {
            QPainter painter(&picture);
            paintTone(painter, QRectF(20, 20, 28, 28), busy ? Tone::Busy : Tone::Bad);
        }
        setIcon(picture);
    }
}

} // namespace arcferry::ui
