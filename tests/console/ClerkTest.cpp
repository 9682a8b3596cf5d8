// The clerk's day: importing, failures and their mending, and what can be done to a packet.

#include "core/base/FileSystem.h"
#include "tests/console/Desk.h"

#include <QMimeData>
#include <QProcess>

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// While it lives, an import stands waiting for the archive.
class BusyArchive {
public:
    explicit BusyArchive(const TestSite& site)
        : m_connection(site.folder() / "archive.db", false, std::chrono::seconds(10))
    {
        m_connection.run("BEGIN IMMEDIATE");
    }

private:
    SqliteConnection m_connection;
};

QStringList states(const QWidget* window)
{
    return rowsOf(window, "packets", {0, 1});
}

QStringList amounts(const Desk& desk)
{
    return desk.site.query("SELECT gdh, fse FROM contribution ORDER BY gdh");
}

void clickAndAgree(const QWidget* window, const QString& name)
{
    click(window, name);
    agree();
}

} // namespace

class ClerkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsToday()
    {
        Desk desk;
        const QDate today = QDate::currentDate();
        TestPacket packet{today.toString(u"yyyyMMdd").toStdString()};
        packet.addContribution("A1", "9007199254740993.01")
            .addContribution("A2", "0.10")
            .addLoan("B1")
            .addPages("A1", 3);
        packet.write(desk.site.inbox());
        MainWindow* window = desk.open();
        VERIFY_HAS(shownText(window, "today"), "|Not yet|");
        VERIFY_HAS(shownText(window, "next"), "When you click");
        QVERIFY(seen(window, "calendar")->accessibleDescription().endsWith("Waiting"));

        click(window, "importToday");
        VERIFY_HAS(shownText(window, "today"), "|Yes|Packets: 1. Rows: 3. Pages: 3.");
        VERIFY_HAS(shownText(window, "attention"), "|Nothing|");
        VERIFY_HAS(shownText(window, "banner"), "Imported");
        QVERIFY(seen(window, "calendar")->accessibleDescription().endsWith(today.toString(Qt::ISODate) + " Imported"));
        QCOMPARE(rowsOf(window, "balances", {1, 2, 3, 4, 5, 6, 7}),
                 QStringList({"3|3|||3|3|Agrees", "2|2|9,007,199,254,740,993.11|9,007,199,254,740,993.11|3|3|Agrees",
                              "1|1|300,000.00|300,000.00|0|0|Agrees"}));
        VERIFY_HAS(rowsOf(window, "liveLog").join(u'\n'), "SY01" + toQString(packet.day));
    }

    void seesHowEachDayStands()
    {
        Desk desk;
        goodPacket("20140605", "C1").write(desk.site.inbox());
        badPacket().write(desk.site.inbox());
        desk.site.import();
        desk.now = QDateTime({2014, 6, 10}, {12, 0});
        MainWindow* window = desk.open();
        QCOMPARE(seen(window, "calendar")->accessibleDescription().split(u'\n').last(6),
                 QStringList({"2014-06-05 Imported", "2014-06-06 Missing SY01", "2014-06-07 Holiday",
                              "2014-06-08 Holiday", "2014-06-09 Failed", "2014-06-10 Not due"}));
        QTRY_VERIFY(rowsOf(window, "alerts", {1}).contains("SY0120140606"));
    }

    void isToldThatNothingWaits()
    {
        Desk desk;
        MainWindow* window = desk.open();
        click(window, "importToday");
        QCOMPARE(window->findChild<QWidget*>("banner")->accessibleName(), "No packet is waiting in the inbox.");
    }

    void refreshReadsTheArchiveAgain()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        click(window, "importToday");
        desk.site.query("DELETE FROM contribution");
        pressKey(window, Qt::Key_F5);
        QCOMPARE(rowsOf(window, "balances", {1, 2, 7}), QStringList{"1|0|Differs: changed since the import"});
    }

    void mendsAFailureAndRetries()
    {
        Desk desk;
        badPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        click(window, "importToday");
        VERIFY_HAS(shownText(window, "today"), "|No|");
        VERIFY_HAS(shownText(window, "attention"), "Alerts: 1");
        VERIFY_HAS(shownText(window, "remedy"), "D0220140609.txt");
        QCOMPARE(amounts(desk), QStringList());
        click(window, "showLine");
        VERIFY_HAS(shownText(dialog("SourceDialog"), "sourceLines"), ">     2  A2,");

        window = desk.open(MainWindow::Packets);
        QCOMPARE(rowsOf(window, "alerts", {1}), QStringList{"SY0120140609.zip"});
        QCOMPARE(states(window), QStringList{"Failed|SY0120140609.zip"});
        badPacket("12.00").write(desk.site.inbox());
        QTRY_COMPARE(states(window).value(0), "Waiting|SY0120140609.zip");
        choose(window, "packets", "Waiting");
        click(window, "retry");
        QCOMPARE(states(window), QStringList{"Imported|SY0120140609.zip"});
        QCOMPARE(amounts(desk).size(), 2);

        click(window, "acknowledge");
        QCOMPARE(rowsOf(window, "alerts"), QStringList());
        QCOMPARE(rowsOf(desk.open(), "alerts"), QStringList());
    }

    void findsTheLineBelowBlankOnes()
    {
        Desk desk;
        TestPacket packet = goodPacket();
        packet.members["D0220140609.txt"] += "\r\n\r\n";
        packet.addContribution("A2", "12x").write(desk.site.inbox());
        MainWindow* window = desk.open();
        click(window, "importToday");
        click(window, "allFaults");
        click(dialog("RunDialog"), "showLine");
        VERIFY_HAS(shownText(dialog("SourceDialog"), "sourceLines"), ">     4  A2,");
    }

    void cancelsAnImport()
    {
        Desk desk({.others = {.lockSeconds = 120}});
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        {
            const BusyArchive busy(desk.site);
            press(window, "importToday");
            QVERIFY(!seen(window, "importToday")->isEnabled());
            QTRY_VERIFY(shownText(window, "doing").contains("SY0120140609.zip"));
            press(window, "cancel");
            VERIFY_HAS(shownText(window, "doing"), "Rolling back");
        }
        settle();
        VERIFY_HAS(shownText(window, "banner"), "Cancelled");
        QCOMPARE(amounts(desk), QStringList());
        click(window, "importToday");
        QCOMPARE(amounts(desk).size(), 1);
    }

    void cancelsARunOfTheCommandLine()
    {
        Desk desk({.others = {.lockSeconds = 120}});
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        QProcess cli;
        {
            const BusyArchive busy(desk.site);
            cli.start(cliPath(), {"import", "--site", toQString(desk.site.folder().string())});
            QTRY_VERIFY_WITH_TIMEOUT(shownText(window, "jobSummary").contains("SY0120140609.zip"), 60'000);
            VERIFY_HAS(shownText(window, "jobSummary"), "another program");
            QCOMPARE(rowsOf(window, "stages").size(), 4);
            click(window, "cancelJob");
            QTRY_VERIFY_WITH_TIMEOUT(!seen(window, "cancelJob")->isEnabled(), 60'000);
        }
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 130);
        QCOMPARE(amounts(desk), QStringList());
        QTRY_VERIFY(seen(window, "importToday")->isEnabled());
    }

    void dropsAPacketOnTheWindow()
    {
        Desk desk;
        const Path packet = goodPacket().write(desk.site.scratch());
        MainWindow* window = desk.open();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQString(packet.string()))});
        QDragEnterEvent enter({300, 200}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({300, 200}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window, &enter);
        QApplication::sendEvent(window, &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(amounts(desk), QStringList());
        agree();
        QCOMPARE(amounts(desk).size(), 1);
        QVERIFY(isPresent(packet));
    }

    void triesImportsUndoesAndImportsAgain()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        MainWindow* window = desk.open(MainWindow::Packets);
        QVERIFY(!seen(window, "undo")->isEnabled());
        click(window, "dryRun");
        QCOMPARE(rowsOf(dialog("RunDialog"), "runs", {0}), QStringList{"Would be: Imported"});
        click(dialog("RunDialog"), "close");
        QCOMPARE(states(window), QStringList{"Waiting|SY0120140609.zip"});
        QCOMPARE(amounts(desk), QStringList());

        click(window, "retry");
        clickAndAgree(window, "undo");
        QCOMPARE(states(window), QStringList{"Undone|SY0120140609.zip"});
        QCOMPARE(amounts(desk), QStringList());
        click(window, "retry");
        QCOMPARE(states(window), QStringList({"Imported|SY0120140609.zip", "Undone|SY0120140609.zip"}));
        QCOMPARE(amounts(desk).size(), 1);
    }

    void supersedes()
    {
        Desk desk;
        TestPacket().addContribution("A1", "1.25").write(desk.site.inbox());
        desk.site.import();
        TestPacket().addContribution("A1", "2.75").write(desk.site.inbox(), "SY0120140609_2.zip");
        MainWindow* window = desk.open(MainWindow::Packets);
        click(window, "retry");
        QCOMPARE(states(window), QStringList({"Failed|SY0120140609_2.zip", "Imported|SY0120140609.zip"}));
        clickAndAgree(window, "supersede");
        QCOMPARE(states(window), QStringList({"Imported|SY0120140609_2.zip", "Superseded|SY0120140609.zip"}));
        QCOMPARE(amounts(desk), QStringList{"A1|2.75"});
    }

    void supersedesWithAPacketFromElsewhere()
    {
        Desk desk;
        TestPacket().addContribution("A1", "1.25").write(desk.site.inbox());
        desk.site.import();
        const Path correction =
            TestPacket().addContribution("A1", "2.75").write(desk.site.scratch(), "SY0120140609_2.zip");
        QCOMPARE(desk.site.import({{correction}}).exitCode(), 1);
        clickAndAgree(desk.open(MainWindow::Packets), "supersede");
        QCOMPARE(amounts(desk), QStringList{"A1|2.75"});
    }

    void aCorrectionOfTheSameDayIsNoDifference()
    {
        Desk desk;
        TestPacket().addContribution("A1", "1.25").write(desk.site.inbox());
        desk.site.import();
        MainWindow* window = desk.open();
        TestPacket().addContribution("A1", "2.75").write(desk.site.inbox(), "SY0120140609_2.zip");
        desk.go(MainWindow::Packets);
        pressKey(window, Qt::Key_F5);
        choose(window, "packets", "SY0120140609_2.zip");
        clickAndAgree(window, "supersede");
        desk.go(MainWindow::Home);
        QCOMPARE(rowsOf(window, "balances", {4, 7}), QStringList{"4.00|Agrees"});
        pressKey(window, Qt::Key_F5);
        QCOMPARE(rowsOf(window, "balances", {4, 7}), QStringList{"4.00|Agrees"});
    }

    void anAlertThatComesAgainIsShownAgain()
    {
        Desk desk;
        badPacket().write(desk.site.inbox());
        MainWindow* window = desk.open();
        pressKey(window, Qt::Key_I, Qt::ControlModifier);
        pressKey(window, Qt::Key_F6);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, seen(window, "alerts"));
        pressKey(window, Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(rowsOf(window, "alerts", {1}), QStringList{"SY0120140609.zip"});
    }

    void holdsFaultyDossiers()
    {
        Desk desk;
        badPacket().write(desk.site.inbox());
        MainWindow* window = desk.open(MainWindow::Packets);
        clickAndAgree(window, "holdBad");
        QCOMPARE(states(window), QStringList{"Held|SY0120140609.zip"});
        QCOMPARE(amounts(desk).size(), 1);
        desk.go(MainWindow::Home);
        QCOMPARE(rowsOf(window, "balances", {7}), QStringList{"Agrees; 1 more rows are held"});
    }

    void setsAsideWhatHoldsBackLaterDays()
    {
        Desk desk;
        badPacket().write(desk.site.inbox());
        goodPacket("20140610", "C1").write(desk.site.inbox());
        MainWindow* window = desk.open(MainWindow::Packets);
        pressKey(window, Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(states(window), QStringList({"Failed|SY0120140609.zip", "Waiting|SY0120140610.zip"}));
        choose(window, "packets", "Failed");
        clickAndAgree(window, "setAside");
        pressKey(window, Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(states(window), QStringList({"Set aside|SY0120140609.zip", "Imported|SY0120140610.zip"}));
        type(window, "packetName", "0610");
        settle();
        QCOMPARE(states(window), QStringList{"Imported|SY0120140610.zip"});
    }

    void theChoiceStaysOnThePacketThatWasImported()
    {
        Desk desk;
        goodPacket().write(desk.site.inbox());
        goodPacket("20140610", "C1").write(desk.site.inbox());
        MainWindow* window = desk.open(MainWindow::Packets);
        choose(window, "packets", "SY0120140609.zip");
        click(window, "retry");
        QCOMPARE(seen<QTableView>(window, "packets")->currentIndex().siblingAtColumn(1).data(), "SY0120140609.zip");
    }
};

ARCFERRY_TEST(ClerkTest);

#include "ClerkTest.moc"
