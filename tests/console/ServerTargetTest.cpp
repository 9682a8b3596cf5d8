// The console with a database server as its target.

#include "tests/console/Desk.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestKeychain.h"
#include "ui/Shell.h"

#include <QScopeGuard>
#include <QWizard>

using namespace arcferry;
using namespace arcferry::test;

namespace {

void keepPassword(const QWidget* within, const QString& password)
{
    click(within, "storePassword");
    type(dialog("PasswordDialog"), "password", password);
    click(dialog("PasswordDialog"), "keepPassword");
}

/// The verdict, and the checks that are not good.
QString diagnosis(const QWidget* within)
{
    click(within, "runDoctor");
    QDialog* doctor = dialog("DoctorDialog");
    QStringList rows = rowsOf(doctor, "findings", {0, 1});
    rows.removeIf([](const QString& row) { return row.endsWith("|Good"); });
    const QString text = shownText(doctor, "doctorVerdict") + rows.join(u' ');
    click(doctor, "close");
    return text;
}

} // namespace

class ServerTargetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addServerRows(); }

    void initTestCase()
    {
        qunsetenv("PGPASSWORD");
        qunsetenv("MYSQL_PWD");
        // A process keeps the first bus that it meets, and GLib ends it when that bus goes.
        static const auto& keychain = *new TestKeychain;
        qputenv("DBUS_SESSION_BUS_ADDRESS", keychain.address().toUtf8());
    }

    void theWizardTakesAUrlAndItsPassword()
    {
        QFETCH_GLOBAL(Engine, engine);
        const auto database = newDatabase(engine);
        const QTemporaryDir scratch(scratchTemplate());
        const Path folder = scratch.filePath("site").toStdString();
        const ui::Shell shell(folder, false);
        auto* wizard = qobject_cast<QWizard*>(dialog("SetupWizard"));
        click(wizard, "own");
        wizard->next();
        type(wizard, "target", toQString(addClerk(*database, "sesame")));
        VERIFY_HAS(diagnosis(wizard), "Driver and connection|Bad");
        keepPassword(wizard, "sesame");
        QCOMPARE(diagnosis(wizard), "No check failed.");
        QVERIFY(!std::filesystem::exists(folder));
        wizard->next();
        click(wizard, wizard->button(QWizard::FinishButton)->objectName());
        goodPacket().write(folder / "inbox");
        click(shell.window(), "importToday");
        QCOMPARE(database->query("SELECT xingming FROM contribution"), QStringList{"张三"});
    }

    void theSettingsTakeAUrlAndItsPassword()
    {
        QFETCH_GLOBAL(Engine, engine);
        const auto database = newDatabase(engine);
        const TestSite tables({.target = database->url()});
        Desk desk;
        MainWindow* window = desk.open(MainWindow::Config);
        click(window, "storePassword");
        VERIFY_HAS(shownText(dialog("PasswordDialog"), "passwordVerdict"), "takes no password");
        click(dialog("PasswordDialog"), "close");
        const QString url = toQString(addClerk(*database, "sesame"));
        type(window, ".target", QString(url).replace("@", ":sesame@"));
        click(window, "saveSettings");
        VERIFY_HAS(shownText(window, "settingsBanner"), "cannot hold a password");
        type(window, ".target", url);
        keepPassword(window, "wrong");
        VERIFY_HAS(diagnosis(window),
                   "Checks that failed: 1.Driver and connection|Bad Ledger and writer lock|Not checked");
        keepPassword(window, "sesame");
        QCOMPARE(diagnosis(window), "No check failed.");
        click(window, "saveSettings");
        goodPacket().write(desk.site.inbox());
        QCOMPARE(desk.site.import().exitCode(), 0);
        QCOMPARE(database->query("SELECT gdh FROM contribution"), QStringList{"A1"});
    }

    void showsDossiersAndPreviewsAndOutlivesTheServer()
    {
        QFETCH_GLOBAL(Engine, engine);
        const auto database = newDatabase(engine);
        Desk desk({.target = database->url()});
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        click(window, "importToday");
        VERIFY_HAS(shownText(window, "today"), "|Yes|");
        const auto search = [&](const QString& text) {
            desk.go(MainWindow::Dossiers);
            type(window, "searchText", text);
            activate(window, "searchText");
            return rowsOf(window, "hits", {0}).join(u' ');
        };
        QCOMPARE(search("x' OR '1'='1\\"), "");
        QCOMPARE(search("张三"), "A1");
        QVERIFY(rowsOf(window, "values").join(u' ').contains("100.00"));
        desk.go(MainWindow::Mappings);
        choose(window, "mappings", "D02");
        click(window, "openMapping");
        QCOMPARE(rowsOf(dialog("MappingDialog"), "previewRows", {0, 1, 12}), QStringList{"1|A1|100.00"});
        click(dialog("MappingDialog"), "close");

        database->server()->kill();
        auto restart = qScopeGuard([&] { database->server()->restart(); });
        search("A1");
        VERIFY_HAS(shownText(window, "banner"), "The database reports");
        goodPacket("20140610", "A2").write(desk.site.inbox());
        desk.go(MainWindow::Home);
        click(window, "importToday");
        VERIFY_HAS(shownText(window, "banner"), "The database reports");
        restart.dismiss();
        database->server()->restart();
        click(window, "importToday");
        QCOMPARE(search("A2"), "A2");
    }

    /// The writer lock stands for a server that does not answer.
    void theWindowWorksWhileTheServerKeepsItWaiting()
    {
        QFETCH_GLOBAL(Engine, engine);
        const auto database = newDatabase(engine);
        Desk desk({.target = database->url(), .others = {.lockSeconds = 120}});
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        const auto holder = openDatabase(database->url(), {});
        Ledger(*holder).beginWriting();
        press(window, "importToday");
        QTest::keyClick(window, Qt::Key_4, Qt::ControlModifier);
        QTRY_VERIFY(window->findChild<QWidget*>("logLines")->isVisible());
        QVERIFY(desk.console->progress().has_value());
        holder->rollBack();
        settle();
        QCOMPARE(database->query("SELECT gdh FROM contribution"), QStringList{"A1"});
    }
};

ARCFERRY_TEST(ServerTargetTest);
#include "ServerTargetTest.moc"
