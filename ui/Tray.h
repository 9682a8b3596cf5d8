#pragma once

#include "ui/Console.h"
#include "ui/Theme.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace arcferry::ui {

/// Shows how the site stands while the window is closed. Whatever it says, the window says too.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(Console& console);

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
    std::optional<Tone> m_shownTone;
};

} // namespace arcferry::ui
