// What a sync does to the target's schema, what it leaves alone, and what it says about both.

#include "core/rows/ParentsFirst.h"
#include "tests/sync/Pair.h"

#include <QRegularExpression>

using namespace arcferry;
using namespace arcferry::test;

namespace {

QStringList mysqlTypes(const TestDatabase& database)
{
    return database.query("SELECT column_type FROM information_schema.columns WHERE table_schema = DATABASE() "
                          "AND table_name = 't' ORDER BY ordinal_position");
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aForeignKeyMayReferToAUniqueColumnAndCascade_data() { addThreePairs(); }
    void aForeignKeyMayReferToAUniqueColumnAndCascade()
    {
        for (const bool cascades : {false, true}) {
            const Pair pair;
            const std::string tables = "CREATE TABLE p (id int PRIMARY KEY, code varchar(9) UNIQUE);"
                                       "CREATE TABLE c (id int PRIMARY KEY, code varchar(9), FOREIGN KEY (code) "
                                       "REFERENCES p (code) ON UPDATE CASCADE);";
            pair.source->query(tables + "INSERT INTO p VALUES (1, 'a'), (2, 'b'); INSERT INTO c SELECT * FROM p;");
            if (cascades) {
                pair.target->query(tables);
            }
            VERIFY_SYNCS(pair);
            pair.source->query("DELETE FROM c; DELETE FROM p; INSERT INTO p VALUES (1, 'z'), (2, 'b'), (3, 'a'); "
                               "INSERT INTO c VALUES (1, 'a'), (2, 'b');");
            if (cascades) {
                VERIFY_SYNCS(pair);
                pair.source->query("DELETE FROM c; DELETE FROM p; INSERT INTO p VALUES (1, 'z'), (2, 'a'), (3, 'b'); "
                                   "INSERT INTO c VALUES (1, 'a'), (2, 'b');");
                VERIFY_SYNCS(pair);
            } else {
                // Without a cascade the codes may be unable to change places, but then nothing changes.
                const QStringList before = rowsOf(*pair.target, columnsOf(*pair.target));
                const Answer answer = pair.sync();
                QVERIFY2(answer.exitCode == 0 ? pair.differences().isEmpty()
                                              : rowsOf(*pair.target, columnsOf(*pair.target)) == before,
                         qPrintable(answer.told()));
            }
        }
    }

    void aColumnThatTheTargetLostIsFilledAgain_data() { addThreePairs(); }
    void aColumnThatTheTargetLostIsFilledAgain()
    {
        const Pair pair;
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t VALUES (1, 5);");
        VERIFY_SYNCS(pair);
        pair.target->query("ALTER TABLE t DROP COLUMN v");
        VERIFY_SYNCS(pair);
    }

    void textKeepsItsSpellingOrIsRefused_data() { addThreePairs(); }
    void textKeepsItsSpellingOrIsRefused()
    {
        const Pair pair;
        pair.target->query("CREATE TABLE t (id int PRIMARY KEY, n bigint, d date)");
        pair.source->query(
            "CREATE TABLE t (id int PRIMARY KEY, n varchar(20), d varchar(20));"
            "INSERT INTO t VALUES (1, '7', '2014-06-09'), (2, '007', NULL), (3, '+86', NULL), (4, NULL, '09-JUN-45');");
        QCOMPARE(pair.sync().faults(FaultCode::BadValue),
                 (QStringList{"t [2]: 007", "t [3]: +86", "t [4]: 09-JUN-45"}));
    }

    void aTableWithoutAKeyIsNotWrittenAnewAtTheCostOfOthers_data() { addThreePairs(); }
    void aTableWithoutAKeyIsNotWrittenAnewAtTheCostOfOthers()
    {
        const Pair pair;
        const std::string table = "CREATE TABLE p (code varchar(9) UNIQUE);";
        pair.source->query(table + "INSERT INTO p VALUES ('a'), ('b'), ('c')");
        pair.target->query(
            table + "CREATE TABLE own (code varchar(9), FOREIGN KEY (code) REFERENCES p (code) ON DELETE CASCADE)");
        VERIFY_SYNCS(pair);
        pair.target->query("INSERT INTO own VALUES ('a')");
        pair.source->query("DELETE FROM p WHERE code = 'c'");
        VERIFY_EXIT(pair.sync(), 2);
        QCOMPARE(pair.target->query("SELECT code FROM own"), QStringList{"a"});
    }

    void wideningGivesNoNumberOutTwice()
    {
        const Pair pair(Engine::Postgres, Engine::Sqlite);
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, v varchar(9)); INSERT INTO t VALUES (1, 'long one')");
        pair.target->query("CREATE TABLE t (id integer PRIMARY KEY AUTOINCREMENT, v varchar(2));"
                           "INSERT INTO t VALUES (50, 'x'); DELETE FROM t");
        VERIFY_SYNCS(pair);
        QCOMPARE(pair.target->query("SELECT name, seq FROM sqlite_sequence"), QStringList{"t|50"});
    }

    void aTableOutsideACircleComesAfterItsParent()
    {
        const std::map<char, char> parents{{'c', 'a'}, {'a', 'b'}, {'b', 'a'}};
        std::vector<char> tables{'c', 'a', 'b'};
        putParentsFirst(tables, [&](char child, char parent) { return parents.at(child) == parent; });
        QCOMPARE(tables.front(), 'a');
    }

    void sqlitesAnyColumnKeepsItsText()
    {
        for (const Engine to : {Engine::Sqlite, Engine::Postgres}) {
            const Pair pair(Engine::Sqlite, to);
            pair.source->query("CREATE TABLE t (id int PRIMARY KEY, v any) STRICT; INSERT INTO t VALUES (1, '007');");
            VERIFY_SYNCS(pair);
        }
    }

    void rowsThatAPolicyHidesAreNotDeleted()
    {
        const Pair pair(Engine::Postgres, Engine::Sqlite);
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY); INSERT INTO t VALUES (1), (2), (3);");
        VERIFY_SYNCS(pair);
        pair.source->query("CREATE ROLE limited; GRANT SELECT ON t TO limited; ALTER TABLE t ENABLE ROW LEVEL SECURITY;"
                           "CREATE POLICY p ON t USING (id > 1);"
                           "SELECT format('ALTER DATABASE %I SET role = limited', current_database()) \\gexec");
        VERIFY_HAS(pair.sync().told(), "row-level security");
        QCOMPARE(pair.target->query("SELECT count(*) FROM t"), {"3"});
    }

    void wideningKeepsAColumnsCheckAndComment()
    {
        const Pair pair(Engine::Sqlite, Engine::Mysql);
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, v varchar(50))");
        pair.target->query("CREATE TABLE t (id int PRIMARY KEY, v varchar(5) COMMENT 'hi' CHECK (v <> 'x'))");
        VERIFY_SYNCS(pair);
        QVERIFY(pair.target->query("SHOW CREATE TABLE t")
                    .join(u' ')
                    .contains(QRegularExpression("varchar.50.*COMMENT 'hi' CHECK")));
    }

    void dropsAndNarrowsNothing_data() { addThreePairs(); }
    void dropsAndNarrowsNothing()
    {
        const Pair pair;
        pair.source->query(
            "CREATE TABLE t (id int PRIMARY KEY, a varchar(30), b numeric(12,3), c int NOT NULL UNIQUE);"
            "CREATE TABLE old (id int); INSERT INTO old VALUES (7); INSERT INTO t VALUES (1, 'a', 1, 5);");
        VERIFY_SYNCS(pair);
        pair.source->query("DROP TABLE old; DROP TABLE t; CREATE TABLE t (id int PRIMARY KEY, a varchar(2), b int);"
                           "INSERT INTO t VALUES (1, 'b', 1), (2, 'c', 2);");
        QCOMPARE(pair.sync({"--dry-run"}).faults(FaultCode::SchemaDiffers),
                 (QStringList{"old: only the target has table old", "t: only the target has column c",
                              "t: only the target has unique index c"}));
        VERIFY_SYNCS(pair);
        QCOMPARE(pair.target->query("SELECT c FROM t ORDER BY id; SELECT id FROM old"),
                 (QStringList{"5", "NULL", "7"}));
        QCOMPARE(pair.target->query("UPDATE t SET a = '" + std::string(30, 'x') +
                                    "', b = 123456789.125;"
                                    "SELECT DISTINCT length(a), b FROM t"),
                 {"30|123456789.125"});
        QCOMPARE(pair.sync().ddl(), "");
    }

    void widensWithinTheLimitsOfMysql()
    {
        const Pair pair(Engine::Postgres, Engine::Mysql);
        pair.target->query("CREATE TABLE t (id tinyint PRIMARY KEY, a varchar(500) UNIQUE, b decimal(50,0), c text,"
                           "d decimal(65,0), e int) CHARACTER SET utf8mb4");
        pair.source->query("CREATE TABLE t (id smallint PRIMARY KEY, a varchar(900) UNIQUE, b numeric, c text,"
                           "d numeric(9,2), e float8);"
                           "INSERT INTO t VALUES (300, repeat('a', 700), 1e45 + 0.5, repeat('c', 70000), 1, 0.5)");
        VERIFY_SYNCS(pair);
        QCOMPARE(mysqlTypes(*pair.target).join(u' '),
                 "smallint(6) varchar(768) decimal(65,15) longtext decimal(65,0) double");
        QCOMPARE(pair.sync().ddl(), "");
    }

    void followsMysqlsOwnWidenings()
    {
        const Pair pair(Engine::Mysql, Engine::Mysql);
        pair.source->query(
            "CREATE TABLE t (a tinyint, b int unsigned, c char(2), d enum('x'), e enum('p', 'q'), f int);"
            "INSERT INTO t VALUES (1, 1, 'c', 'x', 'q', -1)");
        VERIFY_SYNCS(pair);
        pair.source->query("DELETE FROM t; ALTER TABLE t MODIFY a smallint, MODIFY b bigint, MODIFY c char(4), "
                           "MODIFY d enum('x', 'y'), MODIFY e enum('long'), MODIFY f int unsigned;"
                           "INSERT INTO t VALUES (999, -1, 'cccc', 'y', 'long', 4000000000)");
        VERIFY_SYNCS(pair, "--confirm-deletes");
        QCOMPARE(mysqlTypes(*pair.target).join(u' '),
                 "smallint(6) bigint(20) char(4) enum('x','y') varchar(4) bigint(20)");
        QCOMPARE(pair.sync().ddl(), "");
    }

    void fitsWideRowsAndLongKeysIntoMysql()
    {
        const Pair pair(Engine::Sqlite, Engine::Mysql);
        std::string columns;
        for (int column = 0; column < 40; ++column) {
            columns += "v" + std::to_string(column) + " varchar(500), ";
        }
        pair.source->query(
            "CREATE TABLE t (" + columns +
            "a text, b text, c text, d text, e text, PRIMARY KEY (a, b, c, d));"
            "CREATE INDEX i ON t (e); INSERT INTO t (a, b, c, d, e) VALUES (1, 2, 3, 4, hex(zeroblob(300)));");
        const Answer first = pair.sync();
        VERIFY_EXIT(first, 0);
        QVERIFY(first.faults(FaultCode::NotCarried).contains("t: lengths above 192 in the indexed column a"));
        QCOMPARE(pair.differences(), "");
        QCOMPARE(keysOf(*pair.target), keysOf(*pair.source));
        pair.source->query("ALTER TABLE t ADD f text");
        VERIFY_SYNCS(pair);
        pair.source->query("CREATE INDEX j ON t (f)");
        const Answer last = pair.sync();
        QCOMPARE(last.faults(FaultCode::NotCarried), {"t: index f"});
        QCOMPARE(last.ddl(), "");
    }

    void matchesNamesInAnyCase()
    {
        const Pair pair(Engine::Sqlite, Engine::Postgres);
        pair.source->query("CREATE TABLE Bank (Id int PRIMARY KEY, Name text); CREATE INDEX i ON Bank (Name);"
                           "INSERT INTO Bank VALUES (1, 'east')");
        pair.target->query("CREATE TABLE bank (name text, id bigint)");
        QCOMPARE(pair.sync().told(), "exit 0");
        QCOMPARE(keysOf(*pair.target), (QStringList{"bank|index|name", "bank|unique|id"}));
        QCOMPARE(pair.target->query("SELECT id, name FROM bank"), {"1|east"});
    }

    void takesOddNames_data() { addThreePairs(); }
    void takesOddNames()
    {
        const Pair pair;
        pair.source->query(R"(
            CREATE TABLE "group 表" ("desc" int PRIMARY KEY, "order" int UNIQUE, "level" int, "a""b" int, "c`?%d" int);
            INSERT INTO "group 表" VALUES (1, 2, 3, 4, 5), (6, 7, 8, 9, 0);)");
        VERIFY_SYNCS(pair);
        pair.source->query(R"(UPDATE "group 表" SET "a""b" = 0; DELETE FROM "group 表" WHERE "desc" = 1;)");
        VERIFY_SYNCS(pair);
    }

    void listsWhatIsNotCarried()
    {
        const Pair pair(Engine::Postgres, Engine::Sqlite);
        pair.source->query(R"(
            CREATE TABLE other (id int PRIMARY KEY);
            CREATE TABLE t (id serial PRIMARY KEY, a int DEFAULT 7 CONSTRAINT positive CHECK (a > 0),
                b text DEFAULT md5('x'), c int GENERATED ALWAYS AS (a * 2) STORED, d int REFERENCES other,
                e text DEFAULT 'it''s');
            CREATE INDEX lowered ON t (lower(b));
            CREATE TRIGGER quiet BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger();
            CREATE VIEW tv AS SELECT 1; INSERT INTO t DEFAULT VALUES;)");
        QCOMPARE(pair.sync({"--tables", "T*,typo_x"}).faults(FaultCode::NotCarried),
                 (QStringList{"t: check positive", "t: default b", "t: foreign key d → other", "t: formula c",
                              "t: index lowered", "t: numbering id", "t: trigger quiet", "tv: view tv",
                              "typo_x: typo_x, which matches no table of the source"}));
        QCOMPARE(pair.target->query("INSERT INTO t (id) VALUES (2); SELECT a, c, e FROM t"),
                 (QStringList{"7|14|it's", "7|NULL|it's"}));
        pair.source->query("ALTER TABLE t ADD f int NOT NULL DEFAULT 1");
        QCOMPARE(pair.sync({"--dry-run"}).faults(FaultCode::NotCarried).filter(QRegularExpression(" f$")),
                 (QStringList{"t: NOT NULL f", "t: default f"}));
    }

    void changesNothingInADryRunOrACheck_data() { addThreePairs(); }
    void changesNothingInADryRunOrACheck()
    {
        const Pair pair;
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, a int); INSERT INTO t VALUES (1, 1), (2, 2), (3, 3)");
        QCOMPARE(pair.sync({"--dry-run"}).changes(), "3/0/0");
        VERIFY_EXIT(pair.sync({"--check"}), 1);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, pair.target->query("SELECT 1 FROM arcferry_ledger"));
        QVERIFY(columnsOf(*pair.target).empty());
        VERIFY_SYNCS(pair);

        pair.source->query("ALTER TABLE t ADD b int; UPDATE t SET b = 1 WHERE id = 1; DELETE FROM t WHERE id = 2;"
                           "CREATE INDEX i ON t (a); CREATE TABLE u (id int); INSERT INTO u VALUES (1)");
        const auto state = [&] {
            return rowsOf(*pair.target, columnsOf(*pair.target)) + keysOf(*pair.target) +
                   pair.target->query("SELECT * FROM arcferry_ledger") + filesBelow(pair.site.folder() / "shadows");
        };
        const QStringList before = state();
        const Answer dry = pair.sync({"--dry-run"});
        QCOMPARE(dry.changes(), "1/1/1");
        QCOMPARE(pair.sync({"--check"}).faults(FaultCode::SchemaDiffers),
                 (QStringList{"t: the target lacks column b", "t: the target lacks index a",
                              "u: the target lacks table u"}));
        QVERIFY(pair.site.cli(pair.call({"--dry-run"}).filter(QRegularExpression("^(?!--json)")))
                    .output.contains("CREATE TABLE"));
        QCOMPARE(state(), before);
        const Answer real = pair.sync({"--confirm-deletes"});
        QCOMPARE(real.changes(), dry.changes());
        VERIFY_HAS(dry.ddl(), "CREATE TABLE");
        QCOMPARE(real.run.statements, dry.run.statements);
    }
};

ARCFERRY_TEST(SchemaTest);
#include "SchemaTest.moc"
