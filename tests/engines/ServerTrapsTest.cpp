#include "tests/engines/Connection.h"

namespace arcferry::test {

namespace {

const std::string Items = "CREATE TABLE item (id varchar(20) PRIMARY KEY, v varchar(20))";
const std::string Owners = "CREATE TABLE owner (id varchar(20) PRIMARY KEY, v varchar(20));";

} // namespace

/// What only PostgreSQL or MariaDB can get wrong.
class ServerTrapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableThatCannotKeepItsRowsWholeIsRefused()
    {
        const std::tuple<Engine, std::string, const char*> cases[]{
            {Engine::Mysql, Items + " ENGINE = MyISAM", "MyISAM"},
            {Engine::Mysql, Items + " ENGINE = Aria", "Aria"},
            {Engine::Mysql, Items + " ENGINE = MEMORY", "MEMORY"},
            {Engine::Postgres, Items + "; ALTER TABLE item SET UNLOGGED", "UNLOGGED"},
            {Engine::Postgres, Items + " PARTITION BY LIST (id); CREATE UNLOGGED TABLE rest PARTITION OF item DEFAULT",
             "UNLOGGED"}};
        for (const auto& [engine, sql, reason] : cases) {
            const TargetSite target(newDatabase(engine), sql);
            target.map();
            const Answer refused = target.send("1,x\n");
            VERIFY_HAS(refused.text, reason);
            QCOMPARE(refused.faults, Lines{"cannot-roll-back::0"});
            QCOMPARE(refused.exitCode, 2);
            QCOMPARE(target.count(), 0);
        }
    }

    void soIsSuchALedger()
    {
        const TargetSite target(newDatabase(Engine::Mysql));
        target.query("ALTER TABLE arcferry_ledger ENGINE = MyISAM");
        QCOMPARE(target.send(TestPacket().addContribution("A")).faults, Lines{"cannot-roll-back::0"});
    }

    void aDeferredKeyStillTellsStoredRowsFromNewOnes()
    {
        const TargetSite target(newDatabase(Engine::Postgres),
                                "CREATE TABLE item (id varchar(20) PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, v text)");
        target.map();
        QCOMPARE(target.send(numberedLines(20'000, "x")).exitCode, 0);
        QCOMPARE(target.send(numberedLines(20'001, "x"), {}, "20140610").counts,
                 "read 20001, added 1, unchanged 20000");
    }

    void aCorrectionKeepsATimeThatWouldFollowTheClock()
    {
        const TargetSite target(newDatabase(Engine::Mysql), "CREATE TABLE item (id varchar(20) PRIMARY KEY, v text, "
                                                            "seen datetime ON UPDATE CURRENT_TIMESTAMP)");
        target.map("item", {"id", "v", "seen"});
        QCOMPARE(target.send("1,old,2014-06-09 08:00:00\n").exitCode, 0);
        QCOMPARE(target.send("1,new,2014-06-09 08:00:00\n", {"--supersede"}, "20140610").exitCode, 0);
        QCOMPARE(target.query("SELECT * FROM item"), Lines{"1|new|2014-06-09 08:00:00"});
    }

    void noRowSlipsInWhilePostgresqlsTableIsWrittenAnew()
    {
        const auto database = newDatabase(Engine::Postgres);
        database->query(Items + "; INSERT INTO item VALUES ('a', '1')");
        const Connection target(*database);
        const Connection other(*database, "item", std::chrono::seconds(1));
        QString failure;
        target->begin();
        other->begin();
        target->takeOutAll(target.view(),
                           [&](Row) { failure = failureOf([&] { other.change(&Database::update, {{"a", "2"}}); }); });
        QCOMPARE(failure, "database-busy");
    }

    void aCorrectionReadsNoWholeTableThatMariadbTakesForEmpty()
    {
        const TargetSite target(newDatabase(Engine::Mysql), "CREATE TABLE item (no serial PRIMARY KEY, id varchar(20) "
                                                            "NOT NULL UNIQUE, v text) STATS_AUTO_RECALC = 0");
        target.map();
        const Answer first = target.send(numberedLines(10'000, "old"));
        const auto rowsRead = [&] {
            return target.query("SHOW GLOBAL STATUS LIKE 'Rows_read'").at(0).section(u'|', 1).toInt();
        };
        const int before = rowsRead();
        const Answer second = target.send(numberedLines(10'000, "new"), {"--supersede"}, "20140610");
        QCOMPARE(second.counts, "read 10000, replaced 10000");
        QCOMPARE(target.cli({"undo", second.run}).exitCode, 0);
        QCOMPARE(target.cli({"undo", first.run}).exitCode, 0);
        QCOMPARE_LT(rowsRead() - before, 200'000);
    }

    void loadDataIsUsedWhereItIsAllowed()
    {
        const TargetSite target(newDatabase(Engine::Mysql), Items);
        target.map();
        const auto loads = [&] {
            return target.query("SHOW GLOBAL STATUS LIKE 'Com_load'").at(0).section(u'|', 1).toInt();
        };
        const int before = loads();
        QCOMPARE(target.send(numberedLines(300, "x")).exitCode, 0);
        QCOMPARE(loads(), before + 1);
    }

    void aCharacterThatTheDatabaseLacksIsRefusedWithItsLine()
    {
        const TargetSite target(
            newDatabase(TestServer::shared(Engine::Postgres), "ENCODING 'EUC_CN' LOCALE 'C' TEMPLATE template0"),
            Items);
        const TargetSite other(newDatabase(Engine::Mysql), Items + " CHARACTER SET gbk");
        for (const TargetSite* one : {&target, &other}) {
            one->map();
            QCOMPARE(one->send("张,三\n𠮷,田\n刘,䶮\n").faults,
                     (Lines{faultAt("row-rejected", 2), faultAt("row-rejected", 3)}));
            QCOMPARE(one->send("张,三\n").exitCode, 0);
            QCOMPARE(one->query("SELECT * FROM item"), Lines{"张|三"});
        }
    }

    void keysThatOnlyTheCollationCallsEqualAreNotMerged()
    {
        const TargetSite target(newDatabase(Engine::Mysql), Items + "; INSERT INTO item VALUES ('a', 'old')");
        target.map();
        QCOMPARE(target.send("A,new\n", {"--supersede"}).faults, Lines{faultAt("row-rejected", 1)});
        QCOMPARE(target.query("SELECT * FROM item"), Lines{"a|old"});
    }

    void anUndoSparesRowsThatReferInAnotherLetterCase()
    {
        const TargetSite target(newDatabase(Engine::Mysql),
                                Owners + "CREATE TABLE remark (v varchar(20) REFERENCES owner (id) ON DELETE CASCADE)");
        target.map("owner");
        const Answer import = target.send("p,1\nq,2\n");
        target.query("INSERT INTO remark VALUES ('Q')");
        QCOMPARE(target.cli({"undo", import.run}).exitCode, 1);
        QCOMPARE(target.count("remark"), 1);
    }

    void anUndoSparesRowsInAnotherSchema()
    {
        for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
            const TargetSite target(newDatabase(engine), Owners);
            const std::string home =
                engine == Engine::Mysql ? DatabaseUrl::parse(target.database->url()).database : "public";
            target.query("CREATE SCHEMA apart; CREATE TABLE apart.remark (v varchar(20), FOREIGN KEY (v) REFERENCES " +
                         home + ".owner (id) ON DELETE CASCADE)");
            target.map("owner");
            const Answer import = target.send("p,1\nq,2\n");
            target.query("INSERT INTO apart.remark VALUES ('q')");
            QCOMPARE(target.cli({"undo", import.run}).exitCode, 1);
            QCOMPARE(target.count("apart.remark"), 1);
            target.query("DELETE FROM apart.remark");
            QCOMPARE(target.cli({"undo", import.run}).exitCode, 0);
        }
    }

    void anUndoSparesRowsThatItMayOnlyRead()
    {
        const TargetSite target(newDatabase(Engine::Mysql),
                                Owners + "CREATE TABLE remark (v varchar(20) REFERENCES owner (id) ON DELETE CASCADE)");
        target.map("owner");
        const Answer import = target.send("p,1\n");
        target.query("INSERT INTO remark VALUES ('p'); CREATE USER reader; GRANT SELECT ON * TO reader;"
                     "GRANT ALL ON owner TO reader; GRANT ALL ON arcferry_ledger TO reader");
        DatabaseUrl url = DatabaseUrl::parse(target.database->url());
        url.user = "reader";
        target.setTarget(url.address());
        QCOMPARE(target.cli({"undo", import.run}, {"MYSQL_PWD="}).exitCode, 1);
        QCOMPARE(target.count("remark"), 1);
    }

    /// As it does at a deadlock. Whatever came next would commit by itself.
    void nothingIsWrittenAfterTheServerHasEndedTheTransaction()
    {
        const auto database = newDatabase(lenientMariadb());
        database->query(Items + "; INSERT INTO item VALUES ('held', 'old')");
        const Connection holder(*database);
        holder->begin();
        holder.change(&Database::update, {{"held", "x"}});
        const Connection target(*database, "item", std::chrono::seconds(1));
        target->begin();
        target->mark();
        QCOMPARE(failureOf([&] { target.change(&Database::update, {{"held", "y"}}); }), "database-busy");
        holder->rollBack();
        QCOMPARE(failureOf([&] { target->rollBackToMark(); }), "");
        QCOMPARE(failureOf([&] { target.change(&Database::insert, {{"new", "y"}}); }), "database-error");
        QCOMPARE(failureOf([&] { target.commit(); }), "database-error");
        QCOMPARE(database->query("SELECT * FROM item"), Lines{"held|old"});
    }

    void aRowThatAnotherProgramHoldsPostponesThePacket()
    {
        for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
            const TargetSite target(newDatabase(engine), Items + "; INSERT INTO item VALUES ('held', 'old')");
            target.map();
            target.setTarget(target.database->url(), 1);
            const Connection holder(*target.database);
            holder->begin();
            holder.change(&Database::update, {{"held", "x"}});
            const Answer postponed = target.send("new,1\nheld,2\n", {"--supersede"});
            QCOMPARE(postponed.exitCode, 3);
            VERIFY_HAS(postponed.text, "database-busy");
            holder->rollBack();
            QCOMPARE(target.send("new,1\nheld,2\n", {"--supersede"}).counts, "read 2, added 1, replaced 1");
        }
    }

    void statementsKeepWithinTheServersLimit()
    {
        const TargetSite target(newDatabase(lenientMariadb()),
                                "CREATE TABLE item (id varchar(700) UNIQUE, v longtext)");
        target.map();
        std::string text;
        for (int line = 1; line <= 2000; ++line) {
            text += std::to_string(line) + std::string(690, 'k') + ",x\n";
        }
        QCOMPARE(target.send(text + "huge," + std::string(600'000, '\\')).faults, Lines{faultAt("row-rejected", 2001)});
        QCOMPARE(target.send(text).counts, "read 2000, added 2000");
        QCOMPARE(target.send(text, {}, "20140610").counts, "read 2000, unchanged 2000");
    }

    void aNulByteNeverBecomesAnotherCharacter()
    {
        const auto database = newDatabase(Engine::Postgres);
        database->query(Items);
        const Connection target(*database);
        target->begin();
        const std::string value = std::string("AB") + '\0' + "12";
        QCOMPARE(target.change(&Database::insert, {{"1", "x"}, {"2", value}}), std::set<std::size_t>{1});
    }

    /// The query fails at its last row, so rows can come first only if nobody has waited for them all.
    void rowsAreStreamed()
    {
        const std::pair<Engine, std::string> cases[]{
            {Engine::Postgres, "SELECT n::text AS id, (1 / (n - 50000))::text AS v FROM generate_series(1, 50000) n"},
            {Engine::Mysql, "SELECT seq AS id, EXP(IF(seq = 50000, 9999, 0)) AS v FROM seq_1_to_50000"}};
        for (const auto& [engine, query] : cases) {
            const auto database = newDatabase(engine);
            database->query(Items);
            const Connection source(*database);
            const std::unique_ptr<Cursor> cursor = source->read(source.view(), {.query = query});
            int rows = 0;
            const QString failure = failureOf([&] {
                while (cursor->next()) {
                    ++rows;
                }
            });
            QVERIFY(!failure.isEmpty());
            QCOMPARE(rows, 49'999);
        }
    }

    void aKilledServerEndsTheTransactionAndKeepsWhatItCommitted()
    {
        for (TestServer* server : {&TestServer::shared(Engine::Postgres), &lenientMariadb()}) {
            const auto database = newDatabase(*server);
            database->query(Items);
            const Connection target(*database);
            target->begin();
            target.change(&Database::insert, {{"kept", "1"}});
            target.commit();
            target->begin();
            target.change(&Database::insert, {{"lost", "1"}});
            server->kill();
            server->restart();
            QCOMPARE(failureOf([&] { target.change(&Database::insert, {{"half", "1"}}); }), "database-error");
            QCOMPARE(failureOf([&] { target.commit(); }), "database-error");
            target->rollBack();
            target->begin();
            QCOMPARE(target.read(), Lines{"kept|1"});
        }
    }

    void aColumnOfAnOldMysqlKeepsItsImpossibleDates()
    {
        const auto database = newDatabase(Engine::Mysql);
        database->query(
            "CREATE TABLE item (v date); INSERT INTO item VALUES ('2020-01-05'), ('0000-00-00'), ('0007-03-09')");
        QCOMPARE(Connection(*database).read(), (Lines{"0000-00-00", "0007-03-09", "2020-01-05"}));
    }
};

ARCFERRY_TEST(ServerTrapsTest);

} // namespace arcferry::test

#include "ServerTrapsTest.moc"
