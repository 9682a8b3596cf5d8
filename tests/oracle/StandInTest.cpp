#include "core/base/FileSystem.h"
#include "tests/engines/Engines.h"
#include "tests/oracle/standin/OracleStandIn.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace arcferry::test {

namespace {

class Items : public OracleTestDatabase {
public:
    Items() : OracleTestDatabase(Route::Loader) { query("CREATE TABLE item (id NUMBER PRIMARY KEY, v VARCHAR2(300))"); }

    QString sqlplus(const std::string& input) const { return runTool("sqlplus", {"-S", "/nolog"}, input).output; }
    Lines rows() const { return query("SELECT * FROM item ORDER BY id"); }

    int load(const std::string& control, const std::string& data) const
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.ctl").toStdString(), control);
        writeFile(folder.filePath("a.dat").toStdString(), data);
        return runTool("sqlldr", {"tester", "control=a.ctl"}, "", folder.path().toStdString()).exitCode;
    }
};

} // namespace

/// The other tests prove something only as long as the stand-ins are as awkward as what they stand in for.
class StandInTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theServerRefusesWhatOracle9Would()
    {
        const Items items;
        const std::string hundred(100, 'x');
        const std::pair<std::string, const char*> cases[]{
            {"INSERT INTO item VALUES (1, 'a'), (2, 'b')", "00933"},
            {"SELECT id FROM item FETCH FIRST 1 ROW ONLY", "00933"},
            {"SELECT id FROM item AS i", "00933"},
            {"DROP TABLE IF EXISTS item", "00933"},
            {"SELECT 1", "00923"},
            {"SELECT REGEXP_REPLACE(v, 'a', 'b') FROM item", "00904"},
            {"SELECT id FROM item WHERE id IN (" + joined(std::vector<std::string>(1001, "1"), ",") + ")", "01795"},
            {"CREATE TABLE " + hundred.substr(0, 31) + " (a DATE)", "00972"},
            {"CREATE TABLE other (a text)", "00902"},
            {"CREATE TABLE other (level NUMBER)", "00904"},
            {"INSERT INTO item VALUES (1, '" + hundred + hundred + hundred.substr(2) + "张')", "01401"},
            {"INSERT INTO item VALUES ('', 'a')", "01400"},
            {"SELECT RPAD('a', 4000) || 'b' FROM dual", "01489"},
            {"SELECT TO_DATE('2014-02-30', 'YYYY-MM-DD') FROM dual", "01839"},
            {"DELETE FROM item; SET TRANSACTION READ ONLY", "01453"}};
        for (const auto& [sql, code] : cases) {
            const auto done = attempt([&items, &statement = sql] { items.query(statement); });
            QVERIFY2(!done, sql.c_str());
            VERIFY_HAS(toQString(done.error().value), QString("ORA-") + code);
        }
    }

    void sqlplusCommitsUnlessToldNotTo()
    {
        const Items items;
        items.sqlplus("INSERT INTO item VALUES (1, 'input ends');\n");
        items.sqlplus("INSERT INTO item VALUES (2, 'no');\nEXIT ROLLBACK\n");
        items.sqlplus("INSERT INTO item VALUES (3, 'DDL');\nDROP TABLE missing;\nEXIT ROLLBACK\n");
        const std::string guard = "WHENEVER SQLERROR EXIT FAILURE ROLLBACK\n";
        items.sqlplus(guard + "INSERT INTO item VALUES (4, 'no');\nSELECT x FROM item;\n");
        VERIFY_HAS(items.sqlplus(guard + "INSERT INTO item VALUES (5, 'own error');\nSET MARKUP CSV ON\n"), "SP2-");
        QCOMPARE(items.rows(), (Lines{"1|input ends", "3|DDL", "5|own error"}));
    }

    void sqlplusSpoilsCarelessText()
    {
        const Items items;
        items.sqlplus("INSERT INTO item VALUES (1, 'R&D');\nEXIT\n");
        QCOMPARE(items.rows(), Lines{"1|REXIT"});
        VERIFY_HAS(items.sqlplus("SELECT 'a\n/\nb' FROM dual;\n"), "ORA-01756");
        VERIFY_HAS(items.sqlplus("SELECT '" + std::string(2500, 'x') + "' FROM dual;\n"), "SP2-0027");
        QCOMPARE(items.script("SELECT RPAD('x', 81, 'x') FROM dual;"), (Lines{QString(80, u'x'), "x"}));
        QCOMPARE(items.script("SELECT 123456789012345678, 0.4 FROM dual;"), Lines{"1.2346E+17\t .4"});
    }

    void sqlldrKeepsWhatItHasLoaded()
    {
        const Items items;
        const std::string head = "OPTIONS (ERRORS=0) LOAD DATA ";
        const std::string table = " INTO TABLE item FIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '\"' (id, v";
        const std::string wide(256, 'x');
        QCOMPARE(items.load(head + table + ")", "1,  a \n2,\"\"\n3," + wide + "\n4,b\n"), 2);
        QCOMPARE(items.rows(), (Lines{"1|a ", "2|NULL"}));
        QCOMPARE(items.load(head + table + ")", "5,c\n"), 1);
        QCOMPARE(items.load(head + "APPEND" + table + ")", "5\n"), 2);
        QCOMPARE(items.load(head + "APPEND INTO TABLE item FIELDS CSV (id, v)", "5,c\n"), 1);
        QCOMPARE(items.load(head + "INFILE 'missing' APPEND" + table + ")", ""), 3);
        QCOMPARE(items.load(head + "REPLACE" + table + " CHAR(256))", "3," + wide + "\n"), 0);
        QCOMPARE(items.rows(), Lines{"3|" + toQString(wide)});
    }

    void sqlldrReadsRealControlFiles()
    {
        SKIP_WITHOUT_CORPUS();
        const Path corpus = corpusFolder() / "sqlldr/ctl";
        // By the folders that come with their tables: the data file, a query, and its answer.
        const std::map<std::string, std::array<std::string, 3>> loads{
            {"round_upper_date", {"import_data.txt", "COUNT(*), MIN(text) FROM lab18", "19|HI"}},
            {"sh_countries", {"coun_v3.dat", "country_iso_code FROM countries WHERE country_id = 52776", "DE"}},
            {"str_crlf", {"load_7.dat", "MIN(field_1) FROM tq84_sql_loader_7", "4"}},
            {"when_two_tables", {"load_4.dat", "COUNT(*) FROM tq84_sql_loader_4_b", "2"}}};
        QVERIFY(!foldersIn(corpus).empty());
        for (const Path& folder : foldersIn(corpus)) {
            const OracleTestDatabase database(OracleTestDatabase::Route::Loader);
            const QTemporaryDir copy;
            const Path work = copy.path().toStdString();
            std::filesystem::copy(folder, work);
            Lines arguments{"tester", "control=" + filesBelow(work).filter(".ctl").at(0), "discard=discarded"};
            const auto load = loads.find(folder.filename());
            if (load == loads.end()) {
                VERIFY_HAS(database.runTool("sqlldr", arguments, "", work).errors, "Error during describe of table");
                continue;
            }
            database.query(readFile(folder / "schema.sql"));
            database.runTool("sqlldr", arguments << "data=" + toQString(load->second[0]), "", work);
            QCOMPARE(database.query("SELECT " + load->second[1]), Lines{toQString(load->second[2])});
        }
    }

    void theDriverHasQocisHabits()
    {
        const Items items;
        QSqlDatabase database = QSqlDatabase::addDatabase("QOCI");
        database.setDatabaseName(toQString(items.descriptor()));
        QVERIFY(database.open(OracleStandIn::User, OracleStandIn::Password));
        QSqlQuery early;
        QVERIFY(database.transaction() && early.exec("INSERT INTO item VALUES (1, 'escaped')") && database.rollback());
        QCOMPARE(items.rows(), Lines{"1|escaped"});

        QVERIFY(early.prepare("INSERT INTO item VALUES (?, ?)"));
        const auto batch = [&](const QVariantList& ids, const QVariantList& values) {
            early.bindValue(0, ids);
            early.bindValue(1, values);
            return early.execBatch();
        };
        QVERIFY(!batch({"2", "1"}, {"kept", "doubled"}));
        QVERIFY(!batch({"3", "4"}, {QVariant(), "A"}));
        QCOMPARE(items.rows(), (Lines{"1|escaped", "2|kept", "3|NULL", "4|41"}));
        QVERIFY(early.exec("SELECT 990101199003071237 FROM dual") && early.next());
        QCOMPARE(early.value(0).typeId(), QMetaType::Double);
    }
};

ARCFERRY_TEST(StandInTest);

} // namespace arcferry::test

#include "StandInTest.moc"
