#pragma once

#include "ui/Console.h"

#include <QMenu>
#include <QSystemTrayIcon>

// The program's place on the desktop, outside its window.
namespace arcferry::ui {

/// Whether the console starts on this site when the user logs in.
bool startsAtLogin(const Path& site);
void setStartsAtLogin(const Path& site, bool wanted);

/// Shows how the site stands while the window is closed. Whatever it says, the window says too.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    Tray(Console& console, QObject* parent);

Q_SIGNALS:
    void openAsked();
    void quitAsked();

private:
    void refresh();

    Console& m_console;
    QMenu m_menu;
    QAction* m_next;
    QAction* m_import;
    QAction* m_cancel;
    std::optional<int> m_shownState;
};

} // namespace arcferry::ui
