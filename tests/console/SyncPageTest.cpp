// The administrator's work on the page of syncs.

#include "core/base/FileSystem.h"
#include "core/jobs/Session.h"
#include "tests/console/Desk.h"
#include "tests/support/TestDatabase.h"

#include <QLabel>

using namespace arcferry;
using namespace arcferry::test;

namespace {

struct SyncDesk : Desk {
    SyncDesk() : Desk({.others = {.lockSeconds = 120}})
    {
        source->query(
            "CREATE TABLE account (id int PRIMARY KEY, name text); CREATE TABLE pay (id int PRIMARY KEY, at int);"
            "INSERT INTO account VALUES (1, 'a'), (2, 'b'), (3, 'c'), (4, 'd'); INSERT INTO pay VALUES (1, 1)");
    }

    MainWindow* openDefined(const std::string& rest = {})
    {
        writeFile(site.folder() / "syncs/nightly.toml",
                  "format = 1\nfrom = '" + source->url() + "'\nto = '" + target->url() + "'\n" + rest);
        return open(MainWindow::Syncs);
    }

    std::unique_ptr<TestDatabase> source = newDatabase(Engine::Sqlite);
    std::unique_ptr<TestDatabase> target = newDatabase(Engine::Sqlite);
};

} // namespace

class SyncPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsEditsAndRemovesADefinition()
    {
        SyncDesk desk;
        MainWindow* window = desk.open(MainWindow::Syncs);
        QVERIFY(!seen(window, "runSync")->isEnabled());
        click(window, "addSync");
        QDialog* editor = dialog("SyncDialog");
        type(editor, "syncName", "nightly");
        type(editor, "syncFrom", toQString(desk.source->url()));
        type(editor, "syncTo", toQString(desk.target->url()));
        type(editor, "syncTimes", "late");
        click(editor, "saveDefinition");
        VERIFY_HAS(shownText(editor, "definitionVerdict"), "Not saved");
        type(editor, "syncTimes", "00:00");
        click(editor, "saveDefinition");
        QCOMPARE(rowsOf(window, "syncs", {0, 1, 3}), QStringList{"nightly|Never run|00:00"});

        click(window, "editSync");
        editor = dialog("SyncDialog");
        type(editor, "syncExcluded", "p*, x");
        click(editor, "saveDefinition");
        QCOMPARE(rowsOf(window, "syncTables", {0}), QStringList{"account"});
        click(window, "editSync");
        editor = dialog("SyncDialog");
        showTab(editor, "definitionEditors", "Versions");
        choose(editor, "versions", "1");
        click(editor, "restore");
        QCOMPARE(rowsOf(window, "syncTables", {0}), (QStringList{"account", "pay"}));

        click(window, "removeSync");
        agree();
        QVERIFY(rowsOf(window, "syncs").isEmpty());
        QVERIFY(rowsOf(window, "syncTables").isEmpty());
        QVERIFY(!isPresent(desk.site.folder() / "syncs/nightly.toml"));
    }

    void showsWhatIsPendingAndWhatWasDone()
    {
        SyncDesk desk;
        MainWindow* window = desk.openDefined("[table.pay]\nstamp = 'at'");
        QCOMPARE(rowsOf(window, "syncTables"), (QStringList{"account|Row digest||the target lacks table account",
                                                            "pay|Stamp at||the target lacks table pay"}));
        click(window, "drySync");
        VERIFY_HAS(rowsOf(dialog("RunDialog"), "runs").join(u' '), "5 added");
        click(dialog("RunDialog"), "close");
        QCOMPARE(desk.target->query("SELECT count(*) FROM sqlite_schema"), {"0"});

        click(window, "runSync");
        QCOMPARE(rowsOf(window, "syncs", {1}), QStringList{"Synced"});
        QCOMPARE(rowsOf(window, "syncTables", {2, 3}), (QStringList{"4 added|", "1 added|"}));
        desk.source->query("ALTER TABLE pay ADD note text");
        click(window, "checkSync");
        VERIFY_HAS(shownText(window, "banner"), "Faults found");
        QCOMPARE(rowsOf(window, "syncTables", {3}), (QStringList{"", "the target lacks column note"}));
        showTab(window, "syncTabs", "Pending DDL");
        VERIFY_HAS(shownText(window, "syncStatements"), R"(ALTER TABLE "pay" ADD "note")");
    }

    void deletesNoMoreThanWasConfirmed()
    {
        SyncDesk desk;
        MainWindow* window = desk.openDefined();
        const auto question = [] { return seen<QLabel>(dialog("QMessageBox"), "qt_msgbox_label")->text(); };
        click(window, "runSync");
        desk.source->query("DELETE FROM account WHERE id > 1");
        click(window, "runSync");
        VERIFY_HAS(question(), "account: 3 of its 4 rows");
        desk.source->query("DELETE FROM account");
        agree();
        VERIFY_HAS(question(), "account: 4 of its 4 rows");
        QCOMPARE(desk.target->query("SELECT count(*) FROM account"), {"4"});
        agree();
        QVERIFY(openDialogs().isEmpty());
        QCOMPARE(desk.target->query("SELECT count(*) FROM account"), {"0"});
    }

    void cancelsASync()
    {
        SyncDesk desk;
        MainWindow* window = desk.openDefined();
        const File lock = lockSite(Site::open(desk.site.folder()), {}, RunControl());
        press(window, "runSync");
        QVERIFY(!seen(window, "checkSync")->isEnabled());
        click(window, "cancelSync");
        VERIFY_HAS(shownText(window, "banner"), "cancelled");
        QVERIFY(seen(window, "checkSync")->isEnabled());
        QCOMPARE(desk.target->query("SELECT count(*) FROM sqlite_schema"), {"0"});
    }

    void opensAFileWithAMistakeAsText()
    {
        SyncDesk desk;
        MainWindow* window = desk.openDefined("tabels = []");
        VERIFY_HAS(shownText(window, "syncProblem"), "tabels");
        QVERIFY(!seen(window, "runSync")->isEnabled());
        click(window, "editSync");
        auto* text = seen<QPlainTextEdit>(dialog("SyncDialog"), "definitionText");
        text->setPlainText(text->toPlainText().replace("tabels", "tables"));
        click(dialog("SyncDialog"), "saveDefinition");
        QCOMPARE(rowsOf(window, "syncTables").size(), 2);
    }
};

ARCFERRY_TEST(SyncPageTest);
#include "SyncPageTest.moc"
