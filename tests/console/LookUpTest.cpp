// The pages on which a clerk looks things up: logs, load logs, midfiles and dossiers.

#include "core/site/Logs.h"
#include "tests/console/Desk.h"

#include <QGraphicsView>
#include <QListWidget>
#include <QSpinBox>
#include <QStringEncoder>

using namespace arcferry;
using namespace arcferry::test;

namespace {

void search(const QWidget* window, const QString& text)
{
    type(window, "searchText", text);
    activate(window, "searchText");
}

} // namespace

class LookUpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void searchesTheLog()
    {
        Desk desk;
        goodPacket("20140608", "C1").write(desk.site.inbox());
        badPacket().write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open(MainWindow::Logs);
        const auto packets = [window] {
            settle();
            QStringList names = rowsOf(window, "logLines", {2});
            names.removeDuplicates();
            return names.join(u' ');
        };
        QCOMPARE(packets(), "SY0120140609.zip SY0120140608.zip");
        type(window, "logPacket", "SY0120140608");
        QTRY_COMPARE(packets(), "SY0120140608.zip");
        type(window, "logPacket", "");
        type(window, "logText", "12x");
        QTRY_COMPARE(packets(), "SY0120140609.zip");
        type(window, "logText", "");
        QTRY_COMPARE(packets(), "SY0120140609.zip SY0120140608.zip");
        QTest::keyClick(seen(window, "logSeverity"), Qt::Key_End);
        QCOMPARE(packets(), "SY0120140609.zip");
        click(window, "logByDay");
        QCOMPARE(packets(), "SY0120140609.zip");
        QTest::keyClick(seen(window, "logDay"), Qt::Key_Down);
        QCOMPARE(packets(), "");
    }

    void followsARejectToItsLine()
    {
        Desk desk;
        badPacket().write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open(MainWindow::LoadLogs);
        VERIFY_HAS(rowsOf(window, "loadLogs", {0, 1, 3, 5}).join(u'\n'), "contribution|2|1|Built-in loader");
        QCOMPARE(rowsOf(window, "faults", {1, 2, 3}), QStringList{"D0220140609.txt|2|fse"});
        choose(window, "faults", "fse");
        activate(window, "faults");
        VERIFY_HAS(shownText(dialog("SourceDialog"), "sourceLines"), ">     2  A2,");
    }

    void showsSqlLoadersLogsBesideItsOwn()
    {
        Desk desk;
        TestPacket().addContribution("A1").write(desk.site.inbox());
        const Path logs = loadLogFolder(desk.site.folder() / "logs", desk.site.import().runs.at(0));
        writeFile(logs / "sqlldr-1-loan.log",
                  "Rows for: loan\nTable ARCFERRY_STAGE, loaded from every logical record.\n"
                  "Record 7: Rejected - Error on table ARCFERRY_STAGE, column C2.\n"
                  "ORA-01401: too large\n\nSQL*Loader-704: Internal error\n");
        MainWindow* window = desk.open(MainWindow::LoadLogs);
        VERIFY_HAS(rowsOf(window, "loadLogs", {0, 2, 3, 5, 6}).join(u'\n'),
                   "loan|?|?|SQL*Loader|SQL*Loader-704: Internal error");
        QCOMPARE(rowsOf(window, "faults", {2, 3}), QStringList{"7|C2"});
    }

    void previewsAndClearsMidfiles()
    {
        Desk desk({.encoding = "GB18030"});
        TestPacket packet = badPacket();
        for (const char* name : {"D0220140609.txt", "ScanFliesNum.txt"}) {
            packet.members[name] = QByteArray(QStringEncoder("GB18030")(toQString(packet.members[name]))).toStdString();
        }
        packet.write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open(MainWindow::Midfiles);
        choose(window, "midfiles", "D0220140609.txt");
        VERIFY_HAS(shownText(window, "midfileText"), "示例有限公司,3001,张三");

        // The line that was gone to in one file means nothing in the next.
        seen<QSpinBox>(window)->setValue(900);
        choose(window, "midfiles", "ScanFliesNum.txt");
        VERIFY_HAS(shownText(window, "midfileText"), "申请表");

        click(window, "cleanUp");
        agree();
        QCOMPARE(rowsOf(window, "midfiles"), QStringList());
        QCOMPARE(shownText(window, "midfileText"), "");
        QCOMPARE(filesBelow(desk.site.folder() / "midfiles"), QStringList());
        QVERIFY(filesBelow(desk.site.inbox()).contains("SY0120140609.zip"));
    }

    void findsDossiers()
    {
        Desk desk;
        goodPacket().addLoan("B1").write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open(MainWindow::Dossiers);
        const std::pair<QString, QString> searches[]{{"A1", "A1"},    {"李四", "B1"}, {"990101199003071237", "A1 B1"},
                                                     {" ht01", "B1"}, {"王五", ""},   {"", ""}};
        for (const auto& [text, found] : searches) {
            search(window, text);
            QCOMPARE(rowsOf(window, "hits", {0}).join(u' '), found);
            QCOMPARE(rowsOf(window, "values").isEmpty(), found.isEmpty());
        }
    }

    void viewsPagesWithTheirPackets()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        TestPacket{"20140610"}.addPages("A1", 7, 3).write(desk.site.inbox());
        QCOMPARE(desk.site.import().exitCode(), 0);
        MainWindow* window = desk.open(MainWindow::Dossiers);
        search(window, "张三");
        VERIFY_HAS(rowsOf(window, "values").value(0), "From the packet SY0120140609.zip");
        auto* thumbnails = seen<QListWidget>(window, "thumbnails");
        QCOMPARE(thumbnails->count(), 9);
        VERIFY_HAS(thumbnails->item(8)->toolTip(), "SY0120140610.zip");
        const QImage last = thumbnails->item(8)->icon().pixmap(thumbnails->iconSize()).toImage();
        QVERIFY2(last.createMaskFromColor(last.pixel(0, 0)) != last.createMaskFromColor(0, Qt::MaskOutColor),
                 "The thumbnail is blank");
        QVERIFY2(last.allGray(), "The thumbnail is the sign of a page that cannot be read");

        thumbnails->setCurrentRow(1);
        activate(window, "thumbnails");
        QDialog* viewer = dialog("PageViewer");
        QCOMPARE(shownText(viewer, "caption"), "2 of 9: 01 申请表 2, from the packet SY0120140609.zip");
        click(viewer, "nextPage");
        QCOMPARE(shownText(viewer, "caption"), "3 of 9: 01 申请表 3, from the packet SY0120140610.zip");
        const auto* view = seen<QGraphicsView>(viewer);
        const qreal fitted = view->transform().m11();
        click(viewer, "zoomIn");
        QCOMPARE(view->transform().m11(), fitted * 1.25);
        click(viewer, "rotate");
        QVERIFY(view->transform().isRotating());
    }

    void aDossierIsNeverShownAsItWas()
    {
        Desk desk;
        TestPacket().addContribution("A1", "1.25").write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open(MainWindow::Dossiers);
        search(window, "A1");
        desk.site.query("UPDATE contribution SET fse = '2.75'");
        search(window, "A1");
        QCOMPARE(rowsOf(window, "values").last(), "发生额|2.75");

        desk.go(MainWindow::Packets);
        desk.site.query("UPDATE contribution SET fse = '1.25'");
        click(window, "undo");
        agree();
        desk.go(MainWindow::Dossiers);
        QCOMPARE(rowsOf(window, "hits"), QStringList());
        QCOMPARE(rowsOf(window, "values"), QStringList());
    }
};

ARCFERRY_TEST(LookUpTest);

#include "LookUpTest.moc"
