#include "core/database/Ledger.h"
#include "tests/engines/Connection.h"

namespace arcferry::test {

namespace {

using Positions = std::set<std::size_t>;

std::unique_ptr<TestDatabase> withItems(const std::string& more = {})
{
    auto database = currentEngine().make();
    database->query("CREATE TABLE item (id varchar(20) PRIMARY KEY, v varchar(200));" + more);
    return database;
}

} // namespace

/// What Database promises, on every engine.
class InterfaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void describesTables()
    {
        const auto database = withItems(R"(
            CREATE TABLE part (code varchar(8) NOT NULL, place integer NOT NULL, owner varchar(20), price numeric(9,2),
                PRIMARY KEY (place, code), FOREIGN KEY (owner) REFERENCES item (id) ON DELETE CASCADE);
            CREATE INDEX by_price ON part (price);
            CREATE VIEW cheap AS SELECT code FROM part;)");
        const Connection target(*database);
        QCOMPARE(lowerAscii(joined(target->tables(), " ") + "; " + joined(target->views(), " ")), "item part; cheap");
        QVERIFY(!target->describe("missing") && !target->describe("it'em\\ 𠮷"));
        const TableInfo part = target->describe("PaRt").value();
        QCOMPARE(part.columns.size(), 4);
        QCOMPARE(part.column("CODE")->type.length, 8);
        QVERIFY(part.column("code")->required && !part.column("owner")->required);
        QCOMPARE(part.column("price")->type.precision, 9);
        QCOMPARE(part.column("price")->type.scale, 2);
        QCOMPARE(lowerAscii(joined(part.uniqueKey(), " ")), "place code");
        QVERIFY(part.isIndexedBy({"price"}) && !part.isIndexedBy({"code"}) && !part.isUniqueIn({"price"}));
        QCOMPARE(lowerAscii(joined(part.parents(), " ")), "item");
        QCOMPARE(part.foreignKeys.at(0).onDelete, "CASCADE");
        QCOMPARE(part.unsafe, "");
    }

    void changesShowOnlyAfterTheCommit()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', 'old'); INSERT INTO item VALUES ('b', 'old')");
        const Connection target(*database);
        for (const bool commits : {false, true}) {
            target->begin();
            QCOMPARE(target.change(&Database::insert, {{"c", "new"}, {"d", {}}}), Positions());
            QCOMPARE(target.change(&Database::update, {{"a", "x'\\\"{,}"}}), Positions());
            QCOMPARE(target.change(&Database::remove, {{"b", {}}}), Positions());
            QCOMPARE(database->query("SELECT * FROM item ORDER BY id"), (Lines{"a|old", "b|old"}));
            commits ? target.commit() : target->rollBack();
        }
        QCOMPARE(database->query("SELECT * FROM item ORDER BY id"), (Lines{"a|x'\\\"{,}", "c|new", "d|NULL"}));
    }

    void returnsToAMarkAsOftenAsAsked()
    {
        const auto database = withItems();
        const Connection target(*database);
        target->begin();
        target.change(&Database::insert, {{"kept", "1"}});
        target->mark();
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(target.change(&Database::insert, {{"gone", "1"}}), Positions());
            target->rollBackToMark();
        }
        target.commit();
        QCOMPARE(database->query("SELECT id FROM item"), Lines{"kept"});
    }

    void goesOnWithoutTheRowsThatItRefuses()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', 'old')");
        const Connection target(*database);
        target->begin();
        const Positions doubled = target.change(&Database::insert, {{"b", "1"}, {"a", "2"}, {"c", "3"}, {"c", "4"}});
        if (currentEngine().refusesAtCommit && doubled != Positions{1, 3}) {
            QCOMPARE(failureOf([&] { target.commit(); }), "row-rejected");
            QCOMPARE(database->query("SELECT * FROM item"), Lines{"a|old"});
            return;
        }
        QCOMPARE(doubled, (Positions{1, 3}));
        QCOMPARE(target.change(&Database::update, {{"x", "5"}, {"b", "1"}, {"a", "6"}}), Positions{0});
        QCOMPARE(target.change(&Database::remove, {{"c", {}}, {"x", {}}}), Positions{1});
        target.commit();
        QCOMPARE(database->query("SELECT * FROM item ORDER BY id"), (Lines{"a|6", "b|1"}));
    }

    void findsKeysByTheirExactBytes()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', '1'); INSERT INTO item VALUES ('张\\''', '2');"
                                        "INSERT INTO item VALUES ('NULL', '3')");
        const Connection target(*database);
        const Values probes{{"A", {}}, {"a", {}}, {"a ", {}}, {Cell(), {}}, {"张\\'", {}}, {"a", {}}, {"NULL", {}}};
        Lines found;
        target->find(target.view(), std::vector<Row>(probes.begin(), probes.end()),
                     [&](std::size_t probe, Row row) { found << QString::number(probe) + " " + target.textOf(row); });
        found.sort();
        QCOMPARE(found, (Lines{"1 a|1", "4 张\\'|2", "5 a|1", "6 NULL|3"}));
    }

    void givesEachOfManyRowsItsOwnValue()
    {
        const auto database = withItems();
        const Connection target(*database);
        TextBuffer texts;
        Values stored;
        Values changed;
        Lines expected;
        for (int row = 100; row < 230; ++row) {
            const Cell id = texts.keep(std::to_string(row));
            stored.push_back({id, "old"});
            changed.push_back({id, row % 7 == 0 ? Cell() : texts.keep("0" + std::to_string(row) + "'\\")});
            expected << rowText(changed.back());
        }
        changed.insert(changed.begin() + 70, {"absent", "x"});
        target->begin();
        target.change(&Database::insert, stored);
        QCOMPARE(target.change(&Database::update, changed), Positions{70});
        QCOMPARE(target.change(&Database::remove, Values(changed.begin() + 60, changed.end())), Positions{10});
        target.commit();
        QCOMPARE(target.read(), expected.first(60));
    }

    void amendsOnlyWhatDiffers()
    {
        const auto database = withItems("CREATE TABLE wide (id varchar(9) PRIMARY KEY, a varchar(9), b varchar(9));"
                                        "INSERT INTO wide VALUES ('1', 'old', 'theirs')");
        const Connection target(*database, "wide");
        const std::vector<Cell> read{"1", "old", "old"};
        const std::vector<Cell> wanted{"1", "new", "old"};
        target->begin();
        target->amend(target.view(), std::array{Row(wanted)}, std::array{Row(read)}, {});
        target.commit();
        QCOMPARE(target.read(), Lines{"1|new|theirs"});
    }

    void takesOutNoRowThatItHasNotSeen()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', '1')");
        if (database->engine() == Engine::Sqlite || database->engine() == Engine::Postgres) {
            QSKIP("The engine keeps other writers out.");
        }
        const Connection target(*database);
        target->begin();
        QCOMPARE(failureOf([&] {
                     target->takeOutAll(target.view(),
                                        [&](Row) { database->query("INSERT INTO item VALUES ('0', '2')"); });
                     target.commit();
                 }),
                 "database-busy");
        target->rollBack();
        QCOMPARE(target.read(), (Lines{"0|2", "a|1"}));
    }

    void readsASerialNumberInTextAsANumber()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', '8999'); INSERT INTO item VALUES ('b', '9001');"
                                        "INSERT INTO item VALUES ('c', '10000')");
        const Connection source(*database);
        QCOMPARE(source.read({.sinceColumn = 1, .since = "9000"}), (Lines{"b|9001", "c|10000"}));
        QCOMPARE(source.read({.sinceColumn = 1, .since = "-999"}).size(), 3);
        if (database->engine() == Engine::Sqlite) {
            database->query("CREATE TABLE loose (id, v); INSERT INTO loose VALUES ('a', 1), ('b', 9500), ('c', 10000)");
            QCOMPARE(Connection(*database, "loose").read({.sinceColumn = 1, .since = "9000"}).size(), 2);
        }
    }

    void readsSelections()
    {
        const auto database = withItems("INSERT INTO item VALUES ('a', '1'); INSERT INTO item VALUES ('b', NULL);"
                                        "INSERT INTO item VALUES ('c', '3\t\\N\n\\')");
        const Connection source(*database);
        QCOMPARE(source.read({.sinceColumn = 1, .since = "2"}), (Lines{"b|NULL", "c|3\t\\N\n\\"}));
        QCOMPARE(source.read({.query = "SELECT v, id FROM item WHERE v = '1' -- the first"}), Lines{"a|1"});
        QVERIFY(source->read(source.view(), {})->next());
        QCOMPARE(source.read().size(), 3);
        QVERIFY(!failureOf([&] { source.read({.query = "SELECT nothing FROM item"}); }).isEmpty());
    }

    void readsAllTablesInOneSnapshot()
    {
        const auto database = withItems("CREATE TABLE later (id varchar(20)); INSERT INTO item VALUES ('a', 'old')");
        if (database->engine() == Engine::Sqlite) {
            // Otherwise a reader keeps writers out altogether.
            database->query("PRAGMA journal_mode = WAL");
        }
        const Connection source(*database);
        source->beginReading();
        database->query("UPDATE item SET v = 'new'; INSERT INTO later VALUES ('x')");
        QCOMPARE(source.read(), Lines{"a|old"});
        QVERIFY(!source->read({"later", source->describe("later")->columns}, {})->next());
        source->rollBack();
        QCOMPARE(source.read(), Lines{"a|new"});
    }

    void aSecondWriterWaitsOnlyForItsTimeOut()
    {
        if (currentEngine().refusesAtCommit) {
            QSKIP("The engine takes the lock only for its commit.");
        }
        const auto database = withItems();
        const Connection first(*database);
        const Connection second(*database, "item", std::chrono::seconds(1));
        Ledger(*first).createIfMissing();
        Ledger(*first).beginWriting();
        QCOMPARE(failureOf([&] { Ledger(*second).beginWriting(); }), "database-busy");
        second->rollBack();
        first->rollBack();
        QCOMPARE(failureOf([&] { Ledger(*second).beginWriting(); }), "");
    }

    void whatItDefinesItCanWriteAndWiden()
    {
        const auto database = withItems();
        const Connection admin(*database);
        const SqlDialect& dialect = admin->dialect();
        TableInfo table{"made", {}, {{{"code"}, Index::Use::Primary}}};
        for (const auto& [name, type] : {std::pair{"code", "varchar(3)"},
                                         {"amount", "numeric(38,10)"},
                                         {"whole", "integer"},
                                         {"born", "date"},
                                         {"seen", "timestamp"}}) {
            table.columns.push_back({name, ColumnType::parse(type).value(), table.columns.empty()});
        }
        admin->define(dialect.createTable({table}));
        admin->define(dialect.widenColumn(admin->describe("made").value(), {"code", {.length = 9}, true}));
        const Connection target(*database, "made");
        target->begin();
        QCOMPARE(target.change(&Database::insert, {{"a", "-1234567890123456789012345678.0123456789",
                                                    "-9223372036854775808", "0007-03-09", "9999-12-31 23:59:59.123456"},
                                                   {"A", {}, {}, {}, {}},
                                                   {"long 𠮷", {}, {}, {}, {}}}),
                 Positions());
        target.commit();
        // Oracle's DATE has a time of day.
        const QString born = database->engine() == Engine::Oracle ? "0007-03-09 00:00:00" : "0007-03-09";
        QCOMPARE(target.read(), (Lines{"A|NULL|NULL|NULL|NULL",
                                       "a|-1234567890123456789012345678.0123456789|-9223372036854775808|" + born +
                                           "|9999-12-31 23:59:59.123456",
                                       "long 𠮷|NULL|NULL|NULL|NULL"}));
    }
};

ARCFERRY_TEST(InterfaceTest);

} // namespace arcferry::test

#include "InterfaceTest.moc"
