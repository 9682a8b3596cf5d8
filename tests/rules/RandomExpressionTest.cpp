#include "core/database/sqlite/SqliteConnection.h"
#include "tests/rules/Evaluate.h"
#include "tests/rules/Property.h"
#include "tests/support/TestProgram.h"

namespace arcferry::test {

namespace {

/// One calculation in our language, and in SQLite's with Oracle's treatment of '' and NULL spelt out.
struct Twin {
    std::string ours;
    std::string sqlite;
};

// In a form, #N, #T, #C and #D stand for a number, a text, a condition and a date. SQLite's side names them by
// position. Numbers stay whole and small, since SQLite has no decimals.
const std::map<char, std::vector<Twin>> Leaves{
    {'N', {{"0", "0"}, {"1", "1"}, {"2", "2"}, {"7", "7"}, {"TO_NUMBER(a)", "-3"}, {"TO_NUMBER(c)", "NULL"}}},
    {'T', {{"'a'", "'a'"}, {"'ab a'", "'ab a'"}, {"' '", "' '"}, {"TO_CHAR(b)", "'𠮷a田'"}, {"TO_CHAR(c)", "NULL"}}},
    {'C', {{"1 = 1", "1 = 1"}, {"1 = 2", "1 = 2"}, {"c = 1", "NULL = 1"}}},
    {'D', {{"TO_DATE(d)", "'2012-02-28'"}, {"DATE '1999-12-31'", "'1999-12-31'"}, {"TO_DATE(c)", "NULL"}}}};

const std::map<char, std::vector<Twin>> Forms{
    {'N',
     {{"#N + #N", "#1 + #2"},
      {"#N - (#N)", "#1 - (#2)"},
      {"(#N) * (#N)", "(#1) * (#2)"},
      {"1 - (#N) * 2 - (#N)", "1 - (#1) * 2 - (#2)"},
      {"-(#N)", "-(#1)"},
      {"ABS(#N)", "abs(#1)"},
      {"SIGN(#N)", "sign(#1)"},
      {"MOD(#N, 3)", "(#1) % 3"},
      {"TRUNC((#N) / 2)", "(#1) / 2"},
      {"ROUND((#N) / 4)", "CAST(round((#1) / 4.0) AS integer)"},
      {"LENGTH(#T)", "length(#1)"},
      {"INSTR(#T, #T)", "instr(#1, #2)"},
      {"NVL(#N, #N)", "ifnull(#1, #2)"},
      {"NULLIF(#N, #N)", "nullif(#1, #2)"},
      {"GREATEST(#N, #N)", "max(#1, #2)"},
      {"DECODE(#T, #T, #N, #N)", "iif((#1) IS (#2), #3, #4)"},
      {"CASE WHEN #C THEN #N ELSE #N END", "CASE WHEN #1 THEN #2 ELSE #3 END"},
      {"MOD((#D) - (#D), 100)", "CAST(julianday(#1) - julianday(#2) AS integer) % 100"}}},
    {'T',
     {{"#T || #T", "nullif(ifnull(#1, '') || ifnull(#2, ''), '')"},
      {"TO_CHAR(#N)", "CAST(#1 AS text)"},
      {"TO_CHAR(#D, 'YYYYMM')", "strftime('%Y%m', #1)"},
      {"SUBSTR(#T, ABS(#N) + 1, ABS(#N))", "nullif(substr(#1, abs(#2) + 1, abs(#3)), '')"},
      {"UPPER(#T)", "upper(#1)"},
      {"TRIM(#T)", "nullif(trim(#1), '')"},
      {"LTRIM(#T, #T)", "nullif(ltrim(#1, #2), '')"},
      {"RTRIM(#T, #T)", "nullif(rtrim(#1, #2), '')"},
      {"RPAD(#T, 5, '*')", "substr((#1) || '*****', 1, 5)"},
      {"REPLACE(#T, #T, #T)", "nullif(replace(#1, ifnull(#2, ''), ifnull(#3, '')), '')"},
      {"LEAST(#T, #T)", "min(#1, #2)"},
      {"NVL2(#N, #T, #T)", "iif((#1) IS NULL, #3, #2)"},
      {"CASE #N WHEN #N THEN #T END", "CASE #1 WHEN #2 THEN #3 END"}}},
    {'C',
     {{"#C AND #C", "#1 AND #2"},
      {"#C OR #C", "#1 OR #2"},
      {"NOT #C", "NOT #1"},
      {"(#C)", "(#1)"},
      {"#N < #N", "#1 < #2"},
      {"#T >= #T", "#1 >= #2"},
      {"#D <> #D", "#1 <> #2"},
      {"#T IS NOT NULL", "#1 IS NOT NULL"},
      {"#T LIKE '%a_'", "#1 GLOB '*a?'"},
      {"#N NOT IN (#N, #N)", "#1 NOT IN (#2, #3)"},
      {"#N BETWEEN #N AND #N", "#1 BETWEEN #2 AND #3"}}},
    {'D',
     {{"#D + MOD(#N, 400)", "date(#1, ((#2) % 400) || ' days')"},
      {"LAST_DAY(#D)", "date(#1, 'start of month', '1 month', '-1 day')"},
      {"ADD_MONTHS(TRUNC(#D, 'MM'), MOD(#N, 30))", "date(#1, 'start of month', ((#2) % 30) || ' months')"},
      {"COALESCE(#D, #D)", "coalesce(#1, #2)"}}}};

Twin drawTwin(char type, int depth)
{
    const std::vector<Twin>& choices = (depth == 0 || draw(0, 5) == 0 ? Leaves : Forms).at(type);
    Twin twin = choices[static_cast<std::size_t>(draw(0, static_cast<int>(choices.size()) - 1))];
    for (char number = '1'; twin.ours.find('#') != std::string::npos; ++number) {
        const std::size_t at = twin.ours.find('#');
        const Twin part = drawTwin(twin.ours[at + 1], depth - 1);
        twin.ours.replace(at, 2, part.ours);
        twin.sqlite.replace(twin.sqlite.find(std::string{'#', number}), 2, part.sqlite);
    }
    return twin;
}

} // namespace

class RandomExpressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithSqlite()
    {
        SqliteConnection sqlite(":memory:", true, {});
        QVERIFY(holds(3000, [&] {
            const char type = drawOneOf({"N", "T", "C", "D"}).front();
            const Twin twin = drawTwin(type, 4);
            RC_LOG() << twin.ours << '\n' << twin.sqlite;
            const std::string query =
                type == 'C' ? "CASE (" + twin.sqlite + ") WHEN 1 THEN 'TRUE' WHEN 0 THEN 'FALSE' END" : twin.sqlite;
            RC_ASSERT(evaluated(twin.ours, {"-3", "𠮷a田", std::nullopt, "2012/2/28"}) ==
                      sqlite.value("SELECT " + query).value_or("NULL"));
        }));
    }
};

ARCFERRY_TEST(RandomExpressionTest);

} // namespace arcferry::test

#include "RandomExpressionTest.moc"
