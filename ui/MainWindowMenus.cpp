#include "core/base/Language.h"
#include "core/jobs/send/Send.h"
#include "ui/Autostart.h"
#include "ui/MainWindow.h"
#include "ui/dialogs/LoadDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>

namespace arcferry::ui {

namespace {

QAction* addCommand(QMenu* menu, const char* id, const QString& text, const QKeySequence& key,
                    const std::function<void()>& act)
{
    QAction* action = menu->addAction(text, key, menu, act);
    action->setObjectName(id);
    return action;
}

void addChoices(QMenu* menu, const QStringList& titles, qsizetype current, const std::function<void(int)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* action = group->addAction(menu->addAction(titles[index], menu, [choose, index] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

} // namespace

void MainWindow::addJobMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const QList<QAction*> starters{
        addCommand(menu, "importAction", tr("&Import today"), Qt::CTRL | Qt::Key_I, [this] { m_console.import({}); }),
        addCommand(menu, "dryRunAction", tr("&Dry run of all that waits"), Qt::CTRL | Qt::Key_D,
                   [this] { m_console.import({.dryRun = true}); }),
        addCommand(menu, "openAction", tr("Import a &packet…"), QKeySequence::Open, [this] {
            chooseFile(this, tr("Packet"), false, [this](const Path& file) { offerPackets({file}); });
        })};
    addCommand(menu, "loadAction", tr("&Load a spreadsheet…"), Qt::CTRL | Qt::Key_L,
               [this] { LoadDialog::openOver(this, m_console); });
    QAction* send =
        addCommand(menu, "sendAction", tr("Send &today"), Qt::CTRL | Qt::Key_T, [this] { m_console.send({}); });
    QAction* cancel = addCommand(menu, "cancelAction", tr("&Cancel the running job"), Qt::CTRL | Qt::Key_Period,
                                 [this] { m_console.cancel(); });
    menu->addSeparator();
    QAction* otherSite = addCommand(menu, "siteAction", tr("Another &site…"), {}, [this] { Q_EMIT otherSiteAsked(); });
    addCommand(menu, "quitAction", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { Q_EMIT quitAsked(); });
    const auto enable = [this, starters, send, cancel, otherSite] {
        const bool busy = m_console.progress().has_value();
        std::ranges::for_each(starters, [busy](QAction* action) { action->setEnabled(!busy); });
        send->setEnabled(!busy && m_console.overview() && m_console.overview()->sends);
        cancel->setEnabled(busy);
        otherSite->setEnabled(!m_console.hasOwnJob());
    };
    connect(&m_console, &Console::progressed, this, enable);
    connect(&m_console, &Console::changed, this, enable);
    enable();
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int id = 0; id < PageCount; ++id) {
        addCommand(menu, "pageAction", pageTitle(static_cast<PageId>(id)), keyOf(static_cast<PageId>(id)),
                   [this, id] { showPage(static_cast<PageId>(id)); });
    }
    menu->addSeparator();
    for (int index = 0; index < m_monitors.size(); ++index) {
        QAction* toggle = m_monitors[index]->toggleViewAction();
        toggle->setShortcut(Qt::Key_F6 + index);
        menu->addAction(toggle);
    }
    addCommand(menu, "resetLayoutAction", tr("Reset the &layout"), {},
               [this] { restoreState(m_defaultLayout, LayoutVersion); });
    addCommand(menu, "refreshAction", tr("&Refresh"), Qt::Key_F5, [this] {
        Q_EMIT m_console.rereadAsked();
        m_console.refresh();
    });
}

void MainWindow::addOptionsMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Options"));
    const QStringList languages{"", "zh_CN", "en"};
    // Named in both languages, so that it can be found from either.
    QMenu* languageMenu = menu->addMenu(QStringLiteral("语言 / &Language"));
    languageMenu->setObjectName("languageMenu");
    addChoices(languageMenu, {tr("As the system"), QStringLiteral("简体中文"), QStringLiteral("English")},
               languages.indexOf(chosenLanguage()), [this, languages](int index) {
                   chooseLanguage(languages[index]);
                   Q_EMIT rebuildAsked();
               });
    QMenu* colours = menu->addMenu(tr("&Colours"));
    colours->setObjectName("colourMenu");
    addChoices(colours, {tr("As the system"), tr("Light"), tr("Dark")}, static_cast<int>(chosenAppearance()),
               [this](int index) {
                   chooseAppearance(static_cast<Appearance>(index));
                   Q_EMIT rebuildAsked();
               });
    QAction* login = addCommand(menu, "loginAction", tr("&Start when I log in"), {}, [this] {
        m_console.ask(
            m_working, [](const Site& site) { setStartsAtLogin(site.folder(), !startsAtLogin(site.folder())); },
            [](auto) {});
    });
    login->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, login, [this, login] {
        const Result<bool> starts = attempt([this] { return startsAtLogin(m_console.folder()); });
        login->setChecked(starts && *starts);
    });
    menu->addSeparator();
    addCommand(menu, "aboutAction", tr("&About"), {}, [this] {
        m_banner->say(Tone::Neutral,
                      tr("Arcferry %1 moves each day's records and scans into the archive, whole or not at all.")
                          .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace arcferry::ui
