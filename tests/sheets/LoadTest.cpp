// Loads on each engine, read back by the engine's own client.

#include "tests/sheets/Loads.h"
#include "tests/sheets/Sheets.h"

#include <QJsonArray>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace arcferry::test {

namespace {

Loads newLoads()
{
    QFETCH_GLOBAL(Engine, engine);
    return Loads(engine);
}

std::string numberedRows(int count)
{
    std::string text = "account,n\n";
    for (int number = 1; number <= count; ++number) {
        text += std::to_string(number) + ",1\n";
    }
    return text;
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

    static constexpr const char* Keyed =
        "CREATE TABLE t (id integer PRIMARY KEY, name varchar(4), amount numeric(18,2), day date)";

private Q_SLOTS:
    void initTestCase_data() { addDatabaseRows(); }

    void matchesHeadings()
    {
        Loads at = newLoads();
        at.rows(Keyed);
        QCOMPARE(at.load("Register of 1988\r\n\r\n DAY ;Amount;ＩＤ;Name;;\r\n1988年7月1日;\"1 234,56\";１;刘䶮;;\r\n"
                         "1988/7/2;(0,25);2;𠮷田;;\r\n",
                         {}, {"TZ=Asia/Shanghai"}),
                 "0 imported added=2");
        QCOMPARE(at.rows(), "1|刘䶮|1234.56|1988-07-01\n2|𠮷田|-0.25|1988-07-02");
        QCOMPARE(at.load("id,who,note\n3,x,y\n"), "1 refused; unmatched-heading@1; unmatched-heading@1");
        at.rows("CREATE TABLE u (name varchar(4) NOT NULL, amount integer, day date)");
        QCOMPARE(at.load("day,amount\n,1\n", {"--table", "u"}), "1 refused; missing-heading@1");
        QCOMPARE(at.load("id,name,NAME\n7,x,y\n"), "1 refused; unmatched-heading@1");
        QCOMPARE(at.load("id,who,note\n8,x,y\n", {"--column", "who=name", "--ignore-other-columns"}),
                 "0 imported added=1");
        QCOMPARE(at.rows("SELECT * FROM t WHERE id > 6"), "8|x|NULL|NULL");
    }

    void aRuleReadsAFieldAsTheFileSpellsIt_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"ROUND(a, 2)", "NVL(a, a)", "TRIM(a) * 1"}) {
            QTest::newRow(rule) << rule;
        }
    }
    void aRuleReadsAFieldAsTheFileSpellsIt()
    {
        QFETCH(QString, rule);
        Loads at = newLoads();
        at.rows(Keyed);
        const ScratchFile mapping("m.toml",
                                  "format = 1\n[source]\nfiles = ['x']\nfields = ['id', 'a']\n[target]\ntable = 't'\n"
                                  "columns = [{name = 'id', key = true}, {name = 'amount', rule = '" +
                                      rule.toStdString() + "'}]");
        const QStringList options{"--mapping", QString::fromStdString(mapping.path())};
        VERIFY_HAS(at.load("id;a\n1;1,250\n", options), "unclear-number");
        QCOMPARE(at.load("id;a\n1;1,250\n2;1.500,01\n", options + QStringList{"--decimal-comma"}),
                 "0 imported added=2");
        QCOMPARE(at.rows("SELECT amount FROM t ORDER BY id"), "1.25\n1500.01");
    }

    void aYearOfTwoDigitsIsNotPutInTheFuture()
    {
        Loads at = newLoads();
        at.rows(Keyed);
        VERIFY_HAS(at.load("id,day\n1,9-Jun-49\n"), "unclear-date");
        QCOMPARE(at.load("id,day\n1,9-Jun-49\n", {"--date-format", "DD-MON-RR"}), "0 imported added=1");
        QCOMPARE(at.load("month\n2014.10\n2014.11\n", {"--table", "u", "--create"}), "0 imported added=2");
        QCOMPARE(at.rows("SELECT min(month) FROM u"), "2014.10");
    }

    void makesATableThatKeepsEveryValue()
    {
        Loads at = newLoads();
        QCOMPARE(at.load("order,desc,level,\"a\"\"b\",name,Name,Ａ,A,id card,when,big\n"
                         "1,D:\\new\\t1.jpg,0.25,\"Flat 2\nEast Rd\",张三 ,\"\",+86,1.1,990101199003071237,2014/6/9,"
                         "9999999999999999.99\n"
                         "-2,\\N,-12.75,\"NULL\",,x,007,1.10,990101199003071245,1988-07-01,1\n",
                         {"--create"}),
                 "0 imported added=2");
        QCOMPARE(
            at.rows(R"(SELECT "order" + 1, "desc", "level" * 3, "a""b" || '.', "name", "Name_2", "Ａ", "A", "id card",
                                "when", "big" FROM t ORDER BY 1)"),
            "-1|\\N|-38.25|NULL.|NULL|x|007|1.10|990101199003071245|1988-07-01|1\n"
            "2|D:\\new\\t1.jpg|0.75|Flat 2\nEast Rd.|张三 ||+86|1.1|990101199003071237|2014-06-09|"
            "9999999999999999.99");
    }

    void choosesTypesFromTheWholeFile()
    {
        Loads at = newLoads();
        QCOMPARE(at.load(numberedRows(5000) + "000417,2\n", {"--create"}), "0 imported added=5001");
        QCOMPARE(at.rows("SELECT account FROM t WHERE n = 2"), "000417");
    }

    void keepsLongHeadingsApart()
    {
        Loads at = newLoads();
        const std::string stem = "住房公积金个人住房贷款借款人及共同借款人家庭月收入合计";
        const std::string header = stem + "甲," + stem + "乙\n";
        QCOMPARE(at.load(header + "a,b\n", {"--create"}), "0 imported added=1");
        QCOMPARE(at.load(header + "c,d\n"), "0 imported added=1");
        QCOMPARE(at.load("x,y\na,b\n", {"--create", "--table", "u", "--column", "x=z", "--column", "y=Z"}),
                 "1 refused; unmatched-heading@1");
        QCOMPARE(at.rows(), "a|b\nc|d");
        QCOMPARE(at.tables(), "arcferry_ledger\nt");
    }

    void makesAKeyThatTellsLetterCaseApart()
    {
        Loads at = newLoads();
        QCOMPARE(at.load("code,n\na,1\nA,2\n", {"--create", "--key", "code"}), "0 imported added=2");
        QCOMPARE(at.load("code,n\nA,2\nb,3\n"), "0 imported added=1 unchanged=1");
        QCOMPARE(at.load("code,n\nc,4\nc,5\n"), "1 refused; duplicate-key@3 code");
        QCOMPARE(at.rows("SELECT * FROM t ORDER BY n"), "a|1\nA|2\nb|3");
    }

    void keepsEmptyTextNullAndTheWordApart()
    {
        Loads at = newLoads();
        std::string text = "n,word\n";
        for (int number = 0; number < 2000; ++number) {
            text += "1,\"\"\n";
        }
        QCOMPARE(at.load(text + "2,\n3,\"NULL\"\n", {"--create"}), "0 imported added=2002");
        QCOMPARE(at.rows("SELECT n, count(*), max(length(word)) FROM t GROUP BY n ORDER BY n"),
                 "1|2000|0\n2|1|NULL\n3|1|4");
    }

    void refusesWhatWouldChange()
    {
        Loads at = newLoads();
        at.rows(Keyed);
        QCOMPARE(at.load("id,amount\n1,5\n2,five\n3,7\n"), "1 refused; bad-number@3 amount");
        QCOMPARE(at.load("id,name,amount\n1,\"a\nb\",12.345\n2,abcde,1\n"),
                 "1 refused; too-many-decimals@2 amount; too-long@4 name");
        QCOMPARE(at.load(std::string("id,name\n1,A") + '\0' + "B\n"), "1 refused; nul-byte@2 name");
        QCOMPARE(at.load("id,name\n1,a\n2,b,c\n"), "1 refused; field-count@3");
        QCOMPARE(at.load("id,day\n1,03/04/2014\n"), "1 refused; unclear-date@2 day");
        QCOMPARE(at.rows(), "");
        QCOMPARE(at.load("id,amount,day\n1,12.340,03/04/2014\n", {"--date-format", "DD/MM/YYYY"}),
                 "0 imported added=1");
        QCOMPARE(at.rows(), "1|NULL|12.34|2014-04-03");
    }

    void namesTheCellOfAFault()
    {
        Loads at = newLoads();
        at.rows(Keyed);
        const TestBook book(textRow({"Name", "ID"}) + row(textCell("too long") + numberCell("1")) +
                            row(R"(<c t="e"><v>#N/A</v></c>)" + numberCell("2")) +
                            row(numberCell("9.90101199003071E+17") + numberCell("3")));
        QCOMPARE(at.loadFile(at.write("book.xlsx", book.packed())),
                 "1 refused; too-long@2 Name (Sheet1!A2); error-cell@3 Name (Sheet1!A3); "
                 "long-number-cell@4 Name (Sheet1!A4)");
        QCOMPARE(at.rows(), "");
    }

    void loadsTheSameRowsOnce()
    {
        Loads at = newLoads();
        QCOMPARE(at.load("name,amount\nx,0.15\nx,0.15\n张三,\n", {"--create"}), "0 imported added=3");
        const QString first = at.lastId();
        const std::string twice = row(numberCell("0.14999999999999999") + textCell("x"));
        const TestBook book(textRow({"AMOUNT", "name"}) + twice + row("<c/>" + textCell("张三")) + twice);
        QCOMPARE(at.loadFile(at.write("renamed.xlsx", book.packed()), {"--create"}), "0 already-imported");
        QCOMPARE(lastRun(at.last)["earlier_run"].toString(), first);
        QCOMPARE(at.rows("SELECT count(*) FROM t"), "3");
        QCOMPARE(at.loadFile(at.site.scratch() / "rows.csv", {"--again"}), "0 imported added=3");
        QCOMPARE(at.loadFile(at.site.scratch() / "rows.csv", {"--create", "--table", "u"}), "0 imported added=3");
        QCOMPARE(at.rows("SELECT count(*) FROM t"), "6");
    }

    void supersedesAndUndoesByKey()
    {
        Loads at = newLoads();
        at.rows(Keyed);
        QCOMPARE(at.load("id,name\n1,a\n2,b\n"), "0 imported added=2");
        const QString first = at.lastId();
        const std::string correction = "id,name\n1,a\n2,c\n3,d\n";
        QCOMPARE(at.load(correction), "1 refused unchanged=1; row-differs@3 name");
        QCOMPARE(at.load(correction, {"--supersede"}),
                 "0 imported added=1 replaced=1 unchanged=1; row-replaced@3 name");
        QCOMPARE(at.rows("SELECT id, name FROM t ORDER BY id"), "1|a\n2|c\n3|d");
        QVERIFY(at.undo(first).contains("later-run-depends"));
        QCOMPARE(at.undo(at.lastId()), "0 undone replaced=1 unchanged=1 removed=1");
        QCOMPARE(at.rows("SELECT id, name FROM t ORDER BY id"), "1|a\n2|b");
        QCOMPARE(at.undo(first), "0 undone removed=2");
        QCOMPARE(at.rows(), "");
    }

    void undoesAmongEqualRows_data()
    {
        QTest::addColumn<bool>("numbered");
        QTest::newRow("no key") << false;
        QTest::newRow("a number of its own") << true;
    }

    void undoesAmongEqualRows()
    {
        QFETCH(bool, numbered);
        Loads at = newLoads();
        const Engine engine = at.database->engine();
        const std::string number = engine == Engine::Postgres ? "id serial PRIMARY KEY, "
                                   : engine == Engine::Mysql  ? "id integer AUTO_INCREMENT PRIMARY KEY, "
                                                              : "id integer PRIMARY KEY, ";
        at.rows("CREATE TABLE t (" + (numbered ? number : "") +
                "name varchar(9), amount numeric(9,2), note varchar(9));" +
                "INSERT INTO t (name, amount, note) VALUES ('x', 1.5, 'theirs'), (NULL, 2, NULL)");
        const QString before = at.rows();
        const std::string text = "name,amount\nx,1.50\nx,1.50\n,2\n";
        QCOMPARE(at.load(text), "0 imported added=3");
        const QString first = at.lastId();
        QCOMPARE(at.load(text, {"--again"}), "0 imported added=3");
        at.rows("INSERT INTO t (name, amount, note) VALUES ('x', 1.5, 'later')");
        QCOMPARE(at.undo(first), "0 undone removed=3");
        QCOMPARE(at.rows("SELECT count(*), count(note) FROM t"), "6|2");
        QCOMPARE(at.undo(at.lastId()), "0 undone removed=3");
        at.rows("DELETE FROM t WHERE note = 'later'");
        QCOMPARE(at.rows(), before);
        QCOMPARE(at.load("name,amount\ny,1\nz,2\n"), "0 imported added=2");
        at.rows("UPDATE t SET amount = 3 WHERE name = 'z'");
        QCOMPARE(at.undo(at.lastId()), "1 refused; row-edited@0");
        QCOMPARE(at.rows("SELECT count(*) FROM t"), "4");
    }

    void undoNeverCascades()
    {
        Loads at = newLoads();
        at.rows("CREATE TABLE t (code integer UNIQUE, name varchar(9)); INSERT INTO t VALUES (1, 'theirs');"
                "CREATE TABLE child (code integer, FOREIGN KEY (code) REFERENCES t (code) ON DELETE CASCADE);"
                "INSERT INTO child VALUES (1)");
        QCOMPARE(at.load("code,name\n2,ours\n"), "0 imported added=1");
        QCOMPARE(at.undo(at.lastId()), "2 failed; cannot-rewrite@0");
        QCOMPARE(at.rows("SELECT code FROM child"), "1");
    }

    void dryRunChangesNothing()
    {
        Loads at = newLoads();
        const QStringList files = filesBelow(at.site.folder());
        QCOMPARE(at.load("id,name\n1,a\n", {"--create", "--dry-run"}), "0 imported added=1");
        QCOMPARE(at.tables(), "");
        at.rows(Keyed);
        QCOMPARE(at.load("id,name\n1,a\n", {"--dry-run"}), "0 imported added=1");
        QCOMPARE(at.load("id,name\n1,abcde\n", {"--dry-run"}), "1 refused; too-long@2 name");
        QCOMPARE(at.tables(), "t");
        QCOMPARE(at.rows(), "");
        QCOMPARE(filesBelow(at.site.folder()).filter(QRegularExpression("^(?!\\.lock$)")),
                 files.filter(QRegularExpression("^(?!\\.lock$)")));
        QCOMPARE(at.site.cli({"status", "--json"}).json().value("runs"), QJsonValue(QJsonArray()));
    }

    void aRefusedLoadLeavesNoTable()
    {
        Loads at = newLoads();
        QCOMPARE(at.load(numberedRows(20000) + "1,2,3\n", {"--create"}), "1 refused; field-count@20002");
        QCOMPARE(at.tables(), "arcferry_ledger");
        at.rows("CREATE TABLE t (account integer, n integer)");
        QCOMPARE(at.load(numberedRows(20000) + "1,2,3\n", {"--create"}), "1 refused; field-count@20002");
        QCOMPARE(at.rows("SELECT count(*) FROM t"), "0");
    }

    void aCancelledLoadLeavesNoTable()
    {
        const Loads at = newLoads();
        const LoadOptions options{
            .file = at.write("rows.csv", numberedRows(10)), .target = at.database->url(), .table = "t", .create = true};
        for (const Stage last : {Stage::Check, Stage::Load, Stage::Commit}) {
            RunControl control([&](Stage stage) {
                if (stage == last) {
                    control.cancel();
                }
            });
            QCOMPARE(arcferry::loadFile(at.site.folder(), options, control).exitCode(), 130);
            QCOMPARE(at.tables(), "arcferry_ledger");
        }
    }

    void aKilledLoadIsWholeOrGone()
    {
        Loads at = newLoads();
        const LoadOptions options{
            .file = at.write("rows.csv", numberedRows(10)), .target = at.database->url(), .table = "t", .create = true};
        for (const Stage last : {Stage::Load, Stage::Commit, Stage::Finish}) {
            const pid_t child = fork();
            if (child == 0) {
                RunControl control([&](Stage stage) {
                    if (stage == last) {
                        std::raise(SIGKILL);
                    }
                });
                _exit(arcferry::loadFile(at.site.folder(), options, control).exitCode());
            }
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
            QCOMPARE(at.tables(), "arcferry_ledger\nt");
            QCOMPARE(gist(at.site.cli({"import", "--json"})),
                     last == Stage::Finish ? "0 imported added=10" : "0 interrupted");
            QCOMPARE(at.tables(), last == Stage::Finish ? "arcferry_ledger\nt" : "arcferry_ledger");
        }
        QCOMPARE(at.loadFile(options.file), "0 already-imported");
        QCOMPARE(at.rows("SELECT count(*) FROM t"), "10");
    }
};

ARCFERRY_TEST(LoadTest);

} // namespace arcferry::test

#include "LoadTest.moc"
