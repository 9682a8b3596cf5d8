// The console as a whole: its timer, its first start, and what holds for every screen.

#include "core/base/FileSystem.h"
#include "core/base/Language.h"
#include "tests/console/Desk.h"
#include "ui/Shell.h"
#include "ui/Theme.h"

#include <QAbstractSpinBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QWizard>

using namespace arcferry;
using namespace arcferry::test;

namespace {

void clickWizard(QWizard::WizardButton which)
{
    QAbstractButton* button = qobject_cast<QWizard*>(dialog("SetupWizard"))->button(which);
    click(button->window(), button->objectName());
}

void pick(const QWidget* window, const char* menu, int index)
{
    window->findChild<QMenu*>(menu)->actions().at(index)->trigger();
    QCoreApplication::processEvents();
    settle();
}

bool isInput(const QWidget* widget)
{
    const auto isAny = [](const QWidget* which, std::initializer_list<const char*> kinds) {
        return which != nullptr && std::ranges::any_of(kinds, [&](const char* kind) { return which->inherits(kind); });
    };
    for (const QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (isAny(outer, {"QComboBox", "QAbstractSpinBox", "QAbstractItemView", "QTabBar", "QMenuBar"})) {
            return false;
        }
    }
    return isAny(widget, {"QLineEdit", "QComboBox", "QAbstractSpinBox", "QAbstractItemView", "QPlainTextEdit",
                          "QGraphicsView", "QPushButton", "QCheckBox", "QRadioButton", "QProgressBar"});
}

/// What is wrong with a window, for whoever has a small screen, a screen reader or no mouse.
QStringList flawsOf(const QWidget* window)
{
    QStringList flaws;
    const QSize needed = window->minimumSizeHint().expandedTo(window->size());
    // A task bar and a title bar take the rest of 768.
    if (needed.width() > 1366 || needed.height() > 700) {
        flaws << QString("needs %1x%2").arg(needed.width()).arg(needed.height());
    }
    QList<QKeySequence> keys;
    for (const QMenuBar* bar : window->findChildren<QMenuBar*>()) {
        std::ranges::transform(bar->actions(), std::back_inserter(keys),
                               [](const QAction* menu) { return QKeySequence::mnemonic(menu->text()); });
    }
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        const QString name = widget->metaObject()->className() + (" " + widget->objectName());
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* label = qobject_cast<const QLabel*>(widget);
        // Banners and wizards keep spare buttons, which get their text when they are shown.
        const bool named = !widget->accessibleName().isEmpty() ||
                           (button != nullptr && (!button->text().isEmpty() || !button->isVisible()));
        if (isInput(widget) && !named) {
            flaws << name + " has no name";
        }
        // The captions that Qt makes for forms and wizards hold only our own words.
        if (label != nullptr && label->textFormat() != Qt::PlainText && label->buddy() == nullptr &&
            !label->text().isEmpty() && !window->inherits("QWizard")) {
            flaws << label->text() + " may be taken for markup";
        }
        if (button != nullptr && button->isVisible() && button->window() == window && !button->shortcut().isEmpty()) {
            flaws << (keys.contains(button->shortcut()) ? name + " shares its key" : "");
            keys << button->shortcut();
        }
    }
    flaws.removeAll("");
    return flaws;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QSettings().clear();
        installLanguage();
        ui::applyAppearance();
    }

    void theTimerImportsBehindAnOpenDialog()
    {
        Desk desk({.others = {.importTimes = "18:30"}});
        goodPacket().write(desk.site.inbox());
        desk.now = QDateTime(QDate::currentDate(), {18, 29});
        MainWindow* window = desk.open();
        VERIFY_HAS(shownText(window, "next"), "Today at 18:30");
        desk.go(MainWindow::Mappings);
        click(window, "openMapping");
        const QList<QDialog*> open = openDialogs();
        QCOMPARE(desk.site.query("SELECT gdh FROM contribution"), QStringList());

        QSignalSpy finished(desk.console.get(), &ui::Console::jobFinished);
        desk.now = desk.now->addSecs(60);
        QVERIFY(finished.wait(60'000));
        settle();
        QCOMPARE(desk.site.query("SELECT gdh FROM contribution"), QStringList{"A1"});
        QCOMPARE(openDialogs(), open);
        click(open.front(), "close");
        desk.go(MainWindow::Home);
        VERIFY_HAS(shownText(window, "next"), "Tomorrow at 18:30");
    }

    void theTimerCatchesUpAndFailsWithoutADialog()
    {
        Desk desk({.others = {.importTimes = "18:30"}});
        badPacket().write(desk.site.inbox());
        desk.now = QDateTime(QDate::currentDate(), {23, 0});
        MainWindow* window = desk.open();
        QCOMPARE(rowsOf(window, "alerts", {1}), QStringList{"SY0120140609.zip"});
        VERIFY_HAS(shownText(window, "banner"), "Refused");
        QVERIFY(openDialogs().isEmpty());
    }

    void theTimerRestsWhenItCannotNoteItsRun()
    {
        Desk desk({.others = {.importTimes = "18:30"}});
        desk.now = QDateTime(QDate::currentDate(), {18, 0});
        desk.open();
        queryRows(desk.site.folder() / "journal.db",
                  "CREATE TRIGGER full BEFORE INSERT ON facts BEGIN SELECT RAISE(FAIL, 'disk full'); END");
        const QSignalSpy finished(desk.console.get(), &ui::Console::jobFinished);
        for (const int runs : {1, 2}) {
            desk.now = desk.now->addSecs(3600);
            pressKey(desk.window.get(), Qt::Key_F5);
            QCOMPARE(finished.size(), runs);
        }
    }

    void theWizardMakesADemo()
    {
        const QTemporaryDir scratch(scratchTemplate());
        const ui::Shell shell(Path(scratch.filePath("site").toStdString()), false);
        QCOMPARE(flawsOf(dialog("SetupWizard")).join(u'\n'), "");
        clickWizard(QWizard::FinishButton);
        QCOMPARE(shell.console()->folder().filename(), "site-demo");
        click(shell.window(), "importToday");
        VERIFY_HAS(shownText(shell.window(), "today"), "|Yes|");
    }

    void theWizardSettlesTheEncoding()
    {
        const QTemporaryDir scratch(scratchTemplate());
        const Path folder = scratch.path().toStdString();
        TestPacket packet = TestPacket().addContribution("A1");
        std::string& text = packet.members.begin()->second;
        text = QByteArray(QStringEncoder("GB18030")(toQString(text))).toStdString();
        const ui::Shell shell(folder / "site", false);
        QDialog* wizard = dialog("SetupWizard");
        click(wizard, "own");
        clickWizard(QWizard::NextButton);
        type(wizard, "inbox", scratch.filePath("arrivals"));
        clickWizard(QWizard::NextButton);
        type(wizard, "samplePacket", toQString(packet.write(folder).string()));
        settle();
        VERIFY_HAS(shownText(wizard, "encodingVerdict"), "is not UTF-8");
        QTest::keyClick(seen(wizard, "encoding"), Qt::Key_Down);
        settle();
        VERIFY_HAS(shownText(wizard, "sampleLines"), "张三");
        clickWizard(QWizard::FinishButton);
        packet.write(folder / "arrivals");
        click(shell.window(), "importToday");
        QCOMPARE(queryRows(folder / "site/archive.db", "SELECT xingming FROM contribution"), QStringList{"张三"});
    }

    void theWizardOpensASiteWhichIsRemembered()
    {
        const TestSite site;
        {
            const ui::Shell shell(site.scratch() / "nothing", false);
            click(dialog("SetupWizard"), "existing");
            clickWizard(QWizard::FinishButton);
            QVERIFY(shell.window() == nullptr);
            type(dialog("SetupWizard"), "siteFolder", toQString(site.folder().string()));
            clickWizard(QWizard::FinishButton);
            QVERIFY(shell.window() != nullptr);
        }
        const ui::Shell again(std::nullopt, false);
        QVERIFY(openDialogs().isEmpty());
        QCOMPARE(again.console()->folder(), site.folder());
    }

    void thereIsOnlyOneWizardAndItGoesWithTheConsole()
    {
        const TestSite site;
        {
            const ui::Shell shell(site.folder(), false);
            auto* another = shell.window()->findChild<QAction*>("siteAction");
            another->trigger();
            another->trigger();
            QCOMPARE(openDialogs().size(), 1);
        }
        QVERIFY(openDialogs().isEmpty());
    }

    void theLayoutIsKept()
    {
        const TestSite site;
        const auto alerts = [](const ui::Shell& shell) {
            return shell.window()->findChild<QDockWidget*>("alertMonitor");
        };
        {
            const ui::Shell shell(site.folder(), false);
            const QSignalSpy finished(&shell, &ui::Shell::finished);
            pressKey(shell.window(), Qt::Key_F6);
            shell.window()->close();
            QCOMPARE(finished.size(), 1);
        }
        const ui::Shell shell(site.folder(), false);
        QVERIFY(!alerts(shell)->isVisible());
        shell.window()->findChild<QAction*>("resetLayoutAction")->trigger();
        QVERIFY(alerts(shell)->isVisible());
    }

    void languageAndColoursChangeOnTheSamePage()
    {
        const TestSite site;
        const ui::Shell shell(site.folder(), false);
        pressKey(shell.window(), Qt::Key_2, Qt::ControlModifier);
        pick(shell.window(), "colourMenu", 2);
        QVERIFY(shell.window()->palette().window().color().lightness() < 100);
        pick(shell.window(), "languageMenu", 1);
        QVERIFY(shownText(shell.window(), "undo").contains(QRegularExpression(R"(\p{Han})")));
        pick(shell.window(), "languageMenu", 2);
        QCOMPARE(shownText(shell.window(), "undo"), "&Undo…");
    }

    void unsavedSettingsAreNotLostUnasked()
    {
        const TestSite site;
        const ui::Shell shell(site.folder(), false);
        shell.window()->showPage(MainWindow::Config);
        settle();
        type(shell.window(), ".note", "ours");
        pick(shell.window(), "colourMenu", 2);
        QCOMPARE(shownText(shell.window(), ".note"), "ours");
        const QSignalSpy finished(&shell, &ui::Shell::finished);
        pressKey(shell.window(), Qt::Key_Q, Qt::ControlModifier);
        QCOMPARE(finished.size(), 0);
        agree();
        QCOMPARE(finished.size(), 1);
    }

    void startsAtLogin()
    {
        Desk desk;
        const Path folder =
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString() + "/autostart";
        auto* login = desk.open()->findChild<QAction*>("loginAction");
        login->trigger();
        settle();
        VERIFY_HAS(toQString(readFile(filesIn(folder).at(0))),
                   "--tray --site \"" + toQString(desk.site.folder().string()) + "\"");
        login->trigger();
        settle();
        QCOMPARE(filesBelow(folder), QStringList());
    }

    void everyScreenIsUsable_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void everyScreenIsUsable()
    {
        QFETCH(const QString, language);
        chooseLanguage(language);
        installLanguage();
        Desk desk;
        goodPacket("20140608", "C1").write(desk.site.inbox());
        badPacket("<b>x</b>").write(desk.site.inbox());
        MainWindow* window = desk.open();
        click(window, "importToday");
        VERIFY_HAS(rowsOf(window, "alerts").join(u' '), "<b>x</b>");
        QStringList flaws;
        for (int page = 0; page < MainWindow::PageCount; ++page) {
            desk.go(static_cast<MainWindow::PageId>(page));
            QCOMPARE(seen<QAbstractItemView>(window, "navigation")->currentIndex().row(), page);
            flaws << flawsOf(window)
                  << (isInput(window->focusWidget()) || window->focusWidget()->inherits("QTabBar")
                          ? ""
                          : QString("page %1 takes no keys").arg(page));
        }
        desk.go(MainWindow::Dossiers);
        type(window, "searchText", "C1");
        activate(window, "searchText");
        auto* thumbnails = seen<QAbstractItemView>(window, "thumbnails");
        thumbnails->setCurrentIndex(thumbnails->model()->index(0, 0));
        activate(window, "thumbnails");
        click(window, "showLine");
        click(window, "allFaults");
        desk.go(MainWindow::Mappings);
        click(window, "newMapping");
        flaws << flawsOf(dialog("QDialog"));
        click(dialog("QDialog"), "close");
        click(window, "openMapping");
        QCOMPARE(openDialogs().size(), 4);
        for (const QDialog* open : openDialogs()) {
            flaws << flawsOf(open);
        }
        flaws.removeAll("");
        flaws.removeDuplicates();
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }
};

ARCFERRY_TEST(WindowTest);

#include "WindowTest.moc"
