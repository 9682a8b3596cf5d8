// Whatever happens to the source, and wherever a sync is killed, the next one brings the target in step.

#include "tests/sync/Business.h"
#include "tests/sync/Pair.h"

#include <QElapsedTimer>

using namespace arcferry;
using namespace arcferry::test;

namespace {

void killAfter(const Pair& pair, std::size_t milliseconds)
{
    QProcess process;
    process.start(cliPath(), pair.call({"--confirm-deletes", "--site", toQString(pair.site.folder().string())}));
    if (!process.waitForFinished(static_cast<int>(milliseconds))) {
        process.kill();
        process.waitForFinished(-1);
    }
}

/// In one statement, since a killed program's commit may still be under way.
QStringList glimpse(const TestDatabase& database)
{
    QStringList rows =
        database.query("SELECT 1, id, region FROM person UNION ALL SELECT 2, n, seat FROM line "
                       "UNION ALL SELECT 3, id, boss FROM region UNION ALL SELECT 4, 0, region FROM event");
    rows.sort();
    return rows;
}

} // namespace

class ConvergenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsEditsAndSchemaChangesThroughKills_data() { addAllPairs(); }
    void followsEditsAndSchemaChangesThroughKills()
    {
        constexpr int Rounds = 7;
        QFETCH(Engine, from);
        QFETCH(Engine, to);
        const Pair pair;
        Business business(static_cast<unsigned>(100 * qEnvironmentVariableIntValue("ARCFERRY_SEED") +
                                                10 * static_cast<int>(from) + static_cast<int>(to)));
        std::size_t usualTime = 150;
        for (int round = 0; round < Rounds; ++round) {
            const QStringList before = round > 0 ? glimpse(*pair.target) : QStringList();
            for (int change = 0; change < round % 2 * 6; ++change) {
                business.changeSchema();
            }
            business.editRows();
            business.writeTo(*pair.source);
            killAfter(pair, usualTime / 4 + business.pick(1000) * usualTime / 1000);
            if (round > 0) {
                const QStringList after = glimpse(*pair.target);
                QVERIFY(after == before || after == glimpse(*pair.source));
            }
            QElapsedTimer clock;
            clock.start();
            VERIFY_EXIT(pair.sync({"--confirm-deletes"}), 0);
            usualTime = static_cast<std::size_t>(clock.elapsed());
            QCOMPARE(pair.differences(), "");
        }
        const Answer idle = pair.sync();
        QCOMPARE(idle.told(), "exit 0");
        QCOMPARE(idle.changes(), "0/0/0");
        QCOMPARE(idle.ddl(), "");
        VERIFY_EXIT(pair.sync({"--check"}), 0);
        const QStringList keys = keysOf(*pair.target);
        const QStringList wanted = keysOf(*pair.source);
        QVERIFY(!wanted.isEmpty());
        for (const QString& key : wanted) {
            QVERIFY2(keys.contains(key), qPrintable(key));
        }
    }

    void untanglesRowsThatWaitForEachOther_data() { addThreePairs(); }
    void untanglesRowsThatWaitForEachOther()
    {
        const Pair pair;
        pair.source->query(R"(
            CREATE TABLE bank (id int PRIMARY KEY, name varchar(9) NOT NULL UNIQUE);
            CREATE TABLE till (id int PRIMARY KEY, bank int NOT NULL, place int NOT NULL, UNIQUE (bank, place),
                               FOREIGN KEY (bank) REFERENCES bank (id));
            CREATE TABLE safe (id int PRIMARY KEY, till int NOT NULL UNIQUE, FOREIGN KEY (till) REFERENCES till (id));
            INSERT INTO bank VALUES (1, 'east'), (2, 'west');
            INSERT INTO till VALUES (1, 1, 1), (2, 1, 2), (3, 2, 1);
            INSERT INTO safe VALUES (1, 1), (2, 2);)");
        VERIFY_SYNCS(pair);
        pair.source->query(R"(
            UPDATE till SET place = place + 10; UPDATE till SET place = 13 - place;
            INSERT INTO bank VALUES (3, ''); UPDATE till SET bank = 3 WHERE bank = 2;
            DELETE FROM bank WHERE id = 2; UPDATE bank SET name = 'west' WHERE id = 3;
            DELETE FROM safe; INSERT INTO safe VALUES (1, 2), (2, 1);)");
        VERIFY_SYNCS(pair);
    }
};

ARCFERRY_TEST(ConvergenceTest);
#include "ConvergenceTest.moc"
