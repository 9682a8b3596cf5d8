#include "tests/engines/Engines.h"

namespace arcferry::test {

namespace {

struct Case {
    const char* type;
    const char* kept;
    const char* refused;       ///< The server would take it and store something else, or nothing. May be null.
    const char* shown = kept;  ///< By the server's own client.
    const char* reading = "v"; ///< What that client is asked for.
};

const Case PostgresCases[]{
    {"smallint", "-32768", "32768"},
    {"bigint", "9223372036854775807", "1.5"},
    {"numeric", "123456789012345678901234567890123456789012.5", "NaN"},
    {"numeric(6,2)", "-0.05", "12.345"},
    {"numeric(4,-2)", "1200", "1234"},
    {"real", "0.1", "16777217"},
    {"double precision", "0.30000000000000004", "990101199003071237"},
    {"boolean", "true", "2", "t"},
    {"char(4)", "ab", "abcde", "ab  "},
    {"text", "𠮷\\", nullptr},
    {"name", "short", "0123456789012345678901234567890123456789012345678901234567890123456789"},
    {"bytea", "005C27ff", "abc", "\\x005c27ff"},
    {"date", "0007-03-09", "2014-06-09 12:00:00"},
    {"timestamp", "2014-06-09 08:00:00.123456", "2014-06-09 08:00:00.1234567"},
    {"timestamp(0)", "2014-06-09 08:00:00", "2014-06-09 08:00:00.5"},
    // That night's clocks went from two to three in the session's zone.
    {"timestamptz", "1988-07-01 00:00:00", "1988-04-17 02:30:00", "1988-06-30 15:00:00+00"},
    {"time(0)", "08:00:01", "08:00:00.5"},
    {"interval day", "3 days", "3 days 04:00:00"},
    {"money", "$12.34", "$12.345"},
    {"uuid", "A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "none", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"},
    {"json", "{\"b\":1,  \"a\":2}", "{"},
    {"jsonb", "{\"a\": 1}", "{"},
    {"integer[]", "{1,NULL}", "{x}"},
    {"mood", "glad", "Glad"},
    {"code", "abc", "abcd"},
};

const Case MariadbCases[]{
    {"tinyint", "-128", "128"},
    {"tinyint(1)", "2", "true"},
    {"mediumint unsigned", "16777215", "-1"},
    {"int(6) zerofill", "417", "4294967296", "000417"},
    {"bigint unsigned", "18446744073709551615", "18446744073709551616"},
    {"decimal(65,2)", "123456789012345678901234567890123456789012.50", "12.345"},
    {"float", "16777216", "16777217", "16777216", "v + 0e0"},
    {"double", "0.30000000000000004", "990101199003071237"},
    {"double(8,2)", "12.25", "12.345"},
    {"bit(1)", "1", "2", "1", "v + 0"},
    {"bit(8)", "255", "256", "255", "v + 0"},
    {"year", "2014", "14"},
    {"char(4)", "ab", "abcde"},
    {"varchar(2)", "a ", "ab "},
    {"tinytext", "𠮷\\", nullptr},
    {"varchar(9) CHARACTER SET latin1", "é€", "张三"},
    {"varchar(9) CHARACTER SET gbk", "张三錦\\", "刘䶮"},
    {"varchar(9) CHARACTER SET utf8mb3", "刘䶮", "𠮷田"},
    {"binary(2)", "00ff", "ab", "00FF", "hex(v)"},
    {"blob", "005C27ff", "abc", "005C27FF", "hex(v)"},
    {"date", "0007-03-09", "0000-00-00"},
    {"datetime", "2014-06-09 08:00:00", "2014-06-09 08:00:00.5"},
    {"datetime(6)", "2014-06-09 08:00:00.123456", "2014-06-09 08:00:00.1234567"},
    {"timestamp NULL", "1988-07-01 00:00:00", "2200-01-01 00:00:00"},
    {"time", "08:00:01", "08:00:00.5"},
    {"enum('a','b''c')", "b'c", "A"},
    {"set('a','b')", "a,b", "b,a,A"},
    {"uuid", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "none"},
    {"json", "{\"b\":1,  \"a\":2}", "{"},
};

std::string field(const char* value)
{
    return enclosed(value, '"');
}

/// Each case has a table of its own in one site. Gives what went wrong.
Lines flawsOf(const TargetSite& target, std::span<const Case> cases)
{
    Lines flaws;
    for (int number = 0; const Case& one : cases) {
        const auto expect = [&](const Lines& actual, const Lines& wanted) {
            if (actual != wanted) {
                flaws << QString("%1: %2, not %3").arg(one.type, actual.join(u' '), wanted.join(u' '));
            }
        };
        const std::string table = "item" + std::to_string(++number);
        const std::string select = std::string("SELECT ") + one.reading + " FROM " + table;
        const std::string kept = numberedLines(2, field(one.kept));
        target.query("CREATE TABLE " + table + " (id integer PRIMARY KEY, v " + one.type + ")");
        target.map(table);
        if (one.refused != nullptr) {
            const Answer refused = target.send(kept + "3," + field(one.refused), {"--dry-run"});
            expect({QString::number(refused.exitCode), refused.faults.join(u' ').section(u':', 1)},
                   {"1", "T0120140609.txt:3"});
        }
        // The last line comes in by an update, and leaves that way.
        const Answer first = target.send(kept + "3,\n");
        const Answer second = target.send(kept + "3," + field(one.kept), {"--supersede"}, "20140610");
        expect(first.faults + second.faults + Lines{second.counts}, {"read 3, replaced 1, unchanged 2"});
        expect(target.query(select), Lines(3, one.shown));
        expect(target.cli({"undo", second.run}).faults, {});
        expect(target.cli({"undo", first.run}).faults, {});
    }
    return flaws;
}

} // namespace

/// A value in each of a server's types reads back as it was sent, or is refused with its line.
class ColumnTypesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofPostgresWhateverItsSettings()
    {
        const TargetSite target(
            newDatabase(Engine::Postgres), "CREATE TYPE mood AS ENUM ('glad'); CREATE DOMAIN code AS varchar(3)",
            "&options=-cDateStyle%3DSQL,DMY%20-cTimeZone%3DAsia/Shanghai%20-cextra_float_digits%3D-5"
            "%20-cstandard_conforming_strings%3Doff%20-carray_nulls%3Doff%20-cbytea_output%3Descape"
            "%20-cIntervalStyle%3Diso_8601%20-cclient_encoding%3DGBK");
        const Lines flaws = flawsOf(target, PostgresCases);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void ofMariadb()
    {
        const Lines flaws = flawsOf(TargetSite(newDatabase(Engine::Mysql)), MariadbCases);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void ofALenientMariadb()
    {
        const Lines flaws = flawsOf(TargetSite(newDatabase(lenientMariadb(), "CHARACTER SET utf8mb4")), MariadbCases);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }
};

ARCFERRY_TEST(ColumnTypesTest);

} // namespace arcferry::test

#include "ColumnTypesTest.moc"
