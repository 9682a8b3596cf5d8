// A sample database, made by each engine's own script, through every pair of engines.

#include "core/base/FileSystem.h"
#include "tests/sync/Pair.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

std::string scriptFor(Engine engine)
{
    const std::string name = engine == Engine::Sqlite ? "Sqlite" : engine == Engine::Postgres ? "PostgreSql" : "MySql";
    const std::string script = readFile(corpusFolder() / "chinook" / ("Chinook_" + name + ".sql"));
    // What comes before the tables makes a database of its own.
    return script.substr(script.find("CREATE TABLE"));
}

} // namespace

class ChinookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arrivesValueForValue_data() { addAllPairs(); }
    void arrivesValueForValue()
    {
        SKIP_WITHOUT_CORPUS();
        const Pair pair;
        pair.source->script(scriptFor(pair.source->engine()));
        const Answer first = pair.sync();
        VERIFY_EXIT(first, 0);
        QCOMPARE(first.changes(), "15607/0/0");
        QCOMPARE(first.told(), "exit 0");
        QCOMPARE(pair.differences(), "");
        QCOMPARE(keysOf(*pair.target), keysOf(*pair.source));
        QCOMPARE(keysOf(*pair.target).filter("|foreign|").size(), 11);

        const Answer second = pair.sync();
        QCOMPARE(second.ddl(), "");
        QCOMPARE(second.run.rows().unchanged, 15607);
        QCOMPARE(pair.sync({"--check"}).told(), "exit 0");
    }
};

ARCFERRY_TEST(ChinookTest);
#include "ChinookTest.moc"
