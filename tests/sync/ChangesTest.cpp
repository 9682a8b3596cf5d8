// What a sync finds by digest and by stamp, and what it does when its shadow cannot be trusted.

#include "core/base/FileSystem.h"
#include "core/jobs/sync/Sync.h"
#include "tests/support/TestPacket.h"
#include "tests/sync/Pair.h"

#include <future>

using namespace arcferry;
using namespace arcferry::test;

namespace {

const char* const Accounts = "CREATE TABLE account (id int PRIMARY KEY, name varchar(9));"
                             "INSERT INTO account VALUES (1, 'a'), (2, 'b'), (3, 'c'), (4, 'd'), (5, 'e');";

std::string stampedTable(const Pair& pair)
{
    return std::string("CREATE TABLE pay (id int PRIMARY KEY, amount int, stamp ") +
           (pair.source->engine() == Engine::Mysql ? "datetime(6));" : "timestamp);");
}

Answer byStamp(const Pair& pair)
{
    return pair.sync({"--stamp", "pay=stamp"});
}

void define(const Pair& pair, const std::string& rest)
{
    writeFile(pair.site.folder() / "syncs/pay.toml", pair.definition(rest));
}

Path onlyShadow(const TestSite& site)
{
    const QStringList files = filesBelow(site.folder() / "shadows");
    if (files.size() != 1) {
        throw std::logic_error("shadows: " + files.join(u' ').toStdString());
    }
    return site.folder() / "shadows" / files.front().toStdString();
}

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargeSqliteTableIsReadWholeByTwoConnections()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        pair.source->query(
            "CREATE TABLE t (id integer PRIMARY KEY, v text);"
            "INSERT INTO t WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 120001) "
            "SELECT n, printf('%.*c', n % 300, 'x') FROM c WHERE n NOT BETWEEN 40000 AND 60000;");
        for (const char* edit :
             {"SELECT 1", "UPDATE t SET v = NULL WHERE id % 4000 < 2; DELETE FROM t WHERE id % 7 = 0",
              "INSERT INTO t VALUES (1 << 50, 'far')", "INSERT INTO t VALUES (9223372036854775807, 'end')"}) {
            pair.source->query(edit);
            VERIFY_EXIT(pair.sync(), 0);
            const std::string sums = "SELECT count(*), sum(id % 1000003), sum(length(v) * (id % 97)) FROM t";
            QCOMPARE(pair.target->query(sums), pair.source->query(sums));
        }
    }

    void tellsNullFromEmptyAndSeesAShiftedBorder_data() { addThreePairs(); }
    void tellsNullFromEmptyAndSeesAShiftedBorder()
    {
        const Pair pair;
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, a varchar(9), b varchar(9));"
                           "INSERT INTO t VALUES (1, NULL, 'x'), (2, 'ab', 'c'), (3, 'NULL', '\\N');");
        VERIFY_SYNCS(pair);
        for (const char* edit : {"UPDATE t SET a = '' WHERE id = 1", "UPDATE t SET a = 'a', b = 'bc' WHERE id = 2"}) {
            pair.source->query(edit);
            QCOMPARE(pair.sync().changes(), "0/1/0");
            QCOMPARE(pair.differences(), "");
        }
        QCOMPARE(pair.target->query("SELECT count(a), count(b) FROM t"), {"3|3"});
    }

    void catchesALateCommitOnce_data() { addThreePairs(); }
    void catchesALateCommitOnce()
    {
        const Pair pair;
        pair.source->query(stampedTable(pair) + "INSERT INTO pay VALUES (2, 0, '2014-06-09 10:00:05'),"
                                                "(9, 0, '2014-06-01 10:00:00');");
        QCOMPARE(byStamp(pair).changes(), "2/0/0");
        // It took its stamp before the row above, and commits only now.
        pair.source->query("INSERT INTO pay VALUES (1, 0, '2014-06-09 10:00:00')");
        const Answer late = byStamp(pair);
        QCOMPARE(late.method("pay"), "stamp");
        QCOMPARE(late.run.rows().read, 2);
        QCOMPARE(late.changes(), "1/0/0");
        for (const std::string id : {"3", "4"}) {
            pair.source->query("INSERT INTO pay VALUES (" + id + ", 0, '2014-06-09 23:59:59')");
            QCOMPARE(byStamp(pair).changes(), "1/0/0");
        }
        QCOMPARE(pair.differences(), "");
    }

    void repeatsNeitherAFineStampNorAMissingOne_data() { addThreePairs(); }
    void repeatsNeitherAFineStampNorAMissingOne()
    {
        const Pair pair;
        pair.source->query(stampedTable(pair) + "INSERT INTO pay VALUES (1, 0, '2014-06-09 08:00:00.123456'),"
                                                "(2, 0, NULL), (3, 0, '2999-01-01 00:00:00');");
        for (const char* changes : {"3/0/0", "0/0/0", "0/0/0"}) {
            QCOMPARE(byStamp(pair).changes(), changes);
        }
        pair.source->query("UPDATE pay SET amount = 1");
        QCOMPARE(byStamp(pair).changes(), "0/3/0");
        QCOMPARE(pair.differences(), "");
    }

    void sweepsForWhatASerialCannotShow()
    {
        const Pair pair(Engine::Postgres, Engine::Sqlite);
        const auto sync = [&] { return answerOf(pair.site.cli({"sync", "pay", "--json"})); };
        const std::string rule = "[table.pay]\nstamp = 'id'\noverlap = 2\n";
        define(pair, rule);
        pair.source->query(
            "CREATE TABLE pay AS SELECT generate_series(1, 20) id, 0 amount; ALTER TABLE pay ADD PRIMARY KEY (id)");
        QCOMPARE(sync().changes(), "20/0/0");
        pair.source->query("UPDATE pay SET amount = 1 WHERE id IN (17, 18); DELETE FROM pay WHERE id = 1");
        QCOMPARE(sync().changes(), "0/1/0");
        define(pair, "sweep_hours = 0\n" + rule);
        const Answer sweep = sync();
        QCOMPARE(sweep.method("pay"), "digest");
        QCOMPARE(sweep.changes(), "0/1/1");
        QCOMPARE(pair.differences(), "");
    }

    void sweepsAtOnceWhenAnUnseenDeleteIsInTheWay()
    {
        const Pair pair(Engine::Sqlite, Engine::Postgres);
        pair.source->query(std::string(Accounts) +
                           "CREATE TABLE pay (id int PRIMARY KEY, account int REFERENCES account, stamp int);"
                           "INSERT INTO pay VALUES (1, 1, 1), (2, 2, 2), (3, 2, 3);");
        VERIFY_EXIT(byStamp(pair), 0);
        pair.source->query("DELETE FROM pay WHERE id = 1; DELETE FROM account WHERE id = 1");
        VERIFY_SYNCS(pair, "--stamp", "pay=stamp");
    }

    void readsOneStateWhileTheSourceIsWritten_data() { addThreePairs(); }
    void readsOneStateWhileTheSourceIsWritten()
    {
        const Pair pair;
        pair.source->query((pair.source->engine() == Engine::Sqlite ? "PRAGMA journal_mode = WAL;" : "") +
                           std::string(Accounts) + "CREATE TABLE total (n int); INSERT INTO total VALUES (5);");
        RunControl control;
        QStringList seen;
        QList<int> exitCodes;
        auto syncing = std::async(std::launch::async, [&] {
            for (int round = 0; round < 6; ++round) {
                exitCodes << syncTables(pair.site.folder(), {.from = pair.source->url(), .to = pair.target->url()}, {},
                                        control)
                                 .exitCode();
                seen << pair.target->query("SELECT count(*) - (SELECT max(n) FROM total) FROM account");
            }
        });
        for (int id = 6; syncing.wait_for(std::chrono::seconds(0)) != std::future_status::ready;) {
            std::string sql;
            for (const int end = id + 200; id < end; ++id) {
                sql += "BEGIN; INSERT INTO account VALUES (" + std::to_string(id) +
                       ", ''); UPDATE total SET n = n + 1; COMMIT;\n";
            }
            pair.source->query(sql);
        }
        syncing.get();
        QCOMPARE(exitCodes, QList<int>(6, 0));
        QCOMPARE(seen, QStringList(6, "0"));
        VERIFY_SYNCS(pair);
    }

    void rebuildsAShadowThatIsLostOrDamaged_data() { addThreePairs(); }
    void rebuildsAShadowThatIsLostOrDamaged()
    {
        const Pair pair;
        pair.source->query(Accounts);
        VERIFY_SYNCS(pair);
        removeTree(pair.site.folder() / "shadows");
        pair.source->query("UPDATE account SET name = 'z' WHERE id = 1");
        const Answer rebuilt = pair.sync();
        QCOMPARE(rebuilt.method("account"), "rebuilt");
        QCOMPARE(rebuilt.changes(), "0/1/0");
        QCOMPARE(pair.sync().method("account"), "digest");

        writeFile(onlyShadow(pair.site), readFile(onlyShadow(pair.site)).replace(1050, 4, "oops"));
        pair.source->query("DELETE FROM account WHERE id = 2");
        const Answer refused = pair.sync();
        VERIFY_EXIT(refused, 1);
        QCOMPARE(refused.faults(FaultCode::DeletesUnconfirmed), {"account: 1"});
        QCOMPARE(pair.target->query("SELECT count(*) FROM account"), {"5"});
        VERIFY_SYNCS(pair, "--confirm-deletes");
    }

    void noticesAnotherSitesSync()
    {
        const Pair pair(Engine::Mysql, Engine::Postgres);
        pair.source->query(Accounts);
        VERIFY_SYNCS(pair);
        pair.source->query("UPDATE account SET name = 'other' WHERE id = 1");
        QCOMPARE(answerOf(TestSite().cli(pair.call())).changes(), "0/1/0");
        // The first site's shadow would call this row unchanged.
        pair.source->query("UPDATE account SET name = 'a' WHERE id = 1");
        VERIFY_SYNCS(pair);
        QCOMPARE(filesBelow(pair.site.folder() / "shadows").size(), 1);
    }

    void noticesARestoredBackup()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        const Path file = DatabaseUrl::parse(pair.target->url()).database;
        pair.source->query(Accounts);
        VERIFY_SYNCS(pair);
        const std::string backup = readFile(file);
        pair.source->query("UPDATE account SET name = 'new'");
        VERIFY_SYNCS(pair);
        writeFile(file, backup);
        QCOMPARE(pair.sync().changes(), "0/5/0");
        QCOMPARE(pair.differences(), "");
    }

    void noticesAnImportAndItsUndo()
    {
        const TestSite here;
        const TestSite there;
        const auto sync = [&] {
            return answerOf(
                here.cli({"sync", "--json", "--to", "sqlite:" + toQString((here.folder() / "archive.db").string()),
                          "--from", "sqlite:" + toQString((there.folder() / "archive.db").string())}));
        };
        VERIFY_EXIT(sync(), 0);
        TestPacket().addContribution("A1").addPages("A1", 2).write(here.inbox());
        const RunReport import = here.import().runs.at(0);
        const Answer refused = sync();
        QCOMPARE(refused.faults(FaultCode::DeletesUnconfirmed).size(), 3);

        for (const QString& table :
             here.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'arcferry_ledger'")) {
            outputOf("sqlite3", {toQString((there.folder() / "archive.db").string()),
                                 "ATTACH '" + toQString((here.folder() / "archive.db").string()) +
                                     "' AS here; INSERT INTO " + table + " SELECT * FROM here." + table});
        }
        const Answer equal = sync();
        VERIFY_EXIT(equal, 0);
        QCOMPARE(equal.changes(), "0/0/0");
        QCOMPARE(here.cli({"undo", toQString(equal.run.id)}).exitCode, 2);
        QCOMPARE(here.cli({"undo", toQString(import.id)}).exitCode, 0);
        QCOMPARE(equal.run.rows().unchanged, 4);
        QCOMPARE(sync().run.rows().added, 4);
    }

    void asksBeforeItEmptiesAFilledTableOrLosesMostRows()
    {
        const Pair pair(Engine::Postgres, Engine::Mysql);
        pair.source->query(Accounts);
        pair.target->query(std::string(Accounts) + "INSERT INTO account VALUES (9, 'own');");
        QCOMPARE(pair.sync().faults(FaultCode::DeletesUnconfirmed), {"account: 1"});
        VERIFY_SYNCS(pair, "--confirm-deletes");
        pair.source->query("DELETE FROM account WHERE id = 5");
        VERIFY_SYNCS(pair);

        pair.source->query("DELETE FROM account WHERE id > 1");
        const Answer dry = pair.sync({"--dry-run"});
        VERIFY_EXIT(dry, 0);
        QCOMPARE(dry.faults(FaultCode::DeletesUnconfirmed), {"account: 3"});
        const auto confirming = [&](const std::string& table, std::int64_t count) {
            RunControl control;
            return syncTables(pair.site.folder(), {.from = pair.source->url(), .to = pair.target->url()},
                              {.confirmedDeletes = {{table, count}}}, control)
                .exitCode();
        };
        QCOMPARE(confirming("account", 2), 1);
        QCOMPARE(confirming("other", 3), 1);
        QCOMPARE(pair.target->query("SELECT count(*) FROM account"), {"4"});
        QCOMPARE(confirming("account", 3), 0);
        QCOMPARE(pair.differences(), "");
    }

    void findsAndMendsWhatWasEditedByHand_data() { addThreePairs(); }
    void findsAndMendsWhatWasEditedByHand()
    {
        const Pair pair;
        pair.source->query(Accounts);
        VERIFY_SYNCS(pair);
        pair.target->query("DELETE FROM account WHERE id = 1; UPDATE account SET name = 'B' WHERE id = 2;"
                           "INSERT INTO account VALUES (7, 'g');");
        const Answer check = pair.sync({"--check"});
        VERIFY_EXIT(check, 1);
        QCOMPARE(check.faults(FaultCode::RowMissing), {"account: 1"});
        QCOMPARE(check.faults(FaultCode::RowOutOfStep), {"account: 2"});
        QCOMPARE(check.faults(FaultCode::RowExtra), {"account: 7"});
        VERIFY_SYNCS(pair, "--full", "--confirm-deletes");

        pair.target->query("DELETE FROM account WHERE id = 1");
        pair.source->query("UPDATE account SET name = 'new' WHERE id = 1");
        VERIFY_SYNCS(pair);
    }
};

ARCFERRY_TEST(ChangesTest);
#include "ChangesTest.moc"
