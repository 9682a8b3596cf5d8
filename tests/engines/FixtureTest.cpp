#include "tests/support/TestDatabase.h"
#include "tests/support/TestProgram.h"

#include <csignal>
#include <iostream>

namespace arcferry::test {

/// The other tests trust what these databases tell them.
class FixtureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesRowsAlikeAndSurvivesAKill()
    {
        for (const Engine engine : {Engine::Sqlite, Engine::Postgres, Engine::Mysql}) {
            const auto database = newDatabase(engine);
            database->query("CREATE TABLE t (a int, \"order\" varchar(20));"
                            "INSERT INTO t VALUES (1, NULL), (2, ''), (3, '𠮷\\n\t\n')");
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, database->query("SELECT missing FROM t"));
            if (TestServer* server = database->server()) {
                server->kill();
                QVERIFY_THROWS_EXCEPTION(std::runtime_error, database->query("SELECT 1"));
                server->restart();
            }
            QCOMPARE(database->query("SELECT * FROM t ORDER BY a"), (QStringList{"1|NULL", "2|", "3|𠮷\\n\t\n"}));
            QCOMPARE(database->query("SELECT a FROM t WHERE a > 3"), QStringList());
            QCOMPARE(TestSite({.target = database->url()}).cli({"import"}).exitCode, 0);
            QCOMPARE(database->query("SELECT count(*) FROM arcferry_ledger"), QStringList{"1"});
        }
    }

    void aServerEndsWithAKilledTest()
    {
        if (qEnvironmentVariableIsSet("ARCFERRY_DOOMED_TEST")) {
            for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
                std::cerr << TestServer::shared(engine).url("any") << std::endl;
            }
            std::raise(SIGKILL);
        }
        QProcess doomed;
        doomed.setEnvironment(QProcess::systemEnvironment() << "ARCFERRY_DOOMED_TEST=1");
        doomed.start(QCoreApplication::applicationFilePath(), {"FixtureTest", QTest::currentTestFunction()});
        doomed.waitForFinished(-1);
        const QByteArrayList urls = doomed.readAllStandardError().trimmed().split('\n');
        QCOMPARE(urls.size(), 2);
        for (const QByteArray& url : urls) {
            const Path folder = Path(DatabaseUrl::parse(url.toStdString()).option("password_file")).parent_path();
            QTRY_VERIFY_WITH_TIMEOUT(!std::filesystem::exists(folder), 60'000);
            QCOMPARE(QProcess::execute("pgrep", {"--full", QString::fromStdString(folder / "server")}), 1);
        }
    }
};

ARCFERRY_TEST(FixtureTest);

} // namespace arcferry::test

#include "FixtureTest.moc"
