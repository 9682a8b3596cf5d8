#pragma once

#include "ui/MainWindow.h"
#include "ui/Tray.h"

#include <QDialog>
#include <QPointer>

namespace arcferry::ui {

/// The console as a whole: it finds the site, with the wizard if need be, and decides what closing the window means.
class Shell : public QObject {
    Q_OBJECT

public:
    /// Without a folder, it takes the site last chosen in the wizard, or else the default one.
    Shell(const std::optional<Path>& folder, bool startInTray);
    ~Shell() override;

    /// Null while the wizard is still open.
    MainWindow* window() const { return m_window.get(); }
    Console* console() const { return m_console.get(); }

Q_SIGNALS:
    void finished();

private:
    void askForSite(const Path& suggestion);
    void openSite(const Path& folder, bool visible);
    void buildWindow(bool visible);
    void closeWindow();
    void leaveSettings(const std::function<void()>& goOn);
    void quit();
    void endJobAndQuit();
    bool keepsSchedule() const;

    std::unique_ptr<Console> m_console;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<Tray> m_tray;
    QPointer<QDialog> m_wizard;
};

} // namespace arcferry::ui
