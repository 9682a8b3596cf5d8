#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/sending/Line.h"
#include "tests/support/FileServer.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

/// With real OpenSSH and vsftpd servers.
class LinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { FileServer::addRows(); }

    void oneSendsAndTheOtherPulls()
    {
        QFETCH_GLOBAL(QString, scheme);
        const FileServer server(scheme);
        const Line line(server.url());
        line.archive.edit("arcferry.toml", "pull_from = \"\"", "pull_from = '" + toQString(server.url()) + "'");
        line.business.add("B1", 2);
        VERIFY_DAY_ARRIVES(line);
        line.business.setAmount("B1", "x");
        VERIFY_JOB(line.business.send(), 0);
        VERIFY_JOB(line.archive.import(), 1);
        QVERIFY(toQString(readFile(server.folder() / "DataFlag.txt")).contains("Flag=1"));
        line.business.setAmount("B1", "1.00");
        VERIFY_DAY_ARRIVES(line);
        QCOMPARE(filesBelow(server.folder()), QStringList{"DataFlag.txt"});
    }

    void anotherServerIsSentNothing()
    {
        QFETCH_GLOBAL(QString, scheme);
        const FileServer server(scheme);
        const FileServer other(scheme);
        const Line line(server.url());
        line.business.add("B1");
        const QString othersKey =
            toQString(readFile(other.trustFile()))
                .replace("]:" + QString::number(other.port()), "]:" + QString::number(server.port()));
        for (const QString& trust : {othersKey, QString()}) {
            writeFile(server.trustFile(), trust.toStdString());
            const JobResult refused = line.business.send();
            QVERIFY(faultOf(refused, FaultCode::LinkRefused).file.starts_with(scheme.toStdString()));
            QCOMPARE(filesBelow(server.folder()), QStringList());
        }
        QCOMPARE(line.business.outbox().size(), 2);
    }

    void aServerThatIsDownMeansLater()
    {
        QFETCH_GLOBAL(QString, scheme);
        FileServer server(scheme);
        const Line line(server.url() + "&retries=0");
        line.business.add("B1");
        server.kill();
        const JobResult postponed = line.business.send();
        VERIFY_JOB(postponed, 3);
        QCOMPARE(postponed.runs.at(0).outcome, Outcome::Extracted);
        server.restart();
        VERIFY_JOB(line.business.send({.builds = false}), 0);
        QCOMPARE(line.business.outbox().size(), 1);
        QCOMPARE(filesBelow(server.folder()), line.business.outbox());
    }

    void aPasswordInTheUrlIsRefusedAndNotRepeated()
    {
        QFETCH_GLOBAL(QString, scheme);
        const FileServer server(scheme);
        const Line line(toQString(server.url()).replace("@127", ":hush@127").toStdString());
        const CliResult refused = line.sender.cli({"extract"});
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(!(refused.output + refused.errors).contains("hush"));
    }
};

ARCFERRY_TEST(LinkTest);
#include "LinkTest.moc"
