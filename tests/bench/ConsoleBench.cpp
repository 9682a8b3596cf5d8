#include "core/base/Language.h"
#include "tests/bench/LongLog.h"
#include "ui/Page.h"
#include "ui/Shell.h"
#include "ui/Theme.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLineEdit>
#include <QMetaEnum>
#include <QPushButton>

#include <iostream>

// Works the console's real window, and prints a title and milliseconds for each step. console.py runs it.
namespace arcferry::ui {

namespace {

void report(const std::string& title, qint64 milliseconds)
{
    std::cout << title << '\t' << milliseconds << '\n';
}

void require(bool holds, const std::string& what)
{
    if (!holds) {
        throw Failure({.value = what});
    }
}

/// Until every answer has come and has been painted.
void settle()
{
    QCoreApplication::processEvents();
    while (Background::pending() > 0) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    QCoreApplication::processEvents();
    QGuiApplication::sync();
}

void measure(const std::string& title, const std::function<void()>& step)
{
    QElapsedTimer taken;
    taken.start();
    step();
    settle();
    report(title, taken.elapsed());
}

template<typename Widget> Widget& part(const QWidget* parent, const char* id)
{
    auto* found = parent->findChild<Widget*>(id);
    require(found != nullptr, std::string("The window lacks ") + id);
    return *found;
}

int rowsIn(const QWidget* parent, const char* id)
{
    return part<QAbstractItemView>(parent, id).model()->rowCount();
}

void enter(const QWidget* parent, const char* id, const QString& text)
{
    auto& edit = part<QLineEdit>(parent, id);
    edit.setText(text);
    Q_EMIT edit.returnPressed();
}

void searchLogs(const QWidget* page)
{
    const auto search = [&](const std::string& title, const char* id, const QString& text, bool matches) {
        measure("log: " + title, [&] { enter(page, id, text); });
        require((rowsIn(page, "logLines") > 0) == matches, title);
        enter(page, id, {});
        settle();
    };
    search("text that matches nothing", "logText", "the disk is on fire", false);
    search("two Chinese characters, common", "logText", "证件", true);
    search("two Chinese characters, absent", "logText", "证明", false);
    search("one packet", "logPacket", "SY01" + QDate::currentDate().addYears(-5).toString(u"yyyyMMdd"), true);
    search("a sender's packets", "logPacket", "SY01", true);
    search("a year's packets", "logPacket", "SY01" + QString::number(QDate::currentDate().year() - 9), true);
    measure("log: errors", [&] { part<QComboBox>(page, "logSeverity").setCurrentIndex(2); });
}

void searchDossiers(const QWidget* page, const Site& site)
{
    measure("dossiers: a common name, first opened", [&] { enter(page, "searchText", "王安华"); });
    require(rowsIn(page, "hits") > 100, "the name is not common");
    measure("dossiers: another opened", [&] { part<QTableView>(page, "hits").selectRow(100); });
    for (const RunSummary& run : Journal(site.path(&Settings::journal)).imports()) {
        if (run.rows > 100'000) {
            const QString number = "D02" + toQString(run.packetDate).remove(u'-') + "0000001";
            measure("dossiers: a number, 8 scans of 300 KB", [&] { enter(page, "searchText", number); });
            break;
        }
    }
    require(rowsIn(page, "thumbnails") == 8, "the dossier shows no pages");
}

void browse(MainWindow& window, const Path& site)
{
    const auto open = [&](MainWindow::PageId id) {
        measure(std::string("panel: ") + QMetaEnum::fromType<MainWindow::PageId>().valueToKey(id),
                [&] { window.showPage(id); });
        return window.currentPage();
    };
    const QWidget* packets = open(MainWindow::Packets);
    require(rowsIn(packets, "packets") >= 4000, "the history is short");
    measure("packets: by name", [&] { enter(packets, "packetName", "06"); });
    searchDossiers(open(MainWindow::Dossiers), Site::open(site));
    searchLogs(open(MainWindow::Logs));
    for (const MainWindow::PageId id :
         {MainWindow::LoadLogs, MainWindow::Midfiles, MainWindow::Syncs, MainWindow::Audits, MainWindow::Reports,
          MainWindow::Storage, MainWindow::Profiles, MainWindow::Config}) {
        open(id);
    }
    const QWidget* mappings = open(MainWindow::Mappings);
    measure("mapping dialog with its preview", [&] { part<QPushButton>(mappings, "openMapping").click(); });
    require(rowsIn(mappings, "previewRows") > 0, "the preview is empty");
}

void importByButton(MainWindow& window, Console& console)
{
    QEventLoop loop;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    QObject::connect(&console, &Console::jobFinished, &loop, [&](const JobResult& result) {
        loop.exit(result.runs.size() == 1 && result.runs.front().stands() ? 0 : 1);
    });
    ticker.setTimerType(Qt::PreciseTimer);
    ticker.start(4);
    sinceTick.start();
    measure("1 GB import from the button", [&] {
        part<QPushButton>(&window, "importToday").click();
        require(loop.exec() == 0, "the import failed");
    });
    report("longest stall during the import", std::max(longest, sinceTick.elapsed()));
}

/// "@Page" opens it, "#table" chooses its first row, "line=text" types, and any other word is a button or an action.
void perform(MainWindow& window, const QString& step)
{
    QWidget* const dialog = QApplication::activeModalWidget();
    const QWidget* within = dialog != nullptr ? dialog : &window;
    const QByteArray name = step.section(u'=', 0, 0).toUtf8();
    if (name.startsWith('@')) {
        window.showPage(
            static_cast<MainWindow::PageId>(QMetaEnum::fromType<MainWindow::PageId>().keyToValue(name.mid(1))));
    } else if (name.startsWith('#')) {
        part<QTableView>(within, name.mid(1)).selectRow(0);
    } else if (step.contains(u'=')) {
        part<QLineEdit>(within, name).setText(step.section(u'=', 1));
        if (qobject_cast<QFileDialog*>(dialog) != nullptr) {
            static_cast<QDialog*>(dialog)->accept();
        }
    } else if (auto* action = within->findChild<QAction*>(name)) {
        action->trigger();
    } else {
        part<QPushButton>(within, name).click();
    }
}

/// The last step starts a job. It is timed until the window shows what came of it.
void runJobBy(MainWindow& window, const Console& console, QStringList steps)
{
    const QString last = steps.takeLast();
    for (const QString& step : steps) {
        perform(window, step);
        settle();
    }
    QObject::connect(&console, &Console::jobFinished,
                     [](const JobResult& result) { report("exit code", result.exitCode()); });
    measure("job", [&] { perform(window, last); });
}

void drive(const std::string& job, const Path& site, qint64 started)
{
    installLanguage();
    applyAppearance();
    QApplication::setWindowIcon(applicationIcon());
    const Shell shell(site, false);
    settle();
    require(shell.console()->overview().has_value(), "the site cannot be read");
    if (job == "import") {
        importByButton(*shell.window(), *shell.console());
    } else if (job != "browse") {
        runJobBy(*shell.window(), *shell.console(), toQString(job).split(u' '));
    } else {
        report("window usable", QDateTime::currentMSecsSinceEpoch() - started);
        browse(*shell.window(), site);
    }
}

} // namespace

} // namespace arcferry::ui

int main(int argc, char** argv)
{
    using namespace arcferry;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 3) {
        std::cerr << "Usage: bench-console log SITE LINES\n"
                     "       bench-console browse|import|STEPS SITE START_IN_MILLISECONDS_SINCE_1970\n";
        return 2;
    }
    const auto done = attempt([&] {
        if (words[0] == "log") {
            addLongLog(Site::open(words[1]), std::stoll(words[2]));
            return;
        }
        const QApplication application(argc, argv);
        QApplication::setOrganizationName("arcferry");
        ui::drive(words[0], words[1], std::stoll(words[2]));
    });
    if (!done) {
        std::cerr << done.error().sentence() << '\n';
    }
    return done ? 0 : 1;
}
