// The administrator's work: mappings and settings, and what others may see of them.

#include "core/base/FileSystem.h"
#include "core/rules/MappingDraft.h"
#include "tests/console/Desk.h"
#include "tests/console/ElaborateMapping.h"

#include <QScopeGuard>
#include <QTableWidget>

#include <unistd.h>

using namespace arcferry;
using namespace arcferry::test;

namespace {

QDialog* openMapping(Desk& desk, const QString& name = "D02")
{
    MainWindow* window = desk.open(MainWindow::Mappings);
    choose(window, "mappings", name);
    click(window, "openMapping");
    return dialog("MappingDialog");
}

/// Types into a cell of the grid's current row; in a cell with choices, that picks one.
void fill(const QWidget* within, const QString& grid, int column, const QString& text)
{
    auto* table = seen<QTableWidget>(seen(within, grid));
    table->setCurrentCell(table->currentRow(), column);
    QTest::keyClick(table, Qt::Key_F2);
    QWidget* editor = table->focusWidget();
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void setWritable(const Path& path, bool writable)
{
    using enum std::filesystem::perms;
    const auto usable = std::filesystem::is_directory(path) ? all : all & ~(owner_exec | group_exec | others_exec);
    std::filesystem::permissions(path, writable ? usable : usable & ~(owner_write | group_write | others_write));
}

} // namespace

class AdministratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesARuleAndGoesBack()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        const QString original = desk.site.read("mappings/D02.toml");
        QDialog* editor = openMapping(desk);
        QCOMPARE(rowsOf(editor, "previewRows", {0, 1, 12}), QStringList{"1|A1|100.00"});
        choose(editor, "columns", "fse");
        type(editor, "rule", "fse / 8 + nothing");
        QTRY_VERIFY(shownText(editor, "verdict").contains("nothing"));
        QVERIFY(!seen<QTableWidget>(seen(editor, "columns"))->item(11, 0)->icon().isNull());
        click(editor, "saveMapping");
        VERIFY_HAS(shownText(editor, "verdict"), "Not saved");
        QCOMPARE(desk.site.read("mappings/D02.toml"), original);

        type(editor, "rule", "0.125 * fs");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(shownText(editor, "rule"), "0.125 * fse");
        QTRY_COMPARE(rowsOf(editor, "previewRows", {12}), QStringList{"12.50"});
        press(editor, "saveMapping");
        click(editor, "saveMapping");
        VERIFY_HAS(shownText(editor, "verdict"), "is saved");
        desk.site.import();
        QCOMPARE(desk.site.query("SELECT fse FROM contribution"), QStringList{"12.50"});

        showTab(editor, "mappingTabs", "Versions");
        QCOMPARE(rowsOf(editor, "versions", {0}), QStringList({"2", "1"}));
        choose(editor, "versions", "1");
        QVERIFY(shownText(editor, "difference").contains(QRegularExpression(R"(\n\+ [^\n]*0\.125 \* fse)")));
        click(editor, "restore");
        QCOMPARE(desk.site.read("mappings/D02.toml"), original);
        QCOMPARE(rowsOf(editor, "versions").size(), 3);
    }

    void saysWhyAMappingCannotBeOpened()
    {
        Desk desk;
        MainWindow* window = desk.open(MainWindow::Mappings);
        choose(window, "mappings", "D02");
        removeTree(desk.site.folder() / "mappings/D02.toml");
        click(window, "openMapping");
        VERIFY_HAS(shownText(dialog("MappingDialog"), "verdict"), "D02.toml");
    }

    void matchesByNameAndAsksBeforeDiscarding()
    {
        Desk desk;
        QDialog* editor = openMapping(desk);
        choose(editor, "columns", "hbjny");
        click(seen(editor, "columns"), "remove");
        QVERIFY(rowsOf(editor, "fields").contains("hbjny|(not used)"));
        click(editor, "autoMatch");
        QVERIFY(rowsOf(editor, "fields").contains("hbjny|hbjny"));
        click(editor, "close");
        agree();
        QVERIFY(openDialogs().isEmpty());
    }

    void addsACheckWithItsCodeList()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        QDialog* editor = openMapping(desk);
        showTab(editor, "mappingTabs", "Code lists");
        click(seen(editor, "lists"), "add");
        fill(editor, "lists", 0, "firms");
        click(seen(editor, "codes"), "add");
        fill(editor, "codes", 0, "2002");
        showTab(editor, "mappingTabs", "Checks");
        click(editor, "add");
        fill(editor, "checks", 0, "dwzh");
        fill(editor, "checks", 1, "I");
        fill(editor, "checks", 2, "firms");
        QTRY_VERIFY2(shownText(editor, "verdict").contains("not saved yet"), qPrintable(shownText(editor, "verdict")));
        QTRY_COMPARE(rowsOf(editor, "previewRows"), QStringList());
        click(editor, "saveMapping");
        QCOMPARE(desk.site.import().runs.at(0).faults.at(0).column, "dwzh");

        showTab(editor, "mappingTabs", "Code lists");
        choose(editor, "lists", "firms");
        fill(editor, "codes", 0, "2001");
        QCOMPARE(rowsOf(editor, "codes"), QStringList{"2001|"});
        QTRY_COMPARE(rowsOf(editor, "previewRows", {1}), QStringList{"A1"});
    }

    void noTabChangesWhatWasNotTouched()
    {
        Desk desk;
        writeFile(desk.site.folder() / "mappings/T01.toml", ElaborateMapping);
        MainWindow* window = desk.open(MainWindow::Mappings);
        const QStringList names = rowsOf(window, "mappings", {0});
        QCOMPARE(names.size(), 13);
        for (const QString& name : names) {
            choose(window, "mappings", name);
            click(window, "openMapping");
            QDialog* editor = dialog("MappingDialog");
            for (const auto& [title, grid] :
                 {std::pair("Columns", "columns"), {"Checks", "checks"}, {"Code", "lists"}}) {
                showTab(editor, "mappingTabs", title);
                click(seen(editor, grid), "add");
                click(seen(editor, grid), "remove");
            }
            showTab(editor, "mappingTabs", "Source");
            click(editor, "quoting");
            click(editor, "quoting");
            showTab(editor, "mappingTabs", "Text");
            QCOMPARE(draftOf(shownText(editor, "mappingText").toStdString(), {}),
                     draftOf(readFile(desk.site.folder() / "mappings" / (name + ".toml").toStdString()), {}));
            delete editor;
        }
    }

    void makesAMappingFromASample()
    {
        Desk desk;
        desk.site.query("CREATE TABLE visit (code text PRIMARY KEY, guest text)");
        const Path sample = desk.site.scratch() / "V0120140609.txt";
        writeFile(sample, "code,guest\n7,王五\n");
        MainWindow* window = desk.open(MainWindow::Mappings);
        click(window, "newMapping");
        QDialog* form = dialog("QDialog");
        type(form, "newName", "D02");
        type(form, "newSample", toQString(sample.string()));
        type(form, "newTable", "visit");
        click(form, "propose");
        QCOMPARE(openDialogs(), QList{form});
        type(form, "newName", "V01");
        click(form, "propose");
        click(dialog("MappingDialog"), "saveMapping");
        QVERIFY(rowsOf(window, "mappings", {0, 4}).contains("V01|Suits its table"));
        TestPacket{.members = {{"V0120140609.txt", readFile(sample)}}}.write(desk.site.inbox());
        desk.site.import();
        QCOMPARE(desk.site.query("SELECT code, guest FROM visit"), QStringList{"7|王五"});
    }

    void triesSavesAndRestoresSettings()
    {
        Desk desk;
        const QString original = desk.site.read("arcferry.toml");
        MainWindow* window = desk.open(MainWindow::Config);
        const QWidget* page = window->findChild<QWidget*>("settingsTabs")->parentWidget();
        click(window, "testDatabase");
        VERIFY_HAS(shownText(page, "settingsBanner"), "suits all mappings");
        type(window, ".target", "sqlite:elsewhere.db");
        click(window, "testDatabase");
        VERIFY_HAS(shownText(page, "settingsBanner"), "elsewhere.db");
        click(window, "revertSettings");
        QCOMPARE(shownText(window, ".target"), "sqlite:archive.db");
        showTab(window, "settingsTabs", "Folders");
        click(window, "testFolders");
        VERIFY_HAS(shownText(page, "settingsBanner"), "All folders can be written");
        showTab(window, "settingsTabs", "Alert mail");
        click(window, "testMail");
        VERIFY_HAS(shownText(page, "settingsBanner"), "is missing");

        showTab(window, "settingsTabs", "Schedule");
        type(window, "schedule.import", "25:00");
        click(window, "saveSettings");
        VERIFY_HAS(shownText(page, "settingsBanner"), "Not saved");
        type(window, "schedule.import", "18:30");
        press(window, "saveSettings");
        click(window, "saveSettings");
        QCOMPARE(shownText(page, "settingsBanner"), "The settings are saved.");
        QCOMPARE(Site::open(desk.site.folder()).settings().importTimes, "18:30");

        showTab(window, "settingsTabs", "History");
        choose(window, "versions", "1");
        VERIFY_HAS(shownText(window, "difference"), "+ import = \"18:30\"");
        click(window, "restore");
        QCOMPARE(desk.site.read("arcferry.toml"), original);
    }

    void brokenSettingsHaveAWayBack()
    {
        Desk desk;
        MainWindow* window = desk.open(MainWindow::Config);
        type(window, ".note", "ours");
        click(window, "saveSettings");
        writeFile(desk.site.folder() / "arcferry.toml", "target = ");
        pressKey(window, Qt::Key_F5);
        VERIFY_HAS(shownText(window, "banner"), "arcferry.toml");
        showTab(window, "settingsTabs", "History");
        choose(window, "versions", "2");
        click(window, "restore");
        QVERIFY(window->findChild<QWidget*>("banner")->isHidden());
        showTab(window, "settingsTabs", "General");
        QCOMPARE(shownText(window, ".note"), "ours");
        QVERIFY(seen(window, ".note")->isEnabled());
    }

    void aClerkImportsButCannotChangeAnything()
    {
        constexpr uid_t Nobody = 65534;
        Desk desk;
        goodPacket().write(desk.site.inbox());
        setWritable(desk.site.scratch(), true);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(desk.site.scratch())) {
            setWritable(entry, entry.path().extension() != ".toml" && entry.path().filename() != "mappings");
        }
        const uid_t user = ::geteuid();
        const auto restore = qScopeGuard([&] {
            desk.close();
            QCOMPARE(::seteuid(user), 0);
            setWritable(desk.site.folder() / "mappings", true);
        });
        QCOMPARE(::seteuid(user == 0 ? Nobody : user), 0);

        QDialog* editor = openMapping(desk);
        VERIFY_HAS(editor->windowTitle(), "read-only");
        QVERIFY(seen<QLineEdit>(editor, "rule")->isReadOnly());
        QVERIFY(!seen(editor, "autoMatch")->isEnabled());
        QCOMPARE(rowsOf(editor, "previewRows", {1}), QStringList{"A1"});
        click(editor, "close");
        QVERIFY(!seen(desk.window.get(), "newMapping")->isEnabled());
        desk.go(MainWindow::Config);
        QCOMPARE(shownText(desk.window.get(), ".target"), "sqlite:archive.db");
        QVERIFY(!seen(desk.window.get(), ".target")->isEnabled());
        desk.go(MainWindow::Home);
        click(desk.window.get(), "importToday");
        VERIFY_HAS(shownText(desk.window.get(), "today"), "|Yes|");
    }
};

ARCFERRY_TEST(AdministratorTest);

#include "AdministratorTest.moc"
