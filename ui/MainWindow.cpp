#include "ui/MainWindow.h"

#include "ui/dialogs/RunDialog.h"
#include "ui/home/HomePage.h"
#include "ui/monitors/AlertMonitor.h"
#include "ui/monitors/LogMonitor.h"
#include "ui/monitors/ProcessMonitor.h"
#include "ui/panels/AuditPanel.h"
#include "ui/panels/ConfigPanel.h"
#include "ui/panels/DossierPanel.h"
#include "ui/panels/LoadLogPanel.h"
#include "ui/panels/LogPanel.h"
#include "ui/panels/MappingPanel.h"
#include "ui/panels/MidfilePanel.h"
#include "ui/panels/PacketPanel.h"
#include "ui/panels/ProfilePanel.h"
#include "ui/panels/ReportPanel.h"
#include "ui/panels/StoragePanel.h"
#include "ui/panels/SyncPanel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace arcferry::ui {

namespace {

std::vector<Path> filesIn(const QMimeData& data)
{
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.emplace_back(url.toLocalFile().toStdString());
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Console& console)
    : m_console(console), m_navigation(new QListWidget), m_stack(new QStackedWidget), m_banner(new Banner(true))
{
    setAcceptDrops(true);
    m_banner->setObjectName("banner");
    m_navigation->setObjectName("navigation");
    m_navigation->setAccessibleName(tr("Pages"));
    m_navigation->setFrameShape(QFrame::NoFrame);
    for (int id = 0; id < PageCount; ++id) {
        (new QListWidgetItem("  " + pageTitle(static_cast<PageId>(id)), m_navigation))
            ->setSizeHint({1, fontMetrics().height() * 8 / 5});
    }
    m_navigation->setFixedWidth(fontMetrics().height() * 7);
    QWidget* content = stacked({m_banner, m_stack});
    content->layout()->setContentsMargins(10, 8, 10, 4);
    QHBoxLayout* layout = row({m_navigation, content});
    layout->setSpacing(0);
    setCentralWidget(stacked({layout}));
    addMonitors();
    addJobMenu();
    addViewMenu();
    addOptionsMenu();
    connect(m_navigation, &QListWidget::currentRowChanged, this,
            [this](int id) { m_stack->setCurrentWidget(page(static_cast<PageId>(id))); });
    connect(&console, &Console::jobFinished, this, &MainWindow::showResult);
    connect(&console, &Console::problemFound, this, [this](const Fault& fault) { m_banner->say(fault); });
    connect(&console, &Console::changed, this, &MainWindow::showSite);
    showPage(Home);
    showSite();
    resize(QSize(1300, 800).boundedTo(screen()->availableSize() - QSize(20, 50)));
    m_defaultLayout = saveState(LayoutVersion);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray(), LayoutVersion);
}

QString MainWindow::pageTitle(PageId id)
{
    return QStringList{tr("Home"),     tr("Packets"),      tr("Dossiers"), tr("Logs"),  tr("SQLLDR log"),
                       tr("Midfiles"), tr("Mappings"),     tr("Syncs"),    tr("Audit"), tr("Reports"),
                       tr("Storage"),  tr("Data profile"), tr("Settings")}
        .at(id);
}

QKeyCombination MainWindow::keyOf(PageId id)
{
    const auto digit = [](int index) { return static_cast<Qt::Key>(Qt::Key_1 + index); };
    return id == Config ? Qt::CTRL | Qt::Key_9 : id < Audits ? Qt::CTRL | digit(id) : Qt::ALT | digit(id - Audits);
}

/// Pages are made when they are first shown, so that the window opens at once.
Page* MainWindow::page(PageId id)
{
    Page*& made = m_pages.at(id);
    if (made == nullptr) {
        made = makePage(id);
        m_stack->addWidget(made);
    }
    return made;
}

Page* MainWindow::makePage(PageId id)
{
    switch (id) {
    case Packets:
        return new PacketPanel(m_console);
    case Dossiers:
        return new DossierPanel(m_console);
    case Logs:
        return new LogPanel(m_console);
    case LoadLogs:
        return new LoadLogPanel(m_console);
    case Midfiles:
        return new MidfilePanel(m_console);
    case Mappings:
        return new MappingPanel(m_console);
    case Syncs:
        return new SyncPanel(m_console);
    case Audits:
        return new AuditPanel(m_console);
    case Reports:
        return new ReportPanel(m_console);
    case Storage:
        return new StoragePanel(m_console);
    case Profiles:
        return new ProfilePanel(m_console);
    case Config:
        return new ConfigPanel(m_console);
    default:
        return new HomePage(m_console);
    }
}

void MainWindow::addMonitors()
{
    const auto add = [this](const char* id, const QString& title, Page* monitor) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(id);
        dock->setWidget(monitor);
        addDockWidget(Qt::BottomDockWidgetArea, m_monitors.emplace_back(dock));
        return dock;
    };
    QDockWidget* alerts = add("alertMonitor", tr("Exception alerts"), new AlertMonitor(m_console));
    QDockWidget* processes = add("processMonitor", tr("Running processes"), new ProcessMonitor(m_console));
    QDockWidget* log = add("logMonitor", tr("Log"), new LogMonitor(m_console));
    tabifyDockWidget(processes, log);
    resizeDocks({alerts, processes}, {650, 650}, Qt::Horizontal);
    resizeDocks({alerts}, {fontMetrics().height() * 21 / 2}, Qt::Vertical);
    // The two share a place, so the one that has something to say comes to the front.
    connect(&m_console, &Console::progressed, this, [this, processes, log, wasBusy = false]() mutable {
        const bool busy = m_console.progress().has_value();
        if (std::exchange(wasBusy, busy) != busy && tabifiedDockWidgets(processes).contains(log)) {
            (busy ? processes : log)->raise();
        }
    });
    connect(&m_console, &Console::alertRaised, alerts, [alerts] {
        alerts->show();
        alerts->raise();
    });
}

void MainWindow::showPage(PageId id)
{
    m_navigation->setCurrentRow(id);
    currentPage()->setFocus();
}

void MainWindow::continueFrom(const MainWindow& earlier)
{
    if (const auto* settings = static_cast<const ConfigPanel*>(earlier.m_pages.at(Config))) {
        static_cast<ConfigPanel*>(page(Config))->takeEditsOf(*settings);
    }
    showPage(static_cast<PageId>(earlier.m_navigation->currentRow()));
}

bool MainWindow::hasUnsavedSettings() const
{
    const auto* settings = static_cast<const ConfigPanel*>(m_pages.at(Config));
    return settings != nullptr && settings->hasEdits();
}

Page* MainWindow::currentPage() const
{
    return static_cast<Page*>(m_stack->currentWidget());
}

void MainWindow::showSite()
{
    const std::optional<Overview>& overview = m_console.overview();
    setWindowTitle(toQString(m_console.folder().string()) +
                   (overview ? " (" + toQString(overview->status.target) + ")" : "") + " – Arcferry");
    if (const std::optional<Fault>& fault = m_console.siteFault()) {
        m_banner->say(*fault);
    } else if (m_showsSiteFault) {
        m_banner->hide();
    }
    m_showsSiteFault = m_console.siteFault().has_value();
}

void MainWindow::showResult(const JobResult& result, bool attended)
{
    const auto showDetails = [this, runs = result.runs] { (new RunDialog(m_console, this))->showRuns(runs); };
    if (!result.faults.empty()) {
        m_banner->say(result.faults.front());
    } else if (result.runs.empty()) {
        // A click needs an answer. The timer's idle run leaves the last message where it is.
        if (!m_console.quietEnd().isEmpty()) {
            m_banner->say(Tone::Neutral, m_console.quietEnd());
        } else if (attended) {
            m_banner->hide();
        }
    } else if (attended && result.runs.front().dryRun) {
        showDetails();
    } else {
        const auto toneNow = [](const RunReport& run) {
            return run.unfinished ? Tone::Bad : run.wasReplaced() ? Tone::Neutral : toneOf(run.outcome);
        };
        const RunReport& worst = *std::ranges::max_element(result.runs, {}, toneNow);
        QString text = tr("%1: %2. %3")
                           .arg(toQString(subjectText(worst)), toQString(outcomeTitle(worst.outcome)),
                                toQString((worst.unfinished || worst.job == "undo") && !worst.faults.empty()
                                              ? worst.faults.front().sentence()
                                              : worst.summary()));
        if (toneNow(worst) == Tone::Good && result.runs.size() > 1 &&
            std::ranges::count(result.runs, "import", &RunReport::job) == std::ssize(result.runs)) {
            text = tr("All %1 packets are done.").arg(result.runs.size());
        }
        m_banner->say(toneNow(worst), text, tr("Details"), showDetails);
    }
}

void MainWindow::offerPackets(const std::vector<Path>& files)
{
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names),
                           [](const Path& file) { return toQString(file.filename().string()); });
    const std::optional<Overview>& overview = m_console.overview();
    confirm(
        this, tr("Import %1?").arg(names.join(", ")),
        tr("It goes into the archive %1, whole or not at all.").arg(overview ? toQString(overview->status.target) : ""),
        tr("Import"), [this, files] { m_console.import({files}); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!filesIn(*event->mimeData()).empty()) {
        // Never a move: the file manager would delete the packet.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    offerPackets(filesIn(*event->mimeData()));
}

void MainWindow::saveLayout() const
{
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/layout", saveState(LayoutVersion));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    saveLayout();
    event->ignore();
    Q_EMIT closeAsked();
}

} // namespace arcferry::ui
