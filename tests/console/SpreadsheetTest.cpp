// A clerk loads old registers.

#include "core/base/FileSystem.h"
#include "tests/console/Desk.h"
#include "tests/sheets/Sheets.h"

#include <QAbstractItemView>
#include <QSpinBox>

using namespace arcferry;
using namespace arcferry::test;

namespace {

void upload(const Desk& desk, const std::string& name, const std::string& bytes)
{
    writeFile(desk.site.folder() / "uploads" / name, bytes);
}

QDialog* openLoads(Desk& desk)
{
    pressKey(desk.open(), Qt::Key_L, Qt::ControlModifier);
    return dialog("LoadDialog");
}

void pick(QComboBox* box, const QString& start)
{
    const int index = box->findText(start, Qt::MatchStartsWith);
    if (index < 0 || !box->isEnabled()) {
        throw std::logic_error("Cannot be chosen: " + start.toStdString());
    }
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void pick(const QWidget* within, const QString& name, const QString& start)
{
    pick(seen<QComboBox>(within, name), start);
}

void send(const QWidget* within, int heading, const QString& column)
{
    const auto* table = seen<QTableView>(within, "columns");
    pick(qobject_cast<QComboBox*>(table->indexWidget(table->model()->index(heading, 1))), column);
}

bool shows(const QWidget* within, const QString& name)
{
    return within->findChild<QWidget*>(name)->isVisible();
}

void load(const QWidget* within)
{
    click(within, "load");
    agree();
}

} // namespace

class SpreadsheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void loadsIntoANewTableAndUndoes()
    {
        Desk desk;
        upload(desk, "old.csv", "account,amount,note\n000417,1.25,x\n000418,2.75,y\n");
        upload(desk, "~$old.xlsx", "lock");
        upload(desk, "photo.jpg", "picture");
        const QDialog* loads = openLoads(desk);
        QCOMPARE(rowsOf(loads, "uploads", {0}), {"old.csv"});
        QVERIFY(!seen(loads, "load")->isEnabled());
        choose(loads, "uploads", "old.csv");
        QVERIFY(!shows(loads, "encoding") && !shows(loads, "sheet"));
        type(loads, "tableName", "旧账");
        settle();
        send(loads, 2, "Leave it out");
        QCOMPARE(rowsOf(loads, "preview"), QStringList({"2|000417|1.25", "3|000418|2.75"}));
        click(loads, "dryRun");
        VERIFY_HAS(shownText(loads, "loadBanner"), "Would be: Imported. Rows: 2 added");
        click(dialog("RunDialog"), "close");
        QCOMPARE(desk.site.query("SELECT name FROM sqlite_master WHERE name = '旧账'"), QStringList());
        load(loads);
        VERIFY_HAS(shownText(loads, "loadBanner"), "old.csv: Imported. Rows: 2 added");
        QCOMPARE(desk.site.query("SELECT * FROM 旧账"), QStringList({"000417|1.25", "000418|2.75"}));
        load(loads);
        VERIFY_HAS(shownText(loads, "loadBanner"), "nothing was added");
        click(seen(loads, "loadBanner"), "bannerAction");
        agree();
        QCOMPARE(desk.site.query("SELECT count(*) FROM 旧账"), {"4"});
        choose(loads, "loads", "Imported");
        click(loads, "undo");
        agree();
        QCOMPARE(desk.site.query("SELECT count(*) FROM 旧账"), {"2"});
        QCOMPARE(rowsOf(loads, "loads", {0}), QStringList({"Undone", "Already imported", "Imported"}));
        QVERIFY(!seen(loads, "undo")->isEnabled());
    }

    void settlesEachDoubtWithoutACommandLine()
    {
        Desk desk;
        desk.site.query("CREATE TABLE old (id integer PRIMARY KEY, name text, amount numeric(9,3), day date)");
        upload(desk, "register.csv", "id;who;amount;day;extra\n1;\xC0\xEE\xCB\xC4;1,234;03/04/2014;x\n");
        const QDialog* loads = openLoads(desk);
        choose(loads, "uploads", "register.csv");
        pick(loads, "table", "old");
        VERIFY_HAS(shownText(loads, "remedy"), "Choose another \"Encoding\"");
        QVERIFY(!seen(loads, "load")->isEnabled() && !shows(loads, "decimalMark"));
        pick(loads, "encoding", "GB18030");
        VERIFY_HAS(shownText(loads, "remedy"), "\"Goes to\"");
        send(loads, 1, "name");
        click(seen(loads, "loadBanner"), "bannerAction");
        VERIFY_HAS(shownText(loads, "remedy"), "\"Decimal mark\"");
        pick(loads, "decimalMark", "Comma");
        VERIFY_HAS(shownText(loads, "remedy"), "\"Order of dates\"");
        pick(loads, "dateFormat", "Day first:");
        QCOMPARE(rowsOf(loads, "preview"), {"2|1|李四|1.234|2014-04-03"});
        load(loads);
        QCOMPARE(desk.site.query("SELECT * FROM old"), {"1|李四|1.234|2014-04-03"});

        upload(desk, "correction.csv", "id,name\n1,王五\n");
        click(loads, "refresh");
        choose(loads, "uploads", "correction.csv");
        load(loads);
        VERIFY_HAS(shownText(loads, "remedy"), "tick \"Replace rows that differ\"");
        click(loads, "supersede");
        load(loads);
        QCOMPARE(desk.site.query("SELECT id, name FROM old"), {"1|王五"});
    }

    void asksForTheSheetAndTheHeader()
    {
        Desk desk;
        TestBook months(textRow({"name"}) + textRow({"first"}));
        upload(desk, "months.xlsx", months.addSheet("二月", textRow({"name"}) + textRow({"second"})).packed());
        upload(desk, "years.csv", "name,2013,2014\na,1,2\n");
        const QDialog* loads = openLoads(desk);
        choose(loads, "uploads", "months.xlsx");
        VERIFY_HAS(shownText(loads, "remedy"), "Choose one under \"Sheet\"");
        pick(loads, "sheet", "二月");
        QCOMPARE(rowsOf(loads, "preview"), {"2|second"});
        choose(loads, "uploads", "years.csv");
        QVERIFY(!shows(loads, "sheet"));
        VERIFY_HAS(shownText(loads, "remedy"), "\"Row of the headings\"");
        seen<QSpinBox>(loads, "headerRow")->stepBy(2);
        settle();
        QCOMPARE(rowsOf(loads, "columns", {0}), QStringList({"name", "2013", "2014"}));
    }

    void showsLoadsBesideImports()
    {
        Desk desk;
        upload(desk, "old.csv",
               "归档号,业务流水号,业务日期,单位账号,单位名称,个人账号,姓名,证件类型,证件号码,业务明细类型,汇补缴年月,"
               "发生额\n" +
                   TestPacket::contribution("A1", "five"));
        QDialog* loads = openLoads(desk);
        choose(loads, "uploads", "old.csv");
        pick(loads, "table", "归集");
        load(loads);
        choose(loads, "loads", "Refused");
        click(loads, "details");
        QCOMPARE(rowsOf(dialog("RunDialog"), "faults", {2, 3}), {"2|发生额"});
        QVERIFY(!seen(dialog("RunDialog"), "showLine")->isEnabled());
        dialog("RunDialog")->close();
        loads->close();
        VERIFY_HAS(shownText(desk.window.get(), "today"), "Nothing has arrived");
        desk.go(MainWindow::LoadLogs);
        QCOMPARE(rowsOf(desk.window.get(), "loadRuns", {0, 2}), {"old.csv|Refused"});
        QCOMPARE(rowsOf(desk.window.get(), "loadLogs", {0, 1, 3}), {"contribution|1|1"});
    }

    void cancelsALoad()
    {
        Desk desk({.others = {.lockSeconds = 120}});
        upload(desk, "old.csv", "a,b\n1,x\n");
        const QDialog* loads = openLoads(desk);
        choose(loads, "uploads", "old.csv");
        {
            const File busy = lockSite(Site::open(desk.site.folder()), std::chrono::seconds(60), RunControl());
            press(loads, "load");
            press(dialog("QMessageBox"), "agree");
            QVERIFY(shows(loads, "loadProgress") && !seen(loads, "load")->isEnabled());
            click(loads, "cancelLoad");
        }
        VERIFY_HAS(shownText(loads, "loadBanner"), "cancelled");
        QCOMPARE(desk.site.query("SELECT name FROM sqlite_master WHERE name = 'old'"), QStringList());
    }
};

ARCFERRY_TEST(SpreadsheetTest);

#include "SpreadsheetTest.moc"
