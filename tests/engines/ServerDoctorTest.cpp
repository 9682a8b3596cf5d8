#include "core/base/FileSystem.h"
#include "tests/engines/Engines.h"

namespace arcferry::test {

/// What the doctor finds on a server alone.
class ServerDoctorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesMissingRights()
    {
        for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
            const bool isPostgres = engine == Engine::Postgres;
            const TargetSite target(newDatabase(engine), "CREATE TABLE item (no serial, id varchar(9) UNIQUE, v text)");
            removeTree(target.site.folder() / "mappings");
            target.map();
            DatabaseUrl url = DatabaseUrl::parse(target.database->url());
            url.user = "narrow";
            target.setTarget(url.address() + "?password_env=OURS");
            target.query(std::string("CREATE USER narrow ") + (isPostgres ? "PASSWORD" : "IDENTIFIED BY") +
                         " 'x'; GRANT SELECT, INSERT ON item TO narrow; GRANT ALL ON arcferry_ledger TO narrow");
            const QString found = diagnosis(target, {"OURS=x"});
            VERIFY_HAS(found,
                       "rights bad: The user lacks the right UPDATE on item. The user lacks the right DELETE on item.");
            VERIFY_HAS(found, "trial not-checked");
            QCOMPARE(found.contains("USAGE on item_no_seq"), isPostgres);

            target.query(std::string("GRANT UPDATE, DELETE ON item TO narrow;") +
                         (isPostgres ? "GRANT USAGE ON item_no_seq TO narrow" : ""));
            VERIFY_HAS(diagnosis(target, {"OURS=x"}), "exit 0");
            QCOMPARE(target.send(TestPacket{.members = {{"T0120140609.txt", "1,x\n"}}}, {}, {"OURS=x"}).faults,
                     Lines());
        }
    }

    void namesAServerThatIsUnsafeOrDown()
    {
        TestServer server(Engine::Postgres, {"--fsync=off"});
        const TargetSite target(newDatabase(server, "ENCODING 'EUC_CN' LOCALE 'C' TEMPLATE template0"));
        const QString found = diagnosis(target);
        VERIFY_HAS(found, "rights bad: The server runs with fsync off");
        VERIFY_HAS(found, "trial doubtful: The database's character set lacks");
        server.kill();
        VERIFY_HAS(diagnosis(target), "exit 2\ndriver bad");
        VERIFY_HAS(diagnosis(target), "trial not-checked");
    }

    void namesATableThatCannotRollBack()
    {
        const TargetSite target(newDatabase(Engine::Mysql));
        target.query("ALTER TABLE contribution ENGINE = Aria");
        VERIFY_HAS(diagnosis(target), "mappings bad: The table contribution is Aria");
    }
};

ARCFERRY_TEST(ServerDoctorTest);

} // namespace arcferry::test

#include "ServerDoctorTest.moc"
