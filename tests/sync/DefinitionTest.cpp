// Definitions that a site keeps: their mappings, their mistakes and their schedule.

#include "core/jobs/Schedule.h"
#include "core/jobs/sync/SyncStates.h"
#include "core/site/Versions.h"
#include "tests/sync/Pair.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

const char* const MemberMapping = R"toml(format = 1
[source]
files = ["people"]
fields = ["id", "name", "born"]
filter = "id > 0"
[target]
table = "member"
columns = [
    { name = "number", type = "integer", rule = "id", key = true },
    { name = "name", type = "varchar(9)", rule = "UPPER(name)" },
    { name = "born", type = "date", rule = "NULLIF(born, '0000-00-00')" },
    { name = "run", type = "varchar(40)", rule = "RUN_ID" },
]
)toml";

Answer syncNightly(const Pair& pair, const QStringList& options = {})
{
    return answerOf(pair.site.cli(QStringList{"sync", "nightly", "--json"} + options));
}

QDateTime june(int day, int hour)
{
    return {QDate(2014, 6, day), QTime(hour, 0)};
}

} // namespace

class DefinitionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapsATableWithZeroDates_data()
    {
        QTest::addColumn<Engine>("from");
        QTest::addColumn<Engine>("to");
        for (const Engine to : {Engine::Sqlite, Engine::Postgres, Engine::Mysql}) {
            QTest::newRow(engineName(to).c_str()) << Engine::Mysql << to;
        }
    }

    void mapsATableWithZeroDates()
    {
        const Pair pair;
        const auto members = [&] {
            return pair.target->query("SELECT number, name, born FROM member ORDER BY 1").join(u' ');
        };
        pair.source->query("CREATE TABLE people (id int PRIMARY KEY, name varchar(9), born date, secret int);"
                           "INSERT INTO people VALUES (0, 'test', NULL, 0), (1, 'a', '2020-01-05', 0),"
                           "(2, 'b', '0000-00-00', 0), (3, 'c', '0007-03-09', 0)");
        writeFile(pair.site.folder() / "syncs/nightly.toml",
                  pair.definition("[table.people]\nmapping = 'mappings/member.toml'"));
        writeFile(pair.site.folder() / "syncs/mappings/member.toml", MemberMapping);
        QCOMPARE(syncNightly(pair, {"--dry-run"}).changes(), "3/0/0");
        const Answer first = syncNightly(pair);
        VERIFY_EXIT(first, 0);
        QCOMPARE(first.run.rows().filtered, 1);
        QCOMPARE(first.run.rows().accounted(), first.run.rows().read);
        QCOMPARE(members(), "1|A|2020-01-05 2|B|NULL 3|C|0007-03-09");

        pair.source->query(
            "UPDATE people SET secret = 1; UPDATE people SET name = 'z' WHERE id = 2; DELETE FROM people WHERE id = 3");
        QCOMPARE(syncNightly(pair).changes(), "0/1/1");
        pair.site.edit("syncs/mappings/member.toml", "UPPER", "LOWER");
        QCOMPARE(syncNightly(pair).method("member"), "rebuilt");
        QCOMPARE(members(), "1|a|2020-01-05 2|z|NULL");
        VERIFY_EXIT(syncNightly(pair, {"--check"}), 0);
    }

    void refusesMistakes_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("named");
        QTest::newRow("key") << "table_s = []" << "table_s";
        QTest::newRow("times") << "times = '25:00'" << "times";
        QTest::newRow("no table") << "tables = ['x*']" << "No table";
        QTest::newRow("rule") << "[table.x]\nstamp = 'a'" << "table x";
        QTest::newRow("stamp") << "[table.t]\nstamp = 'when'" << "stamp when";
        QTest::newRow("mapping") << "[table.t]\nmapping = 'gone.toml'" << "gone.toml";
    }

    void refusesMistakes()
    {
        QFETCH(QString, rest);
        QFETCH(QString, named);
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        pair.source->query("CREATE TABLE t (a int PRIMARY KEY)");
        writeFile(pair.site.folder() / "syncs/nightly.toml", pair.definition(rest.toStdString()));
        const Answer answer = syncNightly(pair);
        VERIFY_EXIT(answer, 2);
        QVERIFY2(answer.told().contains(named), qPrintable(answer.told()));
        QVERIFY(columnsOf(*pair.target).empty());
    }

    void leavesASourceAloneThatIsItsOwnTarget()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        pair.source->query("CREATE TABLE t (a int PRIMARY KEY)");
        const QString url = toQString(pair.source->url());
        QCOMPARE(pair.site.cli({"sync", "--from", url, "--to", url}).exitCode, 2);
        QCOMPARE(pair.source->query("SELECT name FROM sqlite_schema WHERE type = 'table'"), {"t"});
    }

    void runsAtItsTimesAndRaisesAnAlert()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        const Site site = Site::open(pair.site.folder());
        pair.source->query("CREATE TABLE t (a int PRIMARY KEY); INSERT INTO t VALUES (1), (2), (3)");
        saveSyncDefinition(site, "nightly", {}, pair.definition("times = '02:00'"), june(9, 15));
        Schedule schedule(site.folder());
        RunControl control;
        QVERIFY(!schedule.isWorkDue(june(9, 16)));
        QCOMPARE(schedule.doDueWork(june(10, 2), control).runs.size(), 1);
        QCOMPARE(pair.differences(), "");
        QVERIFY(!schedule.isWorkDue(june(10, 3)));
        Journal journal(site.path(&Settings::journal));
        QVERIFY(journal.openAlerts().empty());

        pair.source->query("DELETE FROM t");
        QCOMPARE(schedule.doDueWork(june(11, 2), control).exitCode(), 1);
        QCOMPARE(journal.openAlerts().size(), 1);
        QCOMPARE(journal.openAlerts().at(0).packet, "nightly");
        QCOMPARE(pair.target->query("SELECT count(*) FROM t"), {"3"});

        writeFile(syncFile(site, "broken"), "format = 1\nfrom = 'nonsense'");
        QVERIFY(!schedule.isWorkDue(june(11, 3)));
        QCOMPARE(journal.openAlerts().size(), 2);
    }

    void keepsItsVersionsApartFromAMappingsOfTheSameName()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        const Site site = Site::open(pair.site.folder());
        saveSyncDefinition(site, "D02", {}, pair.definition(), june(9, 15));
        QCOMPARE(versionsOf(site, syncFile(site, "D02")).size(), 1);
        QVERIFY(versionsOf(site, site.path(&Settings::mappings) / "D02.toml").empty());
    }
};

ARCFERRY_TEST(DefinitionTest);
#include "DefinitionTest.moc"
