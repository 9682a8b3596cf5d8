#include "core/rules/Syntax.h"
#include "tests/rules/Evaluate.h"
#include "tests/support/TestProgram.h"

#include <QRegularExpression>

namespace arcferry::test {

namespace {

/// Each line is "expression => value".
QStringList examples(const char* lines)
{
    QStringList found = QString::fromUtf8(lines).split(u'\n', Qt::SkipEmptyParts);
    for (QString& line : found) {
        line = line.trimmed();
    }
    return found;
}

const std::vector<Cell> Fields{"12.50", "刘䶮𠮷田", std::nullopt, "20140131", "five", "000417"};

const char* const Numbers = R"(
    0.1 + 0.2 => 0.3
    2 + 3 * 4 - -1 => 15
    (2 + 3) * +4 / 8 => 2.5
    10 - 3 - 2 => 5
    a * 3 => 37.5
    2 / 3 => 0.66666666666666666666666666666666666667
    9999999999999999.99 + 0.01 => 10000000000000000
    a + c => NULL
    a / 0 => !division-by-zero
    e + 1 => !bad-number
    ROUND(2.5) || ROUND(-2.5) => 3-3
    ROUND(1.005, 2) => 1.01
    ROUND(15.193, -1) => 20
    TRUNC(-15.79, 1) => -15.7
    FLOOR(-1.5) || CEIL(-1.5) || CEIL(1.2) => -2-12
    MOD(-11, 4) || MOD(11, -4) || MOD(7, 0) => -337
    ABS(-1.5) || SIGN(-9) || SIGN(0) => 1.5-10
    TO_NUMBER(f) => 417
    1 + 2 || 3 => 33
    1 /* one */ + 2 -- two => 3)";

const char* const Texts = R"(
    'it''s' || c || "f" => it's000417
    CONCAT(c, '') => NULL
    LENGTH(b) => 4
    LENGTH('') => NULL
    SUBSTR(b, 2, 2) => 䶮𠮷
    SUBSTR('ABCDEFG', -5, 4) => CDEF
    SUBSTR('ABC', 0, 2) => AB
    SUBSTR('ABC', 2) => BC
    SUBSTR('ABC', -4) => NULL
    SUBSTR('ABC', 4) => NULL
    SUBSTR('ABC', 1, 0) => NULL
    INSTR(b, '田') => 4
    INSTR('CORPORATE FLOOR', 'OR', 3, 2) => 14
    INSTR('CORPORATE FLOOR', 'OR', -3, 2) => 2
    INSTR(b, '𠮷', -1) || INSTR(b, 'x') || INSTR(b, '刘', 0) || INSTR(b, '刘', -1, 2) => 3000
    '[' || TRIM('  x ') || ']' => [x]
    TRIM(LEADING '0' FROM '04170') => 4170
    TRIM(TRAILING '0' FROM '04170') => 0417
    TRIM('0' FROM '04170') => 417
    TRIM('   ') => NULL
    LTRIM('xyXy', 'yx') || RTRIM(b, '田𠮷') => Xy刘䶮
    LPAD('7', 4, '0') => 0007
    LPAD(b, 7, '*.') => *.*刘䶮𠮷田
    LPAD(b, 2) => 刘䶮
    RPAD('a', 3, '田') => a田田
    LPAD(c, 4, '0') => NULL
    LPAD('a', 40000) => !out-of-range
    REPLACE('JACK and JUE', 'J', 'BL') => BLACK and BLUE
    REPLACE('a-b-', '-') || REPLACE('c', c, 'x') => abc
    REPLACE('--', '-') => NULL
    UPPER('straße x') || LOWER('ÄB') => STRAßE Xäb
    TO_SINGLE_BYTE('１２Ｘ') => 12X
    REGEXP_SUBSTR('500 Parkway, Shores, CA', ',[^,]+,') => , Shores,
    REGEXP_SUBSTR('a,bb,c', '[^,]+', 1, 2) => bb
    REGEXP_SUBSTR(b, '.', 3) => 𠮷
    REGEXP_SUBSTR('ab12', '([A-Z]+)(\d+)', 1, 1, 'i', 2) => 12
    REGEXP_SUBSTR('ab', '\d') => NULL
    REGEXP_LIKE(f, '^[[:digit:]]{6}$') => TRUE
    b LIKE '刘_𠮷%' AND f NOT LIKE '0.%' => TRUE)";

const char* const Conditions = R"(
    NVL(c, 'none') || NVL(f, 0) => none000417
    NVL(c, 0) + 1 => 1
    COALESCE(c, '', e) => five
    NVL2(c, 'x', 'y') || NVL2(a, 'x', 'y') => yx
    NULLIF(f, '000417') => NULL
    NULLIF(f, c) => 000417
    DECODE(e, 'four', 4, 'five', 5, 0) => 5
    DECODE(e, 'four', 4) => NULL
    DECODE(c, NULL, 'empty', 'filled') => empty
    DECODE(f, 417, 'as a number') => as a number
    CASE c WHEN NULL THEN 1 ELSE 2 END => 2
    case when a > 20 then 'high' when a > 9 then 'middle' end => middle
    CASE WHEN e = 'five' THEN 5 ELSE e + 0 END => 5
    c = c => NULL
    '' IS NULL AND a IS NOT NULL => TRUE
    c = 1 OR 1 = 1 => TRUE
    c = 1 AND 1 = 2 => FALSE
    NOT c = 1 => NULL
    1 = 1 OR 1 = 1 AND 1 = 2 => TRUE
    a IN (1, 12.5) => TRUE
    a NOT IN (1, NULL) => NULL
    a BETWEEN 12.5 AND 13 AND a <> 1 AND a != 2 => TRUE
    GREATEST(a, 9, 100) || LEAST('b', 'a') => 100a
    GREATEST(1, c) => NULL)";

const char* const Dates = R"(
    TO_DATE(20040801) => 2004-08-01
    TO_DATE('200408', 'YYYYMM') => 2004-08-01
    TO_DATE(SUBSTR(d, 1, 6)) => !ambiguous-date
    TO_DATE('06/09/2014', 'MM/DD/YYYY') => 2014-06-09
    TO_DATE('20140230', 'YYYYMMDD') => !bad-date
    TO_DATE(c, 'YYYYMMDD') => NULL
    TO_CHAR(d, 'YYYY"年"MM"月"') => 2014年01月
    TO_CHAR(a * 1) || TO_CHAR(.5) => 12.50.5
    TO_DATE(d) + 1.5 => 2014-02-01 12:00:00
    1 + TO_DATE(d) - 32 => 2013-12-31
    DATE '2014-03-01' - TO_DATE(d) => 29
    d - DATE '2014-01-01' => 30
    d > DATE '2014-01-09' => TRUE
    ADD_MONTHS(d, 1) => 2014-02-28
    ADD_MONTHS('2014-02-28', 1) => 2014-03-31
    ADD_MONTHS('2012-02-28', -12) => 2011-02-28
    ADD_MONTHS(d, 99999) => !bad-date
    ROUND(MONTHS_BETWEEN('1995-02-02', '1995-01-01'), 8) => 1.03225806
    MONTHS_BETWEEN(d, '2014-02-28') => -1
    LAST_DAY('2000-02-03') => 2000-02-29
    TRUNC(TO_DATE('2014-06-09 10:00')) => 2014-06-09
    TRUNC(DATE '2014-06-09', 'MM') || TRUNC(DATE '2014-06-09', 'YYYY') => 2014-06-012014-01-01)";

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bytesThatAreNoTextAreRefused() { QVERIFY_THROWS_EXCEPTION(RuleError, parseExpression("'\xff\xff' ?")); }

    void givesOraclesResult_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* group : {Numbers, Texts, Conditions, Dates}) {
            for (const QString& example : examples(group)) {
                QTest::newRow(qUtf8Printable(example)) << example;
            }
        }
    }

    void givesOraclesResult()
    {
        QFETCH(QString, example);
        const QStringList sides = example.split(QStringLiteral(" => "));
        QCOMPARE(toQString(evaluated(sides[0].toStdString(), Fields)), sides[1]);
    }

    void everyFunctionHasAnExample()
    {
        // These need a mapping, and are tried through imports.
        const QString all = QStringLiteral("LOOKUP( SUM( COUNT( AVG( MIN( MAX(") + Numbers + Texts + Conditions + Dates;
        QVERIFY(!functionNames().empty());
        for (const std::string& name : functionNames()) {
            QVERIFY2(all.contains(QRegularExpression(toQString("\\b" + name + "[( ]"))), name.c_str());
        }
    }

    void pointsAtTheMistake_data()
    {
        QTest::addColumn<QString>("marked");
        for (const QString& marked : examples(R"(
                a +▶
                (a + 1▶
                a ▶b
                '张三' || ▶nobody
                ▶SUBSTRING(a, 1)
                1 + ▶SUBSTR(a)
                a || ▶'open
                NVL(a▶，0)
                a + ▶'five'
                ▶a < f
                1 + (a ▶= 1)
                TO_DATE(d) + ▶TO_DATE(d) * 2
                TO_DATE(d, ▶'YYYY-QQ')
                TO_DATE(d, ▶'MM-DD')
                TO_DATE(d, ▶'YYYY-MM-DD HH24:MM:SS')
                TO_DATE(d, ▶e)
                REGEXP_SUBSTR(a, ▶'(')
                CASE WHEN ▶a THEN 1 END
                CASE WHEN a = 1 THEN 1▶
                LOOKUP(▶'missing', a)
                ▶SUM(a))")) {
            QTest::newRow(qUtf8Printable(marked)) << marked;
        }
    }

    void pointsAtTheMistake()
    {
        QFETCH(QString, marked);
        QCOMPARE(toQString(evaluated(QString(marked).remove(u'▶').toStdString(), Fields)), marked);
    }

    void boundsItsDepth()
    {
        const auto nested = [](std::size_t depth) { return std::string(depth, '(') + "1" + std::string(depth, ')'); };
        QCOMPARE(evaluated(nested(200), {}), "1");
        QVERIFY(evaluated(nested(5000), {}).starts_with("▶"));
    }
};

ARCFERRY_TEST(ExpressionTest);

} // namespace arcferry::test

#include "ExpressionTest.moc"
