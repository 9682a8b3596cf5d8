#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/console/Desk.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestProgram.h"

#include <QComboBox>
#include <QDateEdit>
#include <QTextBrowser>

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// Gives the file of its first page.
Path importOne(const TestSite& site)
{
    goodPacket().write(site.inbox());
    site.import();
    return site.folder() / "store" / site.query("SELECT min(stored_path) FROM scan_detail").at(0).toStdString();
}

QString reportIn(const QWidget* window)
{
    return seen<QTextBrowser>(window, "report")->toPlainText();
}

void pick(const QWidget* window, const char* box, int index)
{
    seen<QComboBox>(window, box)->setCurrentIndex(index);
    settle();
}

} // namespace

/// The pages for audits, reports, storage and profiles.
class AuditPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAuditFindsDamageAndRestoresIt()
    {
        Desk desk;
        const Path scan = importOne(desk.site);
        const std::string good = readFile(scan);
        writeFile(scan, "x");
        const QWidget* window = desk.open(MainWindow::Audits);
        click(window, "startAudit");
        VERIFY_HAS(reportIn(window), toQString(scan.string()));
        click(window, "restoreScans");
        agree();
        QCOMPARE(rowsOf(window, "audits", {0}).size(), 2);
        QVERIFY(!reportIn(window).contains("faults found"));
        QCOMPARE(readFile(scan), good);
    }

    void aLongReportIsShownInPartsAndSavedWhole()
    {
        Desk desk;
        TestPacket().addContribution("A1").addPages("A1", 250).write(desk.site.inbox());
        desk.site.import();
        for (const QString& scan : desk.site.query("SELECT stored_path FROM scan_detail")) {
            writeFile(desk.site.folder() / "store" / scan.toStdString(), "x");
        }
        const QWidget* window = desk.open(MainWindow::Audits);
        click(window, "startAudit");
        QCOMPARE(reportIn(window).count(".jpg"), 100);
        pick(window, "reportRows", 2);
        QCOMPARE(reportIn(window).count(".jpg"), 50);
        click(window, "saveHtml");
        chooseInFileDialog(desk.site.scratch() / "audit");
        QCOMPARE(desk.site.read("../audit.html").count(".jpg"), 250);
    }

    void aReportIsPrintedInTheOtherLanguage()
    {
        Desk desk;
        importOne(desk.site);
        const QWidget* window = desk.open(MainWindow::Reports);
        seen<QDateEdit>(window, "reportMonth")->setDate({2014, 6, 1});
        settle();
        VERIFY_HAS(reportIn(window), "SY0120140609.zip");
        pick(window, "reportKind", 1);
        VERIFY_HAS(reportIn(window), "Hand-over receipt");
        pick(window, "reportLanguage", 0);
        click(window, "savePdf");
        chooseInFileDialog(desk.site.scratch() / "receipt");
        const QString text = outputOf("pdftotext", {toQString((desk.site.scratch() / "receipt.pdf").string()), "-"});
        VERIFY_HAS(text, "SY0120140609.zip");
        VERIFY_HAS(text, "移交");
    }

    void dossiersAndTablesAreExported()
    {
        Desk desk;
        importOne(desk.site);
        const QWidget* window = desk.open(MainWindow::Reports);
        const Path out = desk.site.scratch() / "out";
        makeFolder(out);
        type(window, "exportNumbers", " A1，");
        click(window, "exportBag");
        chooseInFileDialog(out);
        QCOMPARE(filesBelow(out).filter(".jpg").size(), 2);
        click(window, "exportTable");
        chooseInFileDialog(out / "t.xlsx");
        QVERIFY(isPresent(out / "t.xlsx"));
    }

    void aColdDayIsRecalledWhenItIsOpened()
    {
        Desk desk;
        const Path day = importOne(desk.site).parent_path().parent_path().parent_path();
        const Path cold = desk.site.scratch() / "cold";
        QCOMPARE(desk.site.cli({"tier", "--older-than", "1", "--to", toQString(cold.string())}, clockAhead(2)).exitCode,
                 0);
        std::filesystem::rename(cold, desk.site.scratch() / "shelf");
        const QWidget* window = desk.open(MainWindow::Storage);
        VERIFY_HAS(shownText(window, "coldText"), "offline");
        const auto openPage = [&] {
            desk.go(MainWindow::Dossiers);
            type(window, "searchText", "A1");
            click(window, "search");
            QTest::keyClick(seen(window, "thumbnails"), Qt::Key_Home);
            activate(window, "thumbnails");
            const QString caption = shownText(dialog("PageViewer"), "caption");
            dialog("PageViewer")->close();
            return caption;
        };
        VERIFY_HAS(openPage(), "offline");

        std::filesystem::rename(desk.site.scratch() / "shelf", cold);
        VERIFY_HAS(openPage(), "1 of 2");
        QVERIFY(!linkTargetOf(day));
        desk.go(MainWindow::Storage);
        QCOMPARE(rowsOf(window, "days", {0, 2}), QStringList{"Fast store|2"});
    }

    void aSiteIsBackedUpAndRestored()
    {
        Desk desk;
        const QWidget* window = desk.open(MainWindow::Storage);
        click(window, "backUp");
        chooseInFileDialog(desk.site.scratch() / "b.zip");
        makeFolder(desk.site.scratch() / "new");
        click(window, "restoreSite");
        chooseInFileDialog(desk.site.scratch() / "b.zip");
        chooseInFileDialog(desk.site.scratch() / "new");
        VERIFY_HAS(shownText(window, "storageBanner"), "is restored");
        QCOMPARE(desk.site.read("../new/arcferry.toml"), desk.site.read("arcferry.toml"));
    }

    void aTableIsProfiled()
    {
        Desk desk;
        importOne(desk.site);
        const QWidget* window = desk.open(MainWindow::Profiles);
        type(window, "profileTable", "none");
        click(window, "startProfile");
        VERIFY_HAS(shownText(window, "banner"), "no table none");
        type(window, "profileTable", "contribution");
        click(window, "startProfile");
        VERIFY_HAS(reportIn(window), "张三");
    }
};

ARCFERRY_TEST(AuditPagesTest);
#include "AuditPagesTest.moc"
