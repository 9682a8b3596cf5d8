// Each engine's types with their edge values, as the other engines' clients then see them.

#include "tests/sync/Pair.h"

#include <QRegularExpression>

using namespace arcferry;
using namespace arcferry::test;

namespace {

struct Sample {
    std::string type;
    std::string value; ///< In the source's SQL.
    QString seen;      ///< Binary values in hex.
};

std::vector<Sample> postgresSamples()
{
    return {{"bytea", R"('\x00ff5c27')", "00FF5C27"},
            {"bytea", "''", ""},
            {"boolean", "true", "1"},
            {"boolean", "false", "0"},
            {"smallint", "-32768", "-32768"},
            {"bigint", "-9223372036854775808", "-9223372036854775808"},
            {"numeric", "12345678901234567890123456789012345.123456789012345678901234567891",
             "12345678901234567890123456789012345.123456789012345678901234567891"},
            {"numeric(18,2)", "9999999999999999.99", "9999999999999999.99"},
            {"numeric(5,-2)", "1234500", "1234500"},
            {"real", "0.1", "0.1"},
            {"float8", "-1234.5678", "-1234.5678"},
            {"mood", "'sad'", "sad"},
            {"json", R"('{"b": 1.50,  "a": "\\ 张"}')", R"({"b": 1.50,  "a": "\\ 张"})"},
            {"jsonb", "'[1,null]'", "[1, null]"},
            {"uuid", "'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"},
            {"timestamptz", "'1988-07-01 00:30:00.000001+09'", "1988-06-30 15:30:00.000001"},
            {"timestamp", "'9999-12-31 23:59:59.999999'", "9999-12-31 23:59:59.999999"},
            {"date", "'0007-03-09'", "0007-03-09"},
            {"time", "'23:59:59.5'", "23:59:59.5"},
            {"timetz", "'10:00+08'", "10:00:00+08"},
            {"interval", "'36 hours'", "36:00:00"},
            {"text[]", R"(ARRAY['a b', NULL])", R"({"a b",NULL})"},
            {"inet", "'192.0.2.1/24'", "192.0.2.1/24"},
            {"bit(3)", "'011'", "011"},
            {"char(5)", "'ab'", "ab"},
            {"text", R"(E'刘䶮𠮷\t\n\\N 9.90101E+17')", "刘䶮𠮷\t\n\\N 9.90101E+17"}};
}

std::vector<Sample> mysqlSamples()
{
    return {{"blob", "x'00ff5c27'", "00FF5C27"},
            {"binary(3)", "x'01'", "010000"},
            {"boolean", "7", "7"},
            {"bit(64)", "~0", "18446744073709551615"},
            {"tinyint unsigned", "255", "255"},
            {"int unsigned", "4294967295", "4294967295"},
            {"bigint unsigned", "18446744073709551615", "18446744073709551615"},
            {"int(6) zerofill", "417", "417"},
            {"decimal(65,30)", "-12345678901234567890123456789012345.000000000000000000000000000001",
             "-12345678901234567890123456789012345.000000000000000000000000000001"},
            {"float", "1.2345678", "1.2345678"},
            {"double", "0.1", "0.1"},
            {"enum('a', '007')", "'007'", "007"},
            {"set('a', 'b')", "'b,a'", "a,b"},
            {"json", R"('{"b": 1.50}')", R"({"b": 1.50})"},
            {"uuid", "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"},
            {"year", "2155", "2155"},
            {"date", "'0007-03-09'", "0007-03-09"},
            {"datetime(6)", "'1988-07-01 00:00:00.000001'", "1988-07-01 00:00:00.000001"},
            {"time(3)", "'12:00:00.250'", "12:00:00.25"},
            {"varchar(4) CHARACTER SET gbk", "'张三 '", "张三 "},
            {"inet6", "'2001:db8::1'", "2001:db8::1"}};
}

std::vector<Sample> sqliteSamples()
{
    return {{"blob", "x'00ff5c27'", "00FF5C27"},
            {"integer", "9223372036854775807", "9223372036854775807"},
            {"unsigned big int", "5", "5"},
            {"real", "0.1", "0.1"},
            {"numeric", "0.00001", "0.00001"},
            {"decimal(10,2)", "12.5", "12.5"},
            {"", "417", "417"},
            {"", "'000417'", "000417"},
            {"text", "12", "12"},
            {"datetime", "'2014-06-09T08:00:00.5'", "2014-06-09 08:00:00.5"},
            {"date", "'1988-07-01'", "1988-07-01"},
            {"json", R"('{"a": 1}')", R"({"a": 1})"}};
}

std::vector<Sample> samplesOf(Engine engine)
{
    return engine == Engine::Postgres ? postgresSamples() : engine == Engine::Mysql ? mysqlSamples() : sqliteSamples();
}

QString shown(const Sample& sample, const QString& column, Engine engine)
{
    if (positionOf({"bytea", "blob", "binary(3)"}, sample.type)) {
        return engine == Engine::Postgres ? "upper(encode(" + column + ", 'hex'))" : "hex(" + column + ")";
    }
    return column;
}

} // namespace

class TypeMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("TZ", "Asia/Shanghai"); }

    void carriesEdgeValues_data() { addAllPairs(); }
    void carriesEdgeValues()
    {
        QFETCH(Engine, from);
        QFETCH(Engine, to);
        const Pair pair;
        std::string columns;
        std::string values;
        QStringList shownColumns;
        QStringList wanted;
        for (const Sample& sample : samplesOf(from)) {
            const QString name = "c" + toQString(wanted.size());
            columns += ", " + name.toStdString() + " " + sample.type;
            values += ", " + sample.value;
            shownColumns << "SELECT " + shown(sample, name, to) + " FROM t;";
            wanted << sample.seen;
        }
        pair.source->query(std::string(from == Engine::Postgres ? "CREATE TYPE mood AS ENUM ('sad');" : "") +
                           "CREATE TABLE t (id int PRIMARY KEY" + columns + "); INSERT INTO t (id) VALUES (1);");
        VERIFY_SYNCS(pair);
        // First through an update, then through an insert.
        for (const std::string id : {"1", "2"}) {
            pair.source->query("DELETE FROM t; INSERT INTO t VALUES (" + id + values + ")");
            VERIFY_EXIT(pair.sync(), 0);
            if (from == to) {
                QCOMPARE(pair.differences(), "");
                continue;
            }
            static const QRegularExpression zeros(R"((?<=\d)(?:\.0+|(\.\d*[1-9])0+)$)");
            QStringList seen = pair.target->query(shownColumns.join(u'\n').toStdString());
            QCOMPARE(seen.replaceInStrings(zeros, "\\1"), wanted);
        }
        const Answer check = pair.sync({"--check"});
        VERIFY_EXIT(check, 0);
        QCOMPARE(check.ddl(), "");
    }

    void keepsEveryBitOfADouble_data() { addAllPairs(); }
    void keepsEveryBitOfADouble()
    {
        const Pair pair;
        pair.source->query("CREATE TABLE t (id int PRIMARY KEY, d double precision); INSERT INTO t VALUES "
                           "(1, 0.30000000000000004), (2, 1.5e300), (3, 2.5e-300), (4, 9007199254740994)");
        VERIFY_EXIT(pair.sync(), 0);
        QCOMPARE(pair.target->query("SELECT count(*) FROM t WHERE d IN (0.30000000000000004e0, 1.5e300, 2.5e-300, "
                                    "9007199254740994e0) AND d <> 0.3e0"),
                 {"4"});
        VERIFY_EXIT(pair.sync({"--check"}), 0);
    }

    void keepsInstantsAcrossTheZonesOfServers()
    {
        const Pair pair(Engine::Mysql, Engine::Postgres);
        pair.target->query(
            "DO $$BEGIN EXECUTE format('ALTER DATABASE %I SET timezone = ''Asia/Tokyo''', current_database()); END$$");
        pair.source->query("SET time_zone = '+08:00'; CREATE TABLE t (at timestamp NULL, flag bit(1));"
                           "INSERT INTO t VALUES ('2014-06-09 08:00:00', 1)");
        VERIFY_EXIT(pair.sync(), 0);
        QCOMPARE(pair.target->query("SELECT at, flag FROM t"), {"2014-06-09 09:00:00+09|t"});
    }

    void keepsStrayTypesFromSqliteToSqlite()
    {
        const Pair pair(Engine::Sqlite, Engine::Sqlite);
        pair.source->query(
            "CREATE TABLE t (id PRIMARY KEY, i integer, s text, b blob, n);"
            "INSERT INTO t VALUES (1, 'five', x'00ff', 'text', 1.0), ('1', 1.5, 'a' || char(0) || 'b', 7, '1'),"
            "(x'31', x'', '', 9e999, NULL)");
        const std::string all = "SELECT quote(id), quote(i), typeof(s), hex(s), quote(b), quote(n) FROM t ORDER BY id";
        for (const char* edit : {"", "UPDATE t SET n = 1", "DELETE FROM t WHERE id = '1'"}) {
            pair.source->query(edit);
            VERIFY_EXIT(pair.sync(), 0);
            QCOMPARE(pair.target->query(all), pair.source->query(all));
        }
    }

    void namesAValueThatCannotTravel_data()
    {
        using enum Engine;
        QTest::addColumn<Engine>("from");
        QTest::addColumn<Engine>("to");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("value");
        QTest::newRow("NUL") << Sqlite << Postgres << "text" << "'AB' || char(0) || 'CD'";
        QTest::newRow("NUL from MySQL") << Mysql << Postgres << "text" << "'AB' || char(0 USING utf8mb4) || 'CD'";
        QTest::newRow("word") << Sqlite << Mysql << "int" << "'five'";
        QTest::newRow("fraction") << Sqlite << Postgres << "numeric(18,2)" << "12.345";
        QTest::newRow("too long") << Sqlite << Mysql << "varchar(2)" << "'abc'";
        QTest::newRow("blob as text") << Sqlite << Postgres << "text" << "x'ff00'";
        QTest::newRow("bytes as text") << Sqlite << Mysql << "text" << "CAST(x'ff' AS text)";
        QTest::newRow("no JSON") << Sqlite << Postgres << "json" << "'{'";
        QTest::newRow("zero date") << Mysql << Postgres << "date" << "'0000-00-00'";
        QTest::newRow("zero day") << Mysql << Sqlite << "datetime" << "'2020-01-00 00:00:00'";
        QTest::newRow("duration") << Mysql << Postgres << "time" << "'-838:59:59'";
        QTest::newRow("infinite date") << Postgres << Mysql << "date" << "'infinity'";
        QTest::newRow("BC") << Postgres << Sqlite << "date" << "'0044-03-15 BC'";
        QTest::newRow("NaN") << Postgres << Sqlite << "float8" << "'NaN'";
        QTest::newRow("31 decimals") << Postgres << Mysql << "numeric" << "1e-31";
    }

    void namesAValueThatCannotTravel()
    {
        QFETCH(QString, type);
        QFETCH(QString, value);
        const Pair pair;
        pair.source->query(
            ("CREATE TABLE t (id int PRIMARY KEY, v " + type + "); INSERT INTO t VALUES (1, NULL), (42, " + value + ")")
                .toStdString());
        const Answer refused = pair.sync();
        VERIFY_EXIT(refused, 1);
        QVERIFY2(refused.told().contains(QRegularExpression(R"(\b42\b)")), qPrintable(refused.told()));
        QCOMPARE(pair.target->query("SELECT count(*) FROM t"), {"0"});
    }
};

ARCFERRY_TEST(TypeMapTest);
#include "TypeMapTest.moc"
