#include "ui/Shell.h"

#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "core/base/Text.h"
#include "ui/dialogs/SetupWizard.h"
#include "ui/widgets/Prompts.h"

#include <QSettings>

namespace arcferry::ui {

Shell::Shell(const std::optional<Path>& folder, bool startInTray)
{
    const Path site = fullPath(
        folder.value_or(QSettings().value("site", toQString(Site::defaultFolder().string())).toString().toStdString()));
    // At login nobody may be there to answer a wizard, and a share may not be mounted yet.
    if (const Result<bool> exists = attempt([&] { return isPresent(Site::settingsFile(site)); });
        startInTray || !exists || *exists) {
        openSite(site, !startInTray || !QSystemTrayIcon::isSystemTrayAvailable());
    } else {
        askForSite(site);
    }
}

Shell::~Shell()
{
    delete m_wizard;
}

void Shell::askForSite(const Path& suggestion)
{
    if (m_wizard && m_wizard->isVisible()) {
        m_wizard->activateWindow();
        return;
    }
    auto* wizard = new SetupWizard(suggestion);
    m_wizard = wizard;
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this, wizard] {
        QSettings().setValue("site", toQString(wizard->siteFolder().string()));
        openSite(wizard->siteFolder(), true);
    });
    connect(wizard, &QDialog::rejected, this, [this] {
        if (!m_window) {
            Q_EMIT finished();
        }
    });
    wizard->open();
}

void Shell::openSite(const Path& folder, bool visible)
{
    if (m_window) {
        m_window->saveLayout();
    }
    m_tray.reset();
    m_window.reset();
    m_console.reset();
    m_console = std::make_unique<Console>(folder);
    buildWindow(visible);
}

void Shell::buildWindow(bool visible)
{
    if (m_window) {
        m_window->saveLayout();
    }
    installLanguage();
    auto next = std::make_unique<MainWindow>(*m_console);
    if (m_window) {
        next->continueFrom(*m_window);
    }
    m_window = std::move(next);
    m_window->setVisible(visible);
    m_tray = std::make_unique<Tray>(*m_console);
    m_tray->show();
    // Queued, since the window that asks is the one that goes.
    connect(m_window.get(), &MainWindow::rebuildAsked, this, [this] { buildWindow(true); }, Qt::QueuedConnection);
    connect(m_window.get(), &MainWindow::otherSiteAsked, this,
            [this] { leaveSettings([this] { askForSite(Site::defaultFolder()); }); });
    connect(m_window.get(), &MainWindow::closeAsked, this, &Shell::closeWindow);
    connect(m_window.get(), &MainWindow::quitAsked, this, &Shell::quit);
    connect(m_tray.get(), &Tray::quitAsked, this, &Shell::quit);
    connect(m_tray.get(), &Tray::openAsked, this, [this] {
        m_window->showNormal();
        m_window->activateWindow();
    });
}

bool Shell::keepsSchedule() const
{
    const std::optional<Overview>& overview = m_console->overview();
    return overview && (overview->nextImport || overview->watchesInbox);
}

void Shell::closeWindow()
{
    if (QSystemTrayIcon::isSystemTrayAvailable() && (keepsSchedule() || m_console->hasOwnJob())) {
        m_window->hide();
    } else if (keepsSchedule() && !m_console->hasOwnJob()) {
        confirm(m_window.get(), tr("Quit Arcferry?"),
                tr("Scheduled imports run only while it is open. One that is missed is caught up at the next start."),
                tr("Quit"), [this] { quit(); });
    } else {
        quit();
    }
}

void Shell::leaveSettings(const std::function<void()>& goOn)
{
    if (!m_window->hasUnsavedSettings()) {
        goOn();
        return;
    }
    m_window->show();
    m_window->showPage(MainWindow::Config);
    confirm(m_window.get(), tr("Go on without saving the settings?"),
            tr("What you have changed on this page would be lost."), tr("Go on without saving"), goOn);
}

void Shell::quit()
{
    leaveSettings([this] { endJobAndQuit(); });
}

void Shell::endJobAndQuit()
{
    m_window->saveLayout();
    if (!m_console->hasOwnJob()) {
        Q_EMIT finished();
        return;
    }
    m_window->show();
    confirm(m_window.get(), tr("Cancel the running job and quit?"),
            tr("The packet that is being imported is rolled back, and goes on waiting."), tr("Cancel it and quit"),
            [this] {
                if (!m_console->hasOwnJob()) {
                    Q_EMIT finished();
                    return;
                }
                connect(m_console.get(), &Console::jobFinished, this, &Shell::finished);
                m_console->cancel();
            });
}

} // namespace arcferry::ui
