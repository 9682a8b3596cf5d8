#include "core/site/Site.h"
#include "tests/packets/Observations.h"

#include <QProcess>
#include <QRegularExpression>

namespace arcferry::test {

namespace {

QString today(const TestSite& site)
{
    return site.cli({"status", "--json"}).json()["today"].toString();
}

QString firstFault(const CliResult& result)
{
    return result.json()["faults"].toArray().at(0)["code"].toString();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpNamesEachCommandAndItsOptions()
    {
        const CliResult help = runCli({"--help"});
        QCOMPARE(help.exitCode, 0);
        for (const auto& [command, option] : {std::pair("init", "--encoding"),
                                              {"demo", "--target"},
                                              {"import", "--dry-run"},
                                              {"status", "--runs"},
                                              {"set-aside", "--site"}}) {
            QVERIFY2(help.output.contains(QString("\n  ") + command), command);
            QVERIFY2(runCli({command, "-h"}).output.contains(option), command);
        }
        const TestSite site;
        QVERIFY(runCli({"--version"}).output.contains(QRegularExpression(R"(^arcferry-cli \d+\.\d+)")));
        QCOMPARE(site.cli({"import", "--version"}).output, runCli({"--version"}).output);
    }

    void aWrongCallExitsWithTwo()
    {
        const TestSite site;
        const QString other = (site.scratch() / "other").c_str();
        const QString settings = (site.folder() / "arcferry.toml").c_str();
        const QList<QStringList> calls{{},
                                       {"frobnicate"},
                                       {"import", "--force"},
                                       {"import", other + ".zip"},
                                       {"import", settings},
                                       {"status", "extra"},
                                       {"status", "--runs", "many"},
                                       {"set-aside"},
                                       {"init", other},
                                       {"init", "--encoding", "GB18030"},
                                       {"demo"}};
        for (const QStringList& call : calls) {
            const CliResult text = site.cli(call);
            QVERIFY2(text.exitCode == 2 && text.output.isEmpty() && text.errors.startsWith("arcferry-cli: "),
                     qPrintable(call.join(u' ')));
            QCOMPARE(firstFault(site.cli(call + QStringList{"--json"})), "bad-call");
        }
        QCOMPARE(runCli({"init", other, "--encoding", "Klingon"}).exitCode, 2);
        QCOMPARE(runCli({"init", other, "--target", "archive.db"}).exitCode, 2);
        QCOMPARE(runCli({"init", settings}).exitCode, 2);
        QCOMPARE(firstFault(runCli({"import", "--json", "--site", other})), "no-site");
        QVERIFY(!isPresent(other.toStdString()));
    }

    void anEmptySiteNameIsNoFolder()
    {
        // A script's unset variable must not make a site of, or import into, the folder that it runs in.
        const TestSite site;
        for (const QStringList& call : {QStringList{"init", ""}, {"import", "--site", ""}}) {
            QProcess process;
            process.setWorkingDirectory(site.folder().c_str());
            process.start(cliPath(), call);
            QVERIFY(process.waitForFinished(-1));
            QCOMPARE(process.exitCode(), 2);
        }
    }

    void optionsMayComeBeforeTheCommand()
    {
        const TestSite site;
        importPacket(site, usualPacket());
        importPacket(site, usualPacket("20140610"));
        const QJsonArray runs = site.cli({"--runs", "1", "--json", "status"}).json()["runs"].toArray();
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs[0]["packet"].toString(), "SY0120140610.zip");
    }

    void aDemoImportsUnderAnyPathAndLocale()
    {
        const TestSite scratch;
        const QString folder = (scratch.scratch() / "公积金 档案" / "site #1?%20").c_str();
        const QStringList locale{"LC_ALL=C", "LANG=C"};
        QCOMPARE(runCli({"demo", folder, "--encoding", "GB18030", "--json"}, locale).json()["site"].toString(), folder);
        const CliResult result = runCli({"import", "--site", folder + "/"}, locale);
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output.count("  Imported  "), 3);
        QCOMPARE(result.errors, "");
        QCOMPARE(runCli({"init", folder}).exitCode, 0);
        QCOMPARE(runCli({"import", "--site", folder}).output, "No packet is waiting.\n");
        QCOMPARE(queryRows(folder.toStdString() + "/archive.db", "SELECT count(*) > 0 FROM scan_detail"),
                 QStringList{"1"});
    }

    void initAgainKeepsEditsAndAddsMissingTables()
    {
        const TestSite site;
        importPacket(site, usualPacket());
        const QStringList before = archived(site);
        site.edit("mappings/L04.toml", "table = \"warrant\"", "table = \"pledge\"");
        QCOMPARE(site.cli({"init"}).exitCode, 0);
        QCOMPARE(site.query("SELECT count(*) FROM pledge"), QStringList{"0"});
        QCOMPARE(archived(site), before);
    }

    void theDefaultSiteIsMadeOnFirstUse()
    {
        const TestSite scratch;
        const QStringList home{QString("XDG_DATA_HOME=") + scratch.scratch().c_str()};
        const Path folder = scratch.scratch() / "arcferry" / "site";
        QCOMPARE(runCli({"status", "--json"}, home).json()["site"].toString(), folder.c_str());
        usualPacket().write(folder / "inbox");
        QCOMPARE(runCli({"import"}, home).exitCode, 0);
        QCOMPARE(queryRows(folder / "archive.db", "SELECT count(*) FROM contribution"), QStringList{"2"});
    }

    void everyPathIsASetting()
    {
        const TestSite site;
        for (const QString name : {"inbox", "done", "midfiles", "logs", "store", "journal.db", "tarfilelist.txt"}) {
            site.edit("arcferry.toml", '"' + name + '"', "'../moved/" + name + "/../x/" + name + "'");
        }
        QCOMPARE(site.cli({"init"}).exitCode, 0);
        const QStringList before = filesBelow(site.folder());
        usualPacket().write(site.scratch() / "moved/x/inbox");
        QCOMPARE(outcomes(site.import()), "imported");
        QCOMPARE(filesBelow(site.folder()), before);
        QCOMPARE(filesBelow(site.scratch() / "moved/x/store").filter(".jpg").size(), 3);
    }

    void aMistakeInTheSettingsIsNamedWithItsLine()
    {
        for (const auto& [before, after] : {std::pair("encoding = \"UTF-8\"", "encodng = \"UTF-8\""),
                                            {"encoding = \"UTF-8\"", "encoding = \"UTF-9\""},
                                            {"lock_seconds = 10", "lock_seconds = \"ten\""},
                                            {"members = 500000", "members = -1"},
                                            {"inbox = \"inbox\"", "inbox = \"D:\\new\""},
                                            {"[limits]", "[limits"}}) {
            const TestSite site;
            site.edit("arcferry.toml", before, after);
            const CliResult result = site.cli({"import", "--json"});
            QCOMPARE(result.exitCode, 2);
            QCOMPARE(firstFault(result), "bad-settings");
            QCOMPARE(result.json()["faults"].toArray().at(0)["line"].toInt(),
                     site.read("arcferry.toml").split(u'\n').indexOf(after) + 1);
        }
    }

    void aMissingInboxOrStoreMeansTryLater()
    {
        for (const char* folder : {"inbox", "store"}) {
            const TestSite site;
            removeTree(site.folder() / folder);
            QCOMPARE(site.cli({"import"}).exitCode, 3);
        }
    }

    void jsonAndStatusFollowTheDay()
    {
        const TestSite site;
        QCOMPARE(today(site), "nothing-arrived");
        QCOMPARE(site.cli({"import", "--json"}).output, "{\"exit_code\":0,\"faults\":[],\"runs\":[]}\n");
        usualPacket().addContribution("Z1", "five").write(site.inbox());
        QCOMPARE(today(site), "packets-waiting");
        const CliResult refused = site.cli({"import", "--json"});
        QCOMPARE(refused.exitCode, 1);
        const QJsonObject fault = refused.json()["runs"].toArray().at(0)["faults"][0].toObject();
        for (const auto& [key, value] : {std::pair("code", "bad-number"),
                                         {"file", "D0220140609.txt"},
                                         {"line", "3"},
                                         {"column", "fse"},
                                         {"value", "five"},
                                         {"remedy", "Write it in digits, like 1234.50."}}) {
            QCOMPARE(fault[key].toVariant().toString(), value);
        }
        QCOMPARE(today(site), "needs-attention");
        QVERIFY(site.cli({"status"}).output.contains("line 3, column fse"));
        usualPacket().write(site.inbox());
        const QJsonValue run = site.cli({"import", "--json"}).json()["runs"].toArray().at(0);
        QCOMPARE(run["outcome"].toString(), "imported");
        QCOMPARE(run["rows"]["added"].toInt(), 3);
        QCOMPARE(run["scans"]["read"].toInt(), 3);
        QCOMPARE(storedScans(site).value(0).section(u'/', 1, 1), run["id"].toString());
        QCOMPARE(today(site), "archived");
    }

    void drawsAProgressBarOnATerminal()
    {
        const TestSite site;
        usualPacket().write(site.inbox());
        // While we hold the database the run cannot end, so the bar is sure to be drawn.
        const std::unique_ptr<Database> target = Site::open(site.folder()).openTarget();
        Ledger(*target).beginWriting();
        QProcess terminal;
        terminal.start("script",
                       {"-qec", "'" + cliPath() + "' import --site '" + site.folder().c_str() + "'", "/dev/null"});
        QString screen;
        while (!screen.contains("% SY0120140609.zip") && terminal.waitForReadyRead(-1)) {
            screen += terminal.readAll();
        }
        target->rollBack();
        QVERIFY(terminal.waitForFinished(-1));
        screen += terminal.readAll();
        QVERIFY2(screen.contains(QRegularExpression(R"(\[[#-]{20}\] +\d+% SY0120140609.zip)")), qPrintable(screen));
        QVERIFY2(screen.section("\r\033[K", -1).startsWith("SY0120140609.zip  Imported"), qPrintable(screen));
    }
};

ARCFERRY_TEST(CommandLineTest);

} // namespace arcferry::test

#include "CommandLineTest.moc"
