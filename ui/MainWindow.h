#pragma once

#include "ui/Console.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace arcferry::ui {

class Banner;
class Page;

/// The pages, the three monitors around them, and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum PageId {
        Home,
        Packets,
        Dossiers,
        Logs,
        LoadLogs,
        Midfiles,
        Mappings,
        Syncs,
        Audits,
        Reports,
        Storage,
        Profiles,
        Config,
        PageCount
    };
    Q_ENUM(PageId)

    explicit MainWindow(Console& console);

    static QKeyCombination keyOf(PageId id);
    void showPage(PageId id);
    /// Takes over the open page and the unsaved settings of the window that this one replaces.
    void continueFrom(const MainWindow& earlier);
    bool hasUnsavedSettings() const;
    Page* currentPage() const;
    void saveLayout() const;

Q_SIGNALS:
    /// The language or the colours have changed, so the window has to be built anew.
    void rebuildAsked();
    void otherSiteAsked();
    void closeAsked();
    void quitAsked();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static constexpr int LayoutVersion = 1;

    static QString pageTitle(PageId id);
    Page* page(PageId id);
    Page* makePage(PageId id);
    void addMonitors();
    void addJobMenu();
    void addViewMenu();
    void addOptionsMenu();
    void offerPackets(const std::vector<Path>& files);
    void showResult(const JobResult& result, bool attended);
    void showSite();

    Console& m_console;
    QListWidget* m_navigation;
    QStackedWidget* m_stack;
    Banner* m_banner;
    std::array<Page*, PageCount> m_pages{};
    QList<QDockWidget*> m_monitors;
    QByteArray m_defaultLayout;
    bool m_showsSiteFault = false;
    Background m_working;
};

} // namespace arcferry::ui
