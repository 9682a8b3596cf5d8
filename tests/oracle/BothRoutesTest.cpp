#include "tests/engines/Connection.h"
#include "tests/oracle/standin/OracleStandIn.h"
#include "tests/support/TestBusiness.h"

#include <future>

namespace arcferry::test {

namespace {

using Route = OracleTestDatabase::Route;
using Positions = std::set<std::size_t>;

std::unique_ptr<OracleTestDatabase> databaseWith(const std::string& sql, bool inGbk = false)
{
    auto database = std::make_unique<OracleTestDatabase>(currentRoute(), inGbk);
    database->query(sql);
    return database;
}

std::size_t countFound(const Connection& target, const Values& probes)
{
    std::size_t count = 0;
    target->find(target.view(), std::vector<Row>(probes.begin(), probes.end()), [&](std::size_t, Row) { ++count; });
    return count;
}

} // namespace

/// What is particular to Oracle, whichever way it is reached.
class BothRoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addRouteRows(); }

    void saysWhatIsMissingOrWrong()
    {
        const OracleTestDatabase database(currentRoute());
        const TestSite other;
        const auto init = [&](const std::string& url, const Lines& environment = {}) {
            const QString folder = toQString((other.scratch() / "new").native());
            return Answer(runCli({"init", folder, "--json", "--target", toQString(url)}, environment));
        };
        const Answer missing = init(database.urlWith("/nowhere"), {"QT_PLUGIN_PATH="});
        QCOMPARE(missing.exitCode, 2);
        VERIFY_HAS(missing.text, currentRoute() == Route::Loader ? "program sqlldr" : "QOCI plugin");
        VERIFY_HAS(missing.text, "docs/oracle.md");
        VERIFY_HAS(init(database.url() + "&rout=sqlldr").text, "The option rout cannot be used");
        const std::string url =
            toQString(database.url()).replace("password_file=", "password_env=PW&tools=").toStdString();
        QCOMPARE(init(url, {"PW=wrong"}).faults, Lines{"login-refused::0"});
        QCOMPARE(init(url, {"PW=a\"\nHOST x"}).faults, Lines{"login-refused::0"});
    }

    void isAuditedExportedProfiledAndSentFrom()
    {
        const OracleTestDatabase database(currentRoute());
        const TestSite site({.target = database.url()});
        TestPacket().addContribution("B1", "0.10").addPages("B1", 2).write(site.inbox());
        const TestSite archive;
        const TestBusiness business(site, archive.inbox());
        site.edit("sending.toml", "sqlite:../business.db", toQString(database.url()));
        site.edit("sending.toml", "../papers/{gdh}/{wjm}", "store/{stored_path}");
        site.edit("sending.toml", "p.*, e.dwmc FROM payment p JOIN employer e ON e.dwzh = p.dwzh",
                  "* FROM contribution");
        for (const QString& command :
             {QString("import"), QString("verify --deep"), QString("profile --table contribution"),
              "export B1 --to " + toQString(site.scratch().string()) + "/bag", QString("extract")}) {
            const CliResult result = site.cli(command.split(u' '));
            QVERIFY2(result.exitCode == 0, qPrintable(command + result.output + result.errors));
        }
        VERIFY_JOB(archive.import(), 0);
        QCOMPARE(archive.query("SELECT gdh, ywrq, xingming, fse FROM contribution"), Lines{"B1|2014-06-09|张三|0.10"});
        QCOMPARE(site.cli({"extract", "--json"}).json()["runs"][0]["scans"]["unchanged"], 2);
        database.query("UPDATE contribution SET fse = 1");
        QCOMPARE(site.cli({"verify"}).exitCode, 1);
    }

    void textStaysTextAsKeyAndAsValue()
    {
        const auto database = databaseWith("CREATE TABLE item (id VARCHAR2(4000) PRIMARY KEY, v VARCHAR2(4000))");
        std::vector<std::string> texts{"'; DROP TABLE item; --",
                                       "R&D &&x",
                                       "a\n/\nb",
                                       "a\n.\n\n#exit\n@x",
                                       "x;\n",
                                       "dash-\n-",
                                       "|\"|\n",
                                       "\"|",
                                       "|",
                                       "\",\"",
                                       "~,~]~[~n~",
                                       "~end",
                                       "ORA-00001: no",
                                       " ",
                                       "\t a\r\n         ",
                                       "?:x",
                                       std::string(4000, '\n'),
                                       std::string(4000, '\''),
                                       std::string(4000, '"'),
                                       std::string(4000, '~'),
                                       ""};
        while (texts.back().size() < 4000) {
            texts.back() += "𠮷";
        }
        Values rows;
        Lines expected;
        for (const std::string& text : texts) {
            rows.push_back({text, text});
            expected << toQString(text + "|" + text);
        }
        expected.sort();
        const Connection target(*database);
        target->begin();
        QCOMPARE(target.change(&Database::insert, rows), Positions());
        target.commit();
        QCOMPARE(database->query("SELECT * FROM item ORDER BY id || '|'"), expected);
        QCOMPARE(target.read(), expected);
        QCOMPARE(countFound(target, rows), rows.size());
        target->begin();
        QCOMPARE(target.change(&Database::update, rows), Positions());
        QCOMPARE(target.change(&Database::remove, rows), Positions());
        target.commit();
        QCOMPARE(target.read(), Lines());
    }

    void aDatabaseInGbkCountsItsOwnBytesAndLosesNoCharacter()
    {
        const TargetSite target(databaseWith("CREATE TABLE item (id NUMBER(9) PRIMARY KEY, v VARCHAR2(6))", true));
        target.map();
        const std::string text = "1,张三丰\n2,张三丰x\n3,𠮷田\n";
        QCOMPARE(target.send(text).faults, (Lines{faultAt("row-rejected", 2), faultAt("row-rejected", 3)}));
        QCOMPARE(target.send(text, {"--hold-bad"}).exitCode, 4);
        QCOMPARE(target.query("SELECT * FROM item"), Lines{"1|张三丰"});
        VERIFY_HAS(diagnosis(target), "lacks rare characters");
    }

    void oraclesOwnTypesComeBackUnchanged()
    {
        const TargetSite target(databaseWith("CREATE TABLE item (id CHAR(6) PRIMARY KEY, n NUMBER, d DATE, "
                                             "t TIMESTAMP(3), r RAW(4), c CLOB, picture BLOB)"));
        target.map("item", {"id", "n", "d", "t", "r", "c"});
        const std::string text = "a,-0.4,2014-06-09 17:30:05,2014-06-09 17:30:05.12,00ff,\"\"\n"
                                 "b,12345678901234567890123456789012345678,2014-06-09,2014-06-09,,words\n";
        const Answer first = target.send(text);
        QCOMPARE(first.faults, Lines());
        QCOMPARE(target.query("SELECT id, n, d, t FROM item WHERE c IS NULL"),
                 Lines{"a     |-0.4|2014-06-09 17:30:05|2014-06-09 17:30:05.12"});
        QCOMPARE(target.send("c,1,2014-06-09 17:30:05.5,,,\n").faults, Lines{faultAt("too-many-decimals", 1)});
        const Answer again = target.send(text, {}, "20140610");
        QCOMPARE(again.counts, "read 2, unchanged 2");
        QCOMPARE(target.cli({"undo", again.run}).faults, Lines());
        QCOMPARE(target.cli({"undo", first.run}).counts, "read 2, removed 2");
        QCOMPARE(failureOf([&] { Connection(*target.database).read(); }), "bad-settings");
    }

    void nothingIsRounded()
    {
        const TargetSite target(
            databaseWith("CREATE TABLE item (id NUMBER(9), h NUMBER(5,-2), f FLOAT(10), c CHAR(3))"));
        target.map("item", {"id", "h", "f", "c"});
        const std::string good = "1,-1200,0.01234,x\n";
        QCOMPARE(target.send(good + "2,1250,,\n3,,12.345,\n").faults,
                 (Lines{faultAt("row-rejected", 2), faultAt("row-rejected", 3)}));
        QCOMPARE(target.send(good).counts, "read 1, added 1");
        QCOMPARE(target.send(good, {}, "20140610").counts, "read 1, unchanged 1");
    }

    void namesThatItDerivesFitInto30Bytes()
    {
        const OracleTestDatabase database(currentRoute());
        const std::unique_ptr<Database> target = openDatabase(database.url(), {});
        const std::string stem(29, 'n');
        for (const std::string& name : {stem + "1", stem + "2"}) {
            const std::vector<Index> indexes{{{stem}, Index::Use::Plain}, {{stem}, Index::Use::Unique}, {{"v"}}};
            target->define(target->dialect().createTable({{name, {{stem, {.length = 9}}, {"v"}}, indexes}, "id"}));
            database.query("INSERT INTO " + name + " (v) VALUES ('x')");
            QCOMPARE(database.query("SELECT id FROM " + name), Lines{"1"});
            QCOMPARE(target->describe(name)->generated, std::vector<std::string>{"ID"});
        }
        target->define(target->dialect().dropTable(target->describe(stem + "1").value()));
        QCOMPARE(database.query("SELECT COUNT(*) FROM all_sequences"), Lines{"1"});
    }

    void findsTablesOfAnotherOwner()
    {
        const auto database = databaseWith("CREATE SCHEMA archive; CREATE TABLE archive.item (id NUMBER, v CHAR(1))");
        const std::unique_ptr<Database> own = openDatabase(database->url(), {});
        QVERIFY(!own->describe("item") && own->describe("Archive.item"));
        const std::unique_ptr<Database> target = openDatabase(database->url() + "&schema=archive", {});
        const std::array<Cell, 2> row{"1", "x"};
        target->begin();
        target->insert({"item", target->describe("item")->columns}, std::array{Row(row)}, {});
        target->commit();
        QCOMPARE(database->query("SELECT * FROM archive.item"), Lines{"1|x"});
        database->query("INSERT INTO all_tab_privs VALUES ('ARCHIVE', 'ITEM', 'SELECT');"
                        "INSERT INTO session_privs VALUES ('INSERT ANY TABLE')");
        QCOMPARE(joined(own->concerns({"archive.item"}), " "),
                 "The user lacks the right UPDATE on ITEM. The user lacks the right DELETE on ITEM.");
    }

    void tablesGoThroughOracleAndBackBySync()
    {
        const TargetSite source(newDatabase(Engine::Sqlite),
                                "CREATE TABLE t_owner (id integer PRIMARY KEY, name varchar(9) UNIQUE, born date);"
                                "CREATE TABLE t_pay (id integer PRIMARY KEY, owner integer REFERENCES t_owner (id), "
                                "amount numeric(9,2), note text, mark blob);"
                                "INSERT INTO t_owner VALUES (1, '张三', '1988-07-01'), (2, NULL, NULL);"
                                "INSERT INTO t_pay VALUES (1, 1, -0.05, 'R&D', x'00ff'), (2, 2, 7, NULL, NULL)");
        const OracleTestDatabase oracle(currentRoute());
        const std::unique_ptr<TestDatabase> copy = newDatabase(Engine::Sqlite);
        const auto sync = [&](const TestDatabase& from, const TestDatabase& to) {
            const Answer answer =
                source.cli({"sync", "--from", toQString(from.url()), "--to", toQString(to.url()), "--tables", "t_*"});
            return answer.exitCode == 0 ? "" : answer.text;
        };
        const std::string all = "SELECT name, date(born), amount + 0, note, hex(mark) FROM t_pay p "
                                "JOIN t_owner o ON o.id = p.owner ORDER BY p.id";
        for (const char* change :
             {"SELECT 1", "UPDATE t_pay SET amount = 8; INSERT INTO t_pay VALUES (3, 1, 1, 'x', NULL)"}) {
            source.query(change);
            QCOMPARE(sync(*source.database, oracle), "");
            QCOMPARE(sync(oracle, *copy), "");
            QCOMPARE(copy->query(all), source.query(all));
        }
    }

    void aFileIsLoadedIntoATableMadeForIt()
    {
        const OracleTestDatabase oracle(currentRoute());
        const TestSite site;
        writeFile(site.scratch() / "pay.csv",
                  "code,姓名,amount,paid\n007,张三,0.50,2014-06-09\n008,,12.00,2014-06-10\n");
        const Answer answer(site.cli({"load", toQString((site.scratch() / "pay.csv").native()), "--to",
                                      toQString(oracle.url()), "--table", "pay", "--create", "--json"}));
        QVERIFY2(answer.exitCode == 0, qPrintable(answer.text));
        QCOMPARE(oracle.query("SELECT code, 姓名, amount, paid FROM pay ORDER BY code"),
                 (Lines{"007|张三|0.5|2014-06-09 00:00:00", "008|NULL|12|2014-06-10 00:00:00"}));
    }

    void itCanBeHandedFromThreadToThread()
    {
        const auto database = databaseWith("CREATE TABLE item (id NUMBER PRIMARY KEY, v CHAR(1))");
        const auto elsewhere = [](auto work) { return std::async(std::launch::async, work).get(); };
        QTest::failOnWarning(QRegularExpression("."));
        auto target = std::make_unique<Connection>(*database);
        elsewhere([&] { (*target)->begin(); });
        QCOMPARE(elsewhere([&] { return target->change(&Database::insert, {{"1", "x"}}); }), Positions());
        target->commit();
        QCOMPARE(elsewhere([&] { return target->read(); }), Lines{"1|x"});
        (*target)->begin();
        target->change(&Database::insert, {{"2", "y"}});
        elsewhere([&] { target.reset(); });
        QCOMPARE(database->query("SELECT * FROM item"), Lines{"1|x"});
    }

    void aLostConnectionLosesItsWorkAndIsMadeAgain()
    {
        OracleStandIn server;
        const OracleTestDatabase database(currentRoute(), false, server);
        database.query("CREATE TABLE item (id NUMBER PRIMARY KEY, v CHAR(1))");
        const Connection target(database);
        target->begin();
        target.change(&Database::insert, {{"1", "x"}});
        server.kill();
        server.start();
        QCOMPARE(failureOf([&] { target.commit(); }), "database-error");
        target->rollBack();
        target->begin();
        target.change(&Database::insert, {{"2", "y"}});
        target.commit();
        QCOMPARE(target.read(), Lines{"2|y"});
    }
};

ARCFERRY_TEST(BothRoutesTest);

} // namespace arcferry::test

#include "BothRoutesTest.moc"
