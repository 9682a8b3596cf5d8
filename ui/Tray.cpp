#include "ui/Tray.h"

#include "core/base/Text.h"

#include <QPainter>

namespace arcferry::ui {

Tray::Tray(Console& console)
    : m_console(console), m_next(m_menu.addAction(QString())),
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
    const Tone tone = busy ? Tone::Busy : alarmed ? Tone::Bad : Tone::Neutral;
    if (std::exchange(m_shownTone, tone) != tone) {
        QPixmap picture = applicationIcon().pixmap(QSize(48, 48), 1);
        if (tone != Tone::Neutral) {
            QPainter painter(&picture);
            paintTone(painter, QRectF(20, 20, 28, 28), tone);
        }
        setIcon(picture);
    }
}

} // namespace arcferry::ui
