#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "tests/rules/Trial.h"

namespace arcferry::test {

namespace {

const std::string Key = R"x({ name = "id", type = "varchar(9)", key = true },)x";

std::string column(const std::string& name, const std::string& type, const std::string& rule)
{
    return "{ name = '" + name + "', type = '" + type + "', rule = \"" + rule + "\" },";
}

std::string bankMapping(const std::string& list)
{
    return itemMapping("id,bank", Key + column("bank", "text", "LOOKUP('banks', bank)"), {}, "[list.banks]\n" + list);
}

std::string joinMapping(const std::string& settings = {})
{
    return itemMapping("id,amount", Key + column("amount", "integer", "amount") + column("holder", "text", "who.name"),
                       "dossier = 'id'",
                       "[[join]]\nname = 'who'\nfiles = ['T02{date}.txt']\nfields = ['owner', 'name']\n"
                       "separator = '|'\non = { id = 'owner' }\n" +
                           settings);
}

TestPacket joinPacket(const std::string& rows, const std::string& partners)
{
    return {.members = {{"T0120140609.txt", rows}, {"T0220140609.txt", partners}}};
}

} // namespace

class RuleKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void calculatesEachColumn()
    {
        const Trial site;
        site.map(itemMapping("id,base,rate,month,sex",
                             Key + column("due", "numeric(9,2)", "ROUND(base * rate / 100, 2)") +
                                 column("account", "varchar(8)", "UPPER('k') || LPAD(id, 6, '0')") +
                                 column("until", "date", "ADD_MONTHS(TO_DATE(month, 'YYYYMM'), 12) - 1") +
                                 column("sex", "text", "DECODE(sex, '1', '男', '2', '女')") +
                                 "{ name = 'rate', type = 'numeric(4,1)', default = '12' }"));
        QCOMPARE(faultsOf(site.sendItems("7,1005,0.1,200408,2\n8,,,,\n")), Lines());
        QCOMPARE(site.query("SELECT * FROM item"),
                 (Lines{"7|1.01|K000007|2005-07-31|女|0.1", "8|NULL|K000008|NULL|NULL|12.0"}));
    }

    void aRuleNeverRoundsOrHidesLostDigits()
    {
        const Trial site;
        site.map(itemMapping("id,a,card", Key + column("share", "numeric(9,2)", "1 / a") +
                                              column("born", "text", "SUBSTR(card, 7, 4)")));
        QCOMPARE(
            faultsOf(site.sendItems("1,8,\n2,0,\n3,4,9.90101E+17\n4,4,\n")),
            (Lines{"too-many-decimals:1:share:0.125", "division-by-zero:2:share:1", "lost-digits:3:born:9.90101E+17"}));
    }

    void aMissHasTheDeclaredResult()
    {
        const std::pair<std::string, Lines> cases[]{{"", {"unknown-code:2:bank:99"}},
                                                    {"miss = 'null'", {"工行", "NULL", "NULL"}},
                                                    {"miss = 'keep'", {"工行", "99", "NULL"}},
                                                    {"miss_value = '其他'", {"工行", "其他", "NULL"}}};
        for (const std::string source : {"values = { 01 = '工行' }\n", "file = 'banks.csv'\nencoding = 'GB18030'\n",
                                         "table = 'bank'\ncode = 'no'\nvalue = 'title'\n"}) {
            for (const auto& [miss, expected] : cases) {
                const Trial site;
                writeFile(site.folder() / "mappings/banks.csv",
                          encoded("银行代码表\r\nvalue,code,备注\r\n工行,01,总行\r\n", "GB18030"));
                site.execute({"CREATE TABLE bank (no text, title text)", "INSERT INTO bank VALUES ('01', '工行')"});
                site.map(bankMapping(source + miss));
                const Lines faults = faultsOf(site.sendItems("1,01\n2,99\n3,\n"));
                QCOMPARE(faults + site.query("SELECT bank FROM item"), expected);
            }
        }
    }

    void aCodeWithTwoMeaningsIsAMistake()
    {
        const Trial site;
        writeFile(site.folder() / "mappings/banks.csv", "01,a\n01,b\n");
        site.map(bankMapping("file = 'banks.csv'"));
        QCOMPARE(codesOf(site.sendItems("1,01\n")), Lines{"bad-mapping"});
    }

    void filtersShareAFileAmongTables()
    {
        const Trial site;
        const std::string debits = itemMapping("id,amount", Key, "filter = 'amount < 0'");
        site.map(itemMapping("id,amount", Key, "filter = 'amount > 0'"));
        site.map(toQString(debits).replace("'item'", "'debit'").toStdString(), "T01-debits");
        const JobResult result = site.sendItems("1,5\n2,-5\n3,\n");
        QCOMPARE(countsSummary(result.runs.at(0).tables.at(0).counts), "read 3, added 1, filtered 2");
        QCOMPARE(site.query("SELECT * FROM item, debit"), Lines{"1|2"});
    }

    void aggregatesByKeyAcrossBatches()
    {
        const Trial site;
        site.map(itemMapping(
            "id,amount,day",
            Key + column("total", "numeric(9,2)", "SUM(amount)") + column("lines", "integer", "COUNT(*)") +
                column("paid", "integer", "COUNT(amount)") + column("mean", "numeric(9,2)", "ROUND(AVG(amount), 2)") +
                column("most", "numeric", "MAX(TO_NUMBER(amount))") + column("first", "date", "MIN(TO_DATE(day))")));
        std::string text = "a,9,2014/10/1\nb,,\n";
        for (int row = 0; row < 5000; ++row) {
            text += "c,0.1,\n";
        }
        const JobResult result = site.sendItems(text + "a,10.01,2014/9/30\na,,\n");
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 5004, added 3, aggregated 5001");
        QCOMPARE(site.query("SELECT * FROM item"),
                 (Lines{"a|19.01|3|2|9.51|10.01|2014-09-30", "b|NULL|1|0|NULL|NULL|NULL",
                        "c|500.00|5000|5000|0.10|0.1|NULL"}));
    }

    void joinsFilesIntoOneTable()
    {
        const Trial site;
        site.map(joinMapping());
        QCOMPARE(faultsOf(site.send(joinPacket("1,5\n2,6\n", "1|张三\n1|李四\n3|王五\n"))),
                 (Lines{"no-partner:2:id:2", "duplicate-key:2:owner:1", "no-partner:3:owner:3"}));
        site.map(joinMapping("required = false\nunused = 'filter'"));
        const JobResult result = site.send(joinPacket("1,5\n2,6\n", "3|王五\n1|张三\n"));
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 4, added 2, filtered 1, aggregated 1");
        QCOMPARE(site.query("SELECT * FROM item"), (Lines{"1|5|张三", "2|6|NULL"}));
    }

    void aHeldDossierTakesItsPartnersAlong()
    {
        const Trial site;
        site.map(joinMapping());
        const JobResult result =
            site.send(joinPacket("1,5\n2,five\n3,7,x\n4,8\n", "1|a\n2|b\n3|c\n4|d\n4|e\n5|f\n"), {.holdBad = true});
        QCOMPARE(result.exitCode(), 4);
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 10, added 1, held 8, aggregated 1");
        QCOMPARE(faultsOf(site.import({.packets = {result.runs.at(0).heldPacket}})).size(), 5);
    }

    void runValuesAreStoredButNotCompared()
    {
        const Trial site;
        site.map(itemMapping("id", Key + column("origin", "text", "'from ' || SENDER || ' ' || PACKET || ':' || LINE") +
                                       column("sent", "date", "PACKET_DATE") + column("day", "date", "IMPORT_DATE") +
                                       column("time", "timestamp", "SYSDATE") + column("run", "text", "RUN_ID") +
                                       column("clerk", "text", "OPERATOR")));
        const RunReport run = site.sendItems("\n1\n").runs.at(0);
        const Lines expected{toQString(joined(
            {"1|from SY01 SY0120140609.zip:2|2014-06-09", run.started.substr(0, 10), run.started, run.id, userName()},
            "|"))};
        QCOMPARE(site.query("SELECT * FROM item"), expected);
        QCOMPARE(countsSummary(site.sendItems("1\n", {}, "20140610").runs.at(0).rows()), "read 1, unchanged 1");
        QCOMPARE(site.query("SELECT * FROM item"), expected);
    }

    void scanValuesDescribeTheStoredFile()
    {
        const Trial site;
        site.execute({"ALTER TABLE scan_detail ADD bytes integer"});
        site.edit("mappings/ScanFiles.toml", "columns = [", "columns = [{ name = 'bytes', rule = 'SCAN_SIZE' },");
        QCOMPARE(faultsOf(site.send(TestPacket().addContribution("A").addPages("A", 1))), Lines());
        const Path file = site.folder() / "store" / site.scans().at(0).toStdString();
        QCOMPARE(site.query("SELECT stored_path, sha256, bytes FROM scan_detail"),
                 Lines{site.scans().at(0) + u'|' + toQString(Sha256::ofFile(file)) + u'|' +
                       toQString(TestPacket::scan("A/01-1.jpg").size())});
    }

    void onlyAWholePathAndAWholeDigestAreHeldAgainstTheFile()
    {
        const Trial site;
        site.execute({"ALTER TABLE scan_detail ADD day text", "ALTER TABLE scan_detail ADD brief text"});
        site.edit("mappings/ScanFiles.toml", "\n]",
                  "\n{ name = 'day', rule = 'SUBSTR(SCAN_PATH, 1, 8)' },"
                  "{ name = 'brief', rule = 'SUBSTR(SCAN_SHA256, 1, 8)' },\n]");
        QCOMPARE(faultsOf(site.send(TestPacket().addContribution("A").addPages("A", 1))), Lines());
        QCOMPARE(site.cli({"verify"}).exitCode, 0);
    }

    void aRoleGivenTwiceIsAMistake()
    {
        const Trial site;
        site.edit("mappings/D02.toml", "name = \"hbjny\",", "name = \"hbjny\", role = 'money',");
        QCOMPARE(codesOf(site.send(TestPacket().addContribution("A"))), Lines{"bad-mapping"});
    }

    void joinedRowsWithoutAKeyAreNoDuplicates()
    {
        const Trial site;
        site.map(joinMapping("unused = 'filter'"));
        const JobResult result = site.send(joinPacket("1,5\n", "|王五\n|李四\n1|张三\n"));
        QCOMPARE(countsSummary(result.runs.at(0).rows()), "read 4, added 1, filtered 2, aggregated 1");
    }

    void aJoinLogsNoSensitiveKey()
    {
        const Trial site;
        site.map(toQString(joinMapping()).replace("key = true", "key = true, sensitive = true").toStdString());
        const JobResult result = site.send(joinPacket("12345678,5\n", "87654321|张三\n"));
        QCOMPARE(codesOf(result), (Lines{"no-partner", "no-partner"}));
        for (const Fault& fault : result.runs.at(0).masked().faults) {
            QVERIFY2(fault.value.find('*') != std::string::npos, fault.value.c_str());
        }
    }

    void aCodeFromATableHasItsOneSpelling()
    {
        const Trial site;
        site.execute({"CREATE TABLE bank (no numeric(4,2), title text)", "INSERT INTO bank VALUES (1.5, '工行')"});
        site.map(bankMapping("table = 'bank'\ncode = 'no'\nvalue = 'title'\n"));
        QCOMPARE(faultsOf(site.sendItems("1,1.50\n")), Lines());
        QCOMPARE(site.query("SELECT bank FROM item"), Lines{"工行"});
    }

    void aCodeFileThatWasCutShortIsAMistake()
    {
        const Trial site;
        writeFile(site.folder() / "mappings/banks.csv", "01,a\n02,b\n\n7 rows selected.\n");
        writeFile(site.folder() / "mappings/T01.toml", bankMapping("file = 'banks.csv'"));
        QCOMPARE(codesOf(site.sendItems("1,01\n")), Lines{"bad-mapping"});
    }

    void routesScansToAPairOfTablesPerBusiness()
    {
        const Trial site;
        for (const auto& [file, kind] : {std::pair("ScanFiles", "detail"), std::pair("ScanFliesNum", "summary")}) {
            site.edit(Path("mappings") / (std::string(file) + ".toml"), QString("table = \"scan_%1\"").arg(kind),
                      QString("route = { field = 'ywlx', tables = { D02 = 'd02_%1', L08 = 'l08_%1' } }").arg(kind));
        }
        setUpSite(site.folder(), {});
        const auto packet = [](const QString& business) {
            TestPacket both = TestPacket().addContribution("A").addLoan("B").addPages("A", 2).addPages("B", 1);
            for (const char* list : {"ScanFiles.txt", "ScanFliesNum.txt"}) {
                both.members[list] = toQString(both.members[list]).replace("B,D02", "B," + business).toStdString();
            }
            return both;
        };
        QCOMPARE(faultsOf(site.send(packet("L99"))), (Lines{"no-route:3:ywlx:L99", "no-route:2:ywlx:L99"}));
        const Lines before = site.archive();
        const JobResult result = site.send(packet("L08"));
        QCOMPARE(site.query("SELECT 'd', gdh, yh FROM d02_detail UNION ALL SELECT 'l', gdh, yh FROM l08_detail"),
                 (Lines{"d|A|1", "d|A|2", "l|B|1"}));
        QCOMPARE(site.query("SELECT d.sl, l.sl FROM d02_summary d, l08_summary l"), Lines{"2|1"});
        QCOMPARE(faultsOf(site.undo(result)), Lines());
        QCOMPARE(site.archive(), before);
    }
};

ARCFERRY_TEST(RuleKindsTest);

} // namespace arcferry::test

#include "RuleKindsTest.moc"
