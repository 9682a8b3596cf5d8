#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/Schedule.h"
#include "core/packet/DataFlag.h"
#include "tests/sending/Line.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>

using namespace arcferry;
using namespace arcferry::test;

/// The transaction from end to end: numbers, receipts, refusals and withdrawals.
class ReceiptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyItsOwnReceiptReleasesAPacket()
    {
        const Line line;
        line.business.add("B1");
        const RunReport run = line.business.send().runs.at(0);
        VERIFY_JOB(line.business.send({.builds = false}), 0);
        QCOMPARE(line.business.outbox().size(), 1);
        const auto outbox = [&] { return line.sender.cli({"status", "--json"}).json().value("outbox"); };
        QCOMPARE(outbox()[0]["state"].toString(), "delivered");

        VERIFY_JOB(line.archive.import(), 0);
        line.archive.edit("inbox/" + receiptName(run.packet), toQString(run.packetDigest), QString(64, u'0'));
        VERIFY_JOB(line.business.send({.builds = false}), 0);
        QCOMPARE(line.business.outbox().size(), 1);

        QCOMPARE(line.archive.import().runs.at(0).outcome, Outcome::AlreadyImported);
        VERIFY_JOB(line.business.send({.builds = false}), 0);
        QCOMPARE(line.business.outbox(), QStringList());
        QCOMPARE(outbox(), QJsonValue(QJsonArray()));
        QVERIFY(isPresent(line.sender.folder() / "sent" / run.packet));
        QCOMPARE(line.archived(), line.business.content());
    }

    void aRefusalRaisesAnAlertAndBuildingAgainWithdraws()
    {
        const Line line;
        line.business.add("B1");
        VERIFY_DAY_ARRIVES(line);
        line.business.add("B2");
        line.business.setAmount("B2", "12.345");
        line.business.setAmount("B1", "1.00");
        const std::string refused = line.business.send().runs.at(0).packet;
        line.business.setAmount("B1", "2.00");
        line.business.add("B3");
        VERIFY_JOB(line.business.send(), 0);
        VERIFY_JOB(line.archive.import(), 1);

        VERIFY_JOB(line.business.send({.builds = false}), 1);
        const Alert alert = Journal(line.sender.folder() / "journal.db").openAlerts().at(0);
        QCOMPARE(alert.packet, refused);
        QVERIFY2(alert.fault.sentence().find("12.345") != std::string::npos, alert.fault.sentence().c_str());

        // B1 is as the archive has it again, which the withdrawn packets must not undo.
        line.business.setAmount("B1", "100.10");
        line.business.setAmount("B2", "12.35");
        VERIFY_DAY_ARRIVES(line);
        QCOMPARE(filesBelow(line.sender.folder() / "outbox" / "withdrawn").filter(QRegularExpression("zip$")).size(),
                 2);
    }

    void whatWasHeldIsClearedByTheMendedPacket()
    {
        const Line line;
        line.business.add("B1");
        line.business.add("B2");
        line.business.setAmount("B2", "x");
        VERIFY_JOB(line.business.send(), 0);
        VERIFY_JOB(line.archive.import({.holdBad = true}), 4);
        line.business.setAmount("B2", "1.00");
        VERIFY_DAY_ARRIVES(line);
        QCOMPARE(line.archive.cli({"status", "--json"}).json()["today"], "archived");
        QCOMPARE(filesBelow(line.archive.folder() / "set-aside").size(), 1);
    }

    void anUndoSaysThatTheSenderWillNotRepeatThePacket()
    {
        const Line line;
        line.business.add("B1");
        VERIFY_JOB(line.business.send(), 0);
        const RunReport first = line.archive.import().runs.at(0);
        line.business.add("B2");
        VERIFY_DAY_ARRIVES(line);
        VERIFY_HAS(line.archive.cli({"undo", toQString(first.id)}).output, "will not send its rows again");
        VERIFY_JOB(line.archive.import({{line.archive.folder() / "done" / first.id / first.packet}}), 0);
        VERIFY_DAY_ARRIVES(line);
    }

    void aSenderThatIsRestoredFromAnOldBackupCatchesUp()
    {
        const Line line;
        line.business.add("B1");
        VERIFY_DAY_ARRIVES(line);
        const Path saved = line.sender.scratch() / "saved";
        makeFolder(saved);
        QCOMPARE(line.sender.cli({"backup", toQString((saved / "b.zip").string())}).exitCode, 0);
        copyDurably(line.sender.folder() / "archive.db", saved / "archive.db");
        line.business.setAmount("B1", "1.00");
        line.business.add("B2");
        VERIFY_DAY_ARRIVES(line);

        removeTree(line.sender.folder());
        QCOMPARE(line.sender.cli({"restore", toQString((saved / "b.zip").string())}).exitCode, 0);
        copyDurably(saved / "archive.db", line.sender.folder() / "archive.db");
        line.business.setAmount("B2", "2.00");
        VERIFY_JOB(line.business.send(), 0);
        VERIFY_JOB(line.archive.import(), 1);
        VERIFY_DAY_ARRIVES(line);
    }

    void aWithdrawnPacketThatComesLateChangesNothing()
    {
        const Line line;
        line.business.add("B1");
        line.business.setAmount("B1", "x");
        VERIFY_JOB(line.business.send(), 0);
        line.business.setAmount("B1", "1.00");
        const std::string late = line.business.send().runs.at(0).packet;
        const std::string bytes = readFile(line.archive.inbox() / late);
        VERIFY_JOB(line.archive.import(), 1);
        line.business.setAmount("B1", "2.00");
        VERIFY_DAY_ARRIVES(line);

        writeFile(line.archive.inbox() / late, bytes);
        QCOMPARE(line.archive.import().runs.at(0).outcome, Outcome::Withdrawn);
        QCOMPARE(line.archived(), line.business.content());
    }

    void daysAreExtractedWhileTheLinkIsDown()
    {
        const Line line;
        const Path away = line.archive.scratch() / "away";
        std::filesystem::rename(line.archive.inbox(), away);
        line.business.add("B1");
        for (const char* amount : {"1.00", "2.00", "3.00"}) {
            line.business.setAmount("B1", amount);
            VERIFY_JOB(line.business.send({.delivers = false}), 0);
        }
        QCOMPARE(line.business.outbox().size(), 3);
        std::filesystem::rename(away, line.archive.inbox());
        VERIFY_DAY_ARRIVES(line);
    }

    void aGapIsNamedAndClosesByItself()
    {
        const Line line;
        line.business.add("B1");
        const std::string first = line.business.send().runs.at(0).packet;
        line.business.add("B2");
        VERIFY_JOB(line.business.send(), 0);
        removeTree(line.archive.inbox() / first);
        QCOMPARE(faultOf(line.archive.import(), FaultCode::SequenceGap).value, "1");
        QCOMPARE(line.archived(), QStringList());
        VERIFY_DAY_ARRIVES(line);
    }

    void theReceiverVerifiesThePacket_data()
    {
        QTest::addColumn<QString>("tamper");
        const QString relist = " && sha256sum packet.toml D02* Scan* B1/* >manifest-sha256.txt";
        QTest::newRow("digest") << "printf x >>B1/1.jpg";
        QTest::newRow("total") << "sed -i s/100.10/100.11/ D02*" + relist;
        QTest::newRow("count") << "sed -i '$d' D02*" + relist;
    }
    void theReceiverVerifiesThePacket()
    {
        QFETCH(QString, tamper);
        const Line line;
        line.business.add("B1");
        line.business.add("B2", 0);
        line.business.run("UPDATE payment SET fse = 0 WHERE gdh = 'B2'");
        const Path packet = line.archive.inbox() / line.business.send().runs.at(0).packet;
        const ScratchFolder folder;
        outputOf("sh", {"-c", "cd \"$1\" && unzip -q \"$0\" && " + tamper + " && rm \"$0\" && zip -qr \"$0\" .",
                        toQString(packet.string()), toQString(folder.path().string())});
        VERIFY_JOB(line.archive.import(), 1);
        QCOMPARE(line.archived(), QStringList());
        line.business.send({.builds = false});
        VERIFY_DAY_ARRIVES(line);
    }

    void theTimerSendsAndLaterFetchesTheReceipt()
    {
        const Line line;
        line.sender.edit("sending.toml", "format = 1", "format = 1\ntimes = '18:00'");
        line.business.add("B1");
        RunControl control;
        const QDateTime evening(QDate::currentDate(), QTime(18, 0));
        QVERIFY(!Schedule(line.sender.folder()).isWorkDue(evening.addSecs(-60)));
        VERIFY_JOB(Schedule(line.sender.folder()).doDueWork(evening, control), 0);
        VERIFY_JOB(line.archive.import(), 0);
        QCOMPARE(line.archived(), line.business.content());
        QVERIFY(Schedule(line.sender.folder()).doDueWork(evening.addSecs(3600), control).runs.empty());
        QCOMPARE(line.business.outbox(), QStringList());
    }
};

ARCFERRY_TEST(ReceiptTest);
#include "ReceiptTest.moc"
