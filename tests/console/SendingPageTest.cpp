#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/console/Desk.h"
#include "tests/support/TestBusiness.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

class SendingPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSiteThatSendsNothingOffersNoSending()
    {
        Desk desk;
        const QWidget* window = desk.open();
        QVERIFY_THROWS_EXCEPTION(std::logic_error, seen(window, "sendToday"));
    }

    void aClerkWatchesADayTravel()
    {
        Desk desk;
        const TestSite archive;
        const TestBusiness business(desk.site, archive.inbox());
        business.add("B1", 2);
        QWidget* window = desk.open();
        VERIFY_HAS(shownText(window, "sent"), "Not yet");
        click(window, "sendToday");
        VERIFY_HAS(shownText(window, "banner"), "Scans: 2 added");
        VERIFY_HAS(shownText(window, "sent"), "Delivered");
        QCOMPARE(rowsOf(window, "sentPackets", {0, 3, 4}), QStringList{"Delivered|1|2"});

        VERIFY_JOB(archive.import(), 0);
        desk.go(MainWindow::Packets);
        click(window, "deliver");
        QCOMPARE(rowsOf(window, "packets", {0, 4, 5}), QStringList{"Confirmed|1|2"});
        QCOMPARE(TestBusiness::contentOf(archive), business.content());

        click(window, "resend");
        agree();
        QCOMPARE(rowsOf(window, "packets", {0, 4, 5}).value(0), "Delivered|1|2");
    }

    void theReceiversReasonBecomesAnAlert()
    {
        Desk desk;
        const TestSite archive;
        const TestBusiness business(desk.site, archive.inbox());
        business.add("B1");
        business.setAmount("B1", "12x");
        VERIFY_JOB(business.send(), 0);
        VERIFY_JOB(archive.import(), 1);
        const QWidget* window = desk.open(MainWindow::Packets);
        click(window, "deliver");
        VERIFY_HAS(rowsOf(window, "packets", {0}).join(u' '), "Refused");
        VERIFY_HAS(rowsOf(window, "alerts").join(u' '), "12x");
    }

    void anAdministratorEditsWhatIsSent()
    {
        Desk desk;
        const TestSite archive;
        const TestBusiness business(desk.site, "nowhere");
        business.add("B1");
        const QWidget* window = desk.open(MainWindow::Config);
        click(window, "editSending");
        const QWidget* editor = dialog("SendingDialog");
        click(editor, "testSending");
        VERIFY_HAS(shownText(editor, "definitionVerdict"), "nowhere");
        type(editor, "sender", "S");
        type(editor, "sendTo", toQString(archive.inbox().string()));
        click(editor, "saveDefinition");
        VERIFY_HAS(shownText(editor, "definitionVerdict"), "four letters");
        type(editor, "sender", "SY08");
        click(editor, "testSending");
        VERIFY_HAS(shownText(editor, "definitionVerdict"), "can be read");
        click(editor, "saveDefinition");
        QVERIFY(openDialogs().isEmpty());
        VERIFY_JOB(business.send(), 0);
        QCOMPARE(archive.import().runs.at(0).sender, "SY08");
        QCOMPARE(TestBusiness::contentOf(archive), business.content());
    }
};

ARCFERRY_TEST(SendingPageTest);
#include "SendingPageTest.moc"
