#include "core/base/FileSystem.h"
#include "core/database/Ledger.h"
#include "core/site/LoadLog.h"
#include "tests/engines/Connection.h"
#include "tests/oracle/standin/OracleStandIn.h"

namespace arcferry::test {

namespace {

using Positions = std::set<std::size_t>;

const std::string Item = "CREATE TABLE item (id VARCHAR2(20) PRIMARY KEY, v VARCHAR2(20) CHECK (v <> 'forbidden'));";

/// A site on the loader route, whose tools can be wrapped in shell scripts.
class LoaderSite : public TargetSite {
public:
    LoaderSite() : TargetSite(std::make_unique<OracleTestDatabase>(OracleTestDatabase::Route::Loader), Item)
    {
        map();
        makeFolder(tools());
        unwrap();
        setTarget(oracle().urlWith(tools()), 1);
    }

    const OracleTestDatabase& oracle() const { return dynamic_cast<const OracleTestDatabase&>(*database); }
    Path tools() const { return site.scratch() / "tools"; }
    qsizetype scans() const { return filesBelow(site.folder() / "store").filter(".jpg").size(); }

    /// In `script`, "real" runs the stand-in, and $SCRATCH is a folder for notes.
    void wrap(const std::string& program, const std::string& script) const
    {
        writeFile(tools() / program, "#!/bin/sh\nSCRATCH=" + site.scratch().native() + "\nreal() { " +
                                         (OracleStandIn::shared().tools() / program).native() + " \"$@\"; }\n" +
                                         script + "\n");
        std::filesystem::permissions(tools() / program, std::filesystem::perms::owner_all);
    }

    void unwrap() const
    {
        wrap("sqlplus", R"(real "$@")");
        wrap("sqlldr", R"(real "$@")");
    }

    /// Runs `script` in place of the sqlplus that commits.
    void wrapCommit(const std::string& script) const
    {
        wrap("sqlplus", "if [ -e sqlplus-commit.sql ]; then " + script + R"(; else real "$@"; fi)");
    }

    std::vector<LoadLog> loaderLogs(const Answer& answer) const
    {
        std::vector<LoadLog> logs =
            readLoadLogs(site.folder() / "logs" / answer.run.left(8).toStdString() / answer.run.toStdString());
        std::erase_if(logs, [](const LoadLog& log) { return log.loader != "SQL*Loader"; });
        return logs;
    }
};

TestPacket dossier()
{
    return TestPacket().addContribution("A").addPages("A", 2);
}

} // namespace

class LoaderRouteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPacketTakesTwoSqlplusAndOneSqlldrATable()
    {
        const LoaderSite target;
        const qsizetype before = target.oracle().logins().size();
        const Answer answer = target.send(numberedLines(5000, "x"));
        QCOMPARE(target.oracle().logins().mid(before), (Lines{"sqlplus", "sqlldr", "sqlplus"}));
        QCOMPARE(target.count(), 5000);
        QCOMPARE(target.count("arcferry_stage"), 0);
        QCOMPARE(filesBelow(target.site.folder() / "midfiles"), Lines());
        const LoadLog log = target.loaderLogs(answer).at(0);
        QCOMPARE(log.table, "item");
        QCOMPARE(log.loaded, 5000);
        QCOMPARE(log.ending, LoadLog::Ending::Complete);
    }

    void aRefusedRowIsTracedAndNoSecretIsLeftAbout()
    {
        const LoaderSite target;
        const std::string note = R"({ echo "$@"; env; } >>"$SCRATCH/seen"; real "$@")";
        target.wrap("sqlplus", note);
        target.wrap("sqlldr", note);
        const std::string text = numberedLines(700, "x") + "990101199003071237,forbidden\nlast,x\n";
        const TestPacket packet{.members = {{"T0120140609.txt", text}}};
        const Lines environment{QString("ORACLE_PASSWORD=") + OracleStandIn::Password};
        QCOMPARE(target.send(packet, {"--dry-run"}, environment).faults, Lines{faultAt("row-rejected", 701)});
        const Answer refused = target.send(packet, {}, environment);
        QCOMPARE(refused.faults, Lines{faultAt("row-rejected", 701)});
        VERIFY_HAS(refused.text, "ORA-02290");
        QCOMPARE(target.count() + target.count("arcferry_stage"), 0);
        const Lines files = filesBelow(target.site.scratch());
        QCOMPARE(files.filter(QRegularExpression("^seen$|midfiles/.*/sqlldr-1-item.ctl")).size(), 2);
        for (const QString& file : files) {
            const QString content = toQString(readFile(target.site.scratch() / file.toStdString()));
            QVERIFY2(!content.contains(OracleStandIn::Password), qPrintable(file));
            QVERIFY2(!file.contains("/logs/") || !content.contains("990101199003071237"), qPrintable(file));
        }
    }

    void onlyExitCodeZeroWithAllRowsWillDo()
    {
        const LoaderSite target;
        for (const char* script : {R"(real "$@"; exit 2)", R"(real "$@" skip=1)", "exit 0", "kill -9 $$"}) {
            target.wrap("sqlldr", script);
            const Answer answer = target.send("1,a\n2,b\n");
            QCOMPARE(answer.faults, Lines{"database-error::0"});
            QCOMPARE(answer.exitCode, 3);
            QCOMPARE(target.count() + target.count("arcferry_stage"), 0);
        }
        target.unwrap();
        target.query("ALTER TABLE arcferry_stage ADD CHECK (c2 <> 'b')");
        const Answer refused = target.send("1,\"a\na\"\n2,b\n");
        QCOMPARE(refused.faults, Lines{faultAt("row-rejected", 3)});
        QCOMPARE(target.loaderLogs(refused).at(0).rejected, 1);
    }

    void aKillBeforeTheScriptIsUndoneAndItsOrphanCannotCommit()
    {
        const LoaderSite target;
        target.wrapCommit(R"(cp sqlplus-commit.sql "$SCRATCH"; kill -9 $PPID)");
        QCOMPARE(target.send(dossier()).exitCode, -1);
        QCOMPARE(target.count("contribution"), 0);
        QCOMPARE(target.scans(), 2);
        target.query("CREATE TABLE kept AS SELECT * FROM arcferry_stage");
        QCOMPARE(target.count("kept"), 4);

        target.unwrap();
        VERIFY_HAS(target.cli({"import"}).text, "interrupted");
        QCOMPARE(target.scans() + target.count("arcferry_stage"), 0);
        // Even if its rows were still there.
        target.query("INSERT INTO arcferry_stage SELECT * FROM kept");
        const CliResult orphan =
            target.oracle().runTool("sqlplus", {"-S", "/nolog"}, "@sqlplus-commit.sql\n", target.site.scratch());
        VERIFY_HAS(orphan.output, "ORA-01476");
        QCOMPARE(target.count("contribution"), 0);

        QCOMPARE(target.send(dossier()).faults, Lines());
        QCOMPARE(target.count("contribution") + target.scans() + target.count("arcferry_stage"), 3);
    }

    void aScriptThatOutlivesUsCommitsWhole()
    {
        const LoaderSite target;
        target.wrapCommit(R"(real "$@" >/dev/null; kill -9 $PPID)");
        QCOMPARE(target.send(dossier()).exitCode, -1);
        target.unwrap();
        VERIFY_HAS(target.send(dossier()).text, "already-imported");
        QCOMPARE(target.count("contribution") + target.count("scan_detail") + target.scans(), 5);
    }

    void whenSqlplusDiesTheLedgerDecides()
    {
        const LoaderSite target;
        const std::string once = R"(test -e "$SCRATCH/died" && { real "$@"; exit; }; touch "$SCRATCH/died"; )";
        target.wrapCommit(once + "kill -9 $$");
        QCOMPARE(target.send(dossier()).exitCode, 3);
        QCOMPARE(target.count("contribution") + target.scans(), 0);
        removeTree(target.site.scratch() / "died");
        target.wrapCommit(once + R"(real "$@" >/dev/null; kill -9 $$)");
        QCOMPARE(target.send(dossier()).exitCode, 0);
        QCOMPARE(target.count("contribution") + target.scans(), 3);
    }

    void whatOthersWroteSinceTheLookUpsStopsTheCommit()
    {
        const LoaderSite target;
        target.query("INSERT INTO item VALUES ('old', 'x')");
        const Connection ours(*target.database);
        for (const char* other : {"UPDATE arcferry_ledger SET run_sequence = run_sequence + 1",
                                  "INSERT INTO item VALUES ('new', 'theirs')", "DELETE FROM item WHERE id = 'old'"}) {
            target.query("DELETE FROM item WHERE id = 'new'");
            ours->begin();
            const std::array<Cell, 1> first{"(identity)"};
            ours->update({"arcferry_ledger", {{"run_id"}}, {0}}, std::array{Row(first)}, {});
            ours->find(ours.view(), {}, {});
            ours.change(&Database::insert, {{"new", "ours"}});
            ours.change(&Database::update, {{"old", "ours"}});
            ours->prepareCommit({});
            target.query(other);
            QCOMPARE(failureOf([&] { ours->commit(); }), "database-busy");
            ours->rollBack();
            QCOMPARE(target.count("item WHERE v = 'ours'") + target.count("arcferry_stage"), 0);
        }
    }

    void theScriptWaitsForTheWriterLockOnlyForItsTimeOut()
    {
        const LoaderSite target;
        const std::string url = target.database->url();
        const std::unique_ptr<Database> other = openDatabase(url.substr(0, url.find("&route")), {});
        Ledger(*other).beginWriting();
        const Answer answer = target.send(dossier());
        QCOMPARE(answer.exitCode, 3);
        VERIFY_HAS(answer.faults.join(u' '), "database-busy");
        other->rollBack();
        QCOMPARE(target.send(dossier()).exitCode, 0);
        QCOMPARE(target.count("contribution") + target.scans(), 3);
    }

    void lookUpsSeeTheWritesThatAreHeldBack()
    {
        const LoaderSite target;
        target.query("INSERT INTO item VALUES ('a', '1'); INSERT INTO item VALUES ('b', '1');"
                     "INSERT INTO item VALUES ('c', '1')");
        const Connection ours(*target.database);
        const auto withValue = [&](const char* value) {
            Lines ids;
            const std::array<Cell, 2> probe{Cell(), value};
            ours->find({"item", ours.view().columns, {1}}, std::array{Row(probe)},
                       [&](std::size_t, Row row) { ids << toQString(*row[0]); });
            ids.sort();
            return ids.join("");
        };
        ours->begin();
        ours.change(&Database::insert, {{"d", "2"}, {"e", ""}});
        QCOMPARE(ours.change(&Database::update, {{"a", "3"}, {"a", "2"}, {"d", "1"}}), Positions());
        QCOMPARE(ours.change(&Database::remove, {{"b", {}}, {"b", {}}}), Positions{1});
        const Lines expected{"a|2", "c|1", "d|1", "e|NULL"};
        ours->mark();
        ours->takeOutAll({"item", {{"id"}}}, [](Row) {});
        ours.change(&Database::insert, {{"c", "2"}});
        QCOMPARE(ours.read() << withValue("1") << withValue("2"), (Lines{"c|2", "", "c"}));
        ours->rollBackToMark();
        QCOMPARE(ours.read() << withValue("1") << withValue("2"), expected + (Lines{"cd", "a"}));
        ours.commit();
        QCOMPARE(target.query("SELECT * FROM item ORDER BY id"), expected);

        ours->begin();
        ours->takeOutAll({"item", {{"id"}}}, [](Row) {});
        ours.change(&Database::insert, {{"c", "2"}});
        ours.commit();
        QCOMPARE(target.query("SELECT * FROM item"), Lines{"c|2"});
    }

    void aQueryCannotReachSqlplusCommands()
    {
        const LoaderSite target;
        const Connection source(*target.database);
        for (const char* line : {"/", " . ", "#PROMPT x", "@other", "WHERE 1 = 1;", "WHERE 1 = 2 -"}) {
            const std::string query = std::string("SELECT * FROM item\n") + line;
            QCOMPARE(failureOf([&] { source.read({.query = query}); }), "statement-refused");
        }
        QCOMPARE(source.read({.query = "SELECT 'R&D' id,\r\n\r\n' ' v FROM dual"}), Lines{"R&D| "});
    }

    void aUrlWithoutAHostNamesATnsAlias()
    {
        const LoaderSite target;
        writeFile(target.site.scratch() / "tnsnames.ora", "ARCHIVE = " + target.oracle().descriptor() + "\n");
        const std::string url = target.database->url();
        target.setTarget("oracle://tester@/archive" + url.substr(url.find('?')));
        QCOMPARE(target.send(dossier()).faults, Lines{"login-refused::0"});
        QCOMPARE(target.send(dossier(), {}, {"TNS_ADMIN=" + toQString(target.site.scratch().native())}).faults,
                 Lines());
        QCOMPARE(target.count("contribution"), 1);
    }
};

ARCFERRY_TEST(LoaderRouteTest);

} // namespace arcferry::test

#include "LoaderRouteTest.moc"
