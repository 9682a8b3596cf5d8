// What a load has to do with its site: mappings, encoding, the day's state, and files from other programs.

#include "core/base/FileSystem.h"
#include "tests/sheets/Loads.h"
#include "tests/support/TestPacket.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace arcferry::test {

namespace {

const std::string Labels =
    "发生额,归档号,业务流水号,业务日期,单位账号,单位名称,个人账号,姓名,证件类型,证件号码,业务明细类型,汇补缴年月\n";

std::string contribution(const std::string& dossier, const std::string& amount, const std::string& kind = "01")
{
    return amount + "," + dossier + ",1,2014/6/9,2001,示例有限公司,3001,张三," + kind +
           ",990101199003071237,01,201406\n";
}

CliResult loadContributions(const TestSite& site, const std::string& rows)
{
    writeFile(site.scratch() / "old.csv", Labels + rows);
    return site.cli({"load", (site.scratch() / "old.csv").c_str(), "--table", "contribution", "--json"});
}

} // namespace

class SiteLoadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSitesMapping()
    {
        const TestSite site;
        QCOMPARE(gist(loadContributions(site, contribution("A1", "1", "77") + contribution("A2", ""))),
                 "1 refused; unknown-code@2 证件类型; required@3 发生额");
        const CliResult loaded = loadContributions(site, contribution("A1", "\"9,007,199,254,740,993.01\""));
        QCOMPARE(gist(loaded), "0 imported added=1");
        QCOMPARE(site.query("SELECT gdh, ywrq, fse FROM contribution"), {"A1|2014-06-09|9007199254740993.01"});
        QCOMPARE(gist(site.cli({"undo", lastRun(loaded)["id"].toString(), "--json"})), "0 undone removed=1");
        QCOMPARE(site.query("SELECT count(*) FROM contribution"), {"0"});
    }

    void meetsTheRowsOfPackets()
    {
        const TestSite site;
        TestPacket{"20140609"}.addContribution("A1", "5.00").write(site.inbox());
        QCOMPARE(site.import().exitCode(), 0);
        QCOMPARE(gist(loadContributions(site, contribution("A1 ", "5") + contribution("A2", "6"))),
                 "0 imported added=1 unchanged=1");
    }

    void whatDecodeComparesStaysText()
    {
        const TestSite site;
        const Path mapping = site.scratch() / "pick.toml";
        writeFile(mapping, R"x(format = 1
            source = { files = ['x.txt'], fields = ['id', 'kind', 'a', 'b'] }
            target = { table = 'pick', columns = [{ name = 'id', type = 'text', key = true }, { name = 'v', type = 'integer', rule = "DECODE(kind, '(1)', a, b)" }] })x");
        writeFile(site.scratch() / "t.csv", "id,kind,a,b\nx,(1),\"1,000\",2\n");
        QCOMPARE(gist(site.cli({"load", (site.scratch() / "t.csv").c_str(), "--table", "pick", "--create", "--mapping",
                                mapping.c_str(), "--json"})),
                 "0 imported added=1");
        QCOMPARE(site.query("SELECT v FROM pick"), QStringList{"1000"});
    }

    void isNoImport()
    {
        const TestSite site;
        QCOMPARE(gist(loadContributions(site, contribution("A1", "5"))), "0 imported added=1");
        QCOMPARE(site.cli({"status", "--json"}).json()["today"].toString(), "nothing-arrived");
        QCOMPARE(filesBelow(site.inbox()), QStringList());
        TestPacket{"20140609"}.addContribution("A2").write(site.inbox());
        QCOMPARE(site.import().exitCode(), 0);
        QCOMPARE(site.read("tarfilelist.txt"), "SY0120140609.zip\n");
    }

    void neverGarblesText()
    {
        Loads at(Engine::Sqlite);
        at.site.edit("arcferry.toml", "UTF-8", "GB18030");
        // These bytes are valid in both encodings.
        QCOMPARE(at.load("n,name\n1,张三\n", {"--create"}), "0 imported added=1");
        const std::string saved = "n,name\n2,\xC0\xEE\xCB\xC4\n";
        QCOMPARE(at.load(saved), "1 refused; other-encoding@2");
        QCOMPARE(at.load(saved, {"--encoding", "GB18030"}), "0 imported added=1");
        QCOMPARE(at.rows(), "1|张三\n2|李四");
    }

    void takesPaddingBesideQuotes()
    {
        Loads at(Engine::Sqlite);
        QCOMPARE(at.load("n, name, note\n1, a,\"b, c\"\n2, d, e\n", {"--create"}), "0 imported added=2");
        QCOMPARE(at.load("\"n\",\"name\",\"note\"\n3,\"f\",\"g\"\n4, h ,i\n"), "0 imported added=2");
        QCOMPARE(at.rows(), "1|a|b, c\n2|d|e\n3|f|g\n4| h |i");
    }

    void makesNoNullOfEmptyText()
    {
        Loads at(Engine::Sqlite);
        QCOMPARE(at.load("a,b\n1,\"\"\n2,3\n", {"--create"}), "0 imported added=2");
        QCOMPARE(at.load("a,b\n\"1\",\"\"\n\"2\",\"3\"\n", {"--create", "--table", "u"}), "0 imported added=2");
        QCOMPARE(at.rows("SELECT quote(t.b), quote(u.b) FROM t JOIN u USING (a) ORDER BY a"), "''|NULL\n'3'|3");
    }

    void warnsOfTotals()
    {
        Loads at(Engine::Sqlite);
        QCOMPARE(at.load("code,name,n\na,会计,1\n会计,Total,2\n,合　计：,3\nTOTAL,,3\n", {"--create"}),
                 "0 imported added=4; totals-row@4; totals-row@5");
    }

    void worksOnAMachineWithoutASite()
    {
        const ScratchFile file("rows.csv", "a,b\n1,x\n");
        const Path folder = file.path().parent_path();
        const auto load = [&](const Path& path, const QStringList& options) {
            return gist(
                runCli(QStringList{"load", path.c_str(), "--to", "sqlite:" + toQString((folder / "new.db").string()),
                                   "--table", "t", "--json"} +
                           options,
                       {"XDG_DATA_HOME=" + toQString((folder / "data").string())}));
        };
        QCOMPARE(load(file.path(), {"--create", "--dry-run"}), "0 imported added=1");
        QCOMPARE(load(file.path(), {}), "2 ; bad-call@0");
        QCOMPARE(load(folder / "missing.csv", {"--create"}), "2 ; bad-call@0");
        QCOMPARE(load(folder, {"--create"}), "2 ; bad-call@0");
        QCOMPARE(load(file.path(), {"--create", "--decimal-comma", "--decimal-point"}), "2 ; bad-call@0");
        QVERIFY(!isPresent(folder / "new.db"));
        QCOMPARE(load(file.path(), {"--create", "--mapping", "missing.toml"}), "2 failed; bad-call@0");
        QCOMPARE(load(file.path(), {"--create"}), "0 imported added=1");
        QCOMPARE(queryRows(folder / "new.db", "SELECT * FROM t"), {"1|x"});
    }

    void loadsOutsideTextFiles()
    {
        SKIP_WITHOUT_CORPUS();
        const std::vector<Path> files = filesIn(corpusFolder() / "csv-spectrum" / "csvs");
        QVERIFY(!files.empty());
        for (const Path& path : files) {
            const Path json = corpusFolder() / "csv-spectrum" / "json" / path.filename().replace_extension("json");
            const QJsonArray expected = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(json))).array();
            Loads at(Engine::Sqlite);
            QCOMPARE(at.loadFile(path, {"--create"}), "0 imported added=" + QString::number(expected.size()));
            for (const QString& name : expected.first().toObject().keys()) {
                QStringList values;
                for (const QJsonValue row : expected) {
                    values << row[name].toString();
                }
                QCOMPARE(at.database->query("SELECT \"" + name.toStdString() + "\" FROM t ORDER BY rowid"), values);
            }
        }
    }

    /// What the reader gives is held against other readers elsewhere; here the table must hold just that.
    void loadsOutsideWorkbooks()
    {
        SKIP_WITHOUT_CORPUS();
        if (QStandardPaths::findExecutable("ssconvert").isEmpty()) {
            QSKIP("ssconvert is not installed");
        }
        const std::vector<Path> files = filesIn(corpusFolder() / "spreadsheets");
        QVERIFY(!files.empty());
        for (const Path& path : files) {
            const RunControl control;
            for (const std::string& sheet :
                 path.extension() == ".json" ? std::vector<std::string>() : SheetFile(path, {}, control).sheetNames()) {
                Loads at(Engine::Sqlite);
                const QString result = at.loadFile(path, {"--create", "--header-row", "0", "--sheet", sheet.c_str()});
                QString read = readTable(path, {.sheet = sheet, .headerRow = 0});
                if (read == "empty-sheet" || read.contains("error-cell@")) {
                    QVERIFY2(result.startsWith("1 refused"), qPrintable(result));
                    QCOMPARE(at.tables(), "arcferry_ledger");
                    continue;
                }
                QVERIFY2(result.startsWith("0 imported"), qPrintable(path.filename().c_str() + result));
                QCOMPARE(at.rows("SELECT * FROM t ORDER BY rowid").remove(" 00:00:00"),
                         read.remove(QRegularExpression("\nmerged-cells.*| 00:00:00")).section(u'\n', 1).trimmed());
            }
        }
    }
};

ARCFERRY_TEST(SiteLoadTest);

} // namespace arcferry::test

#include "SiteLoadTest.moc"
