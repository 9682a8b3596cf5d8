// Syncs from and to the stand-ins for Oracle, on both routes.

#include "tests/oracle/standin/OracleStandIn.h"
#include "tests/sync/Pair.h"

using namespace arcferry;
using namespace arcferry::test;

class OracleSyncTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addRouteRows(); }

    void followsOracleInMariadb()
    {
        Pair pair(Engine::Sqlite, Engine::Mysql);
        pair.source = std::make_unique<OracleTestDatabase>(currentRoute());
        pair.source->query(R"(
            CREATE TABLE bank (id NUMBER(9) PRIMARY KEY, name VARCHAR2(4 CHAR) NOT NULL UNIQUE, seal RAW(4));
            CREATE TABLE pay (id NUMBER(19) PRIMARY KEY, bank NUMBER(9) REFERENCES bank (id), amount NUMBER(18,2),
                              rate NUMBER, paid DATE);
            INSERT INTO bank VALUES (1, '刘䶮', HEXTORAW('00FF'));
            INSERT INTO pay VALUES (1, 1, 9999999999999999.99, 0.000001, TO_DATE('1988-07-01 08:00:00', 'YYYY-MM-DD HH24:MI:SS'));
            INSERT INTO pay VALUES (2, NULL, 0, NULL, NULL);)");
        const QStringList byStamp{"--stamp", "pay=paid"};
        QCOMPARE(pair.sync(byStamp).told(), "exit 0");
        QCOMPARE(pair.target->query("SELECT id, name, hex(seal) FROM bank"), {"1|刘䶮|00FF"});
        QCOMPARE(rowsOf(*pair.target, {{"pay", {"id", "bank", "amount", "rate", "paid"}}}),
                 (QStringList{"pay|1|1|9999999999999999.99|0.000001|1988-07-01 08:00:00", "pay|2|NULL|0|NULL|NULL"}));
        QCOMPARE(keysOf(*pair.target), (QStringList{"bank|unique|id", "bank|unique|name", "pay|foreign|bank|bank",
                                                    "pay|index|bank", "pay|unique|id"}));

        pair.source->query(
            "ALTER TABLE bank MODIFY (name VARCHAR2(20 CHAR)); ALTER TABLE bank ADD city VARCHAR2(9);"
            "UPDATE bank SET name = 'a longer name', city = 'x'; UPDATE pay SET amount = 1 WHERE id = 1");
        const Answer second = pair.sync(byStamp);
        QCOMPARE(second.method("pay"), "stamp");
        QCOMPARE(second.changes(), "0/2/0");
        QCOMPARE(pair.target->query("SELECT name, city FROM bank"), {"a longer name|x"});
        const Answer check = pair.sync({"--check"});
        QCOMPARE(check.told(), "exit 0");
        QCOMPARE(check.ddl(), "");
    }

    void followsSqliteInOracle()
    {
        Pair pair(Engine::Sqlite, Engine::Sqlite);
        pair.target = std::make_unique<OracleTestDatabase>(currentRoute());
        pair.source->query(R"(
            CREATE TABLE bank (id integer PRIMARY KEY, name text NOT NULL UNIQUE, "level" boolean, note text);
            CREATE TABLE pay (bank int REFERENCES bank, amount numeric(10,2), paid date);
            INSERT INTO bank VALUES (1, '张三', 1, ''), (2, 'b', 0, 'x'), (3, 'c', NULL, NULL);
            INSERT INTO pay VALUES (1, 0.1, '0007-03-09'), (1, 0.1, '0007-03-09'), (3, 2, NULL);)");
        QCOMPARE(pair.sync().told(), "exit 0");
        QCOMPARE(pair.target->query(R"(SELECT id, name, "LEVEL", note FROM bank ORDER BY id)"),
                 (QStringList{"1|张三|1|NULL", "2|b|0|x", "3|c|NULL|NULL"}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, pair.target->query("DELETE FROM bank"));

        pair.source->query(
            "DELETE FROM pay WHERE rowid > 1; INSERT INTO pay VALUES (2, 5, NULL); DELETE FROM bank WHERE id = 3;"
            "UPDATE bank SET note = 'n' WHERE id = 2; CREATE INDEX i ON bank (note)");
        const Answer second = pair.sync();
        VERIFY_EXIT(second, 0);
        QCOMPARE(second.changes(), "1/1/3");
        QCOMPARE(pair.target->query("SELECT bank, TO_CHAR(paid, 'YYYY-MM-DD') FROM pay ORDER BY bank"),
                 (QStringList{"1|0007-03-09", "2|NULL"}));
        const Answer check = pair.sync({"--check"});
        QCOMPARE(check.told(), "exit 0");
        QCOMPARE(check.ddl(), "");

        pair.source->query("UPDATE bank SET name = name || '~'; UPDATE bank SET name = iif(id = 1, 'b', '张三')");
        VERIFY_EXIT(pair.sync(), 0);
        QCOMPARE(pair.target->query("SELECT name FROM bank ORDER BY id"), (QStringList{"b", "张三"}));
    }
};

ARCFERRY_TEST(OracleSyncTest);
#include "OracleSyncTest.moc"
