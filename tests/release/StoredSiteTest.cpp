#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestProgram.h"

#include <QJsonArray>

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// A site as version 0.1 wrote it, by the script make-site. The file must never be made anew.
class StoredSite : public TestSite {
public:
    StoredSite()
    {
        removeTree(folder());
        shell("tar -xf '" ARCFERRY_SOURCE "/tests/release/site-0.1.tar.xz'", scratch());
    }

    static void shell(const QString& commands, const Path& where)
    {
        outputOf("sh", {"-ec", "cd \"$0\"; " + commands, toQString(where.string())});
    }

    QJsonValue answerTo(const QStringList& command) const { return cli(command + QStringList{"--json"}).json(); }
};

} // namespace

class StoredSiteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itOpensWhole()
    {
        const StoredSite site;
        const QJsonValue status = site.answerTo({"status"});
        QCOMPARE(status["runs"].toArray().size(), 5);
        QCOMPARE(site.answerTo({"check-mappings"})["exit_code"], 0);

        const QJsonValue audit = site.answerTo({"verify", "--deep"});
        QCOMPARE(audit["runs"][0]["outcome"], "verified");
        QCOMPARE(audit["runs"][0]["scans"]["read"], 2);

        const QJsonValue sync = site.answerTo({"sync", "copy"});
        QCOMPARE(sync["runs"][0]["tables"][0]["method"], "digest");
        QCOMPARE(sync["runs"][0]["rows"]["unchanged"], 1);

        QCOMPARE(site.answerTo({"import"})["runs"][0]["rows"]["added"], 1);
        const QJsonValue sent = site.answerTo({"extract"});
        QCOMPARE(sent["runs"][0]["rows"]["unchanged"], 1);
        QCOMPARE(sent["outbox"].toArray().size(), 1);
        QCOMPARE(sent["outbox"][0]["number"], 2);

        const QString correction = site.query("SELECT run_id FROM arcferry_ledger WHERE packet LIKE '%_2.zip'").at(0);
        QCOMPARE(site.answerTo({"undo", correction})["exit_code"], 0);
        QCOMPARE(site.query("SELECT fse FROM contribution WHERE gdh = 'A1'"), QStringList{"100.00"});
        QCOMPARE(runCli({"restore", toQString((site.folder() / "backup.zip").string()), "--site",
                         toQString((site.scratch() / "new").string())})
                     .exitCode,
                 0);
    }

    void aNewerFormatIsRefused_data()
    {
        QTest::addColumn<QString>("raise");
        QTest::addColumn<QString>("command");
        const QString toml = "sed -i 's/^format = 1/format = 2/' ";
        const QString json = R"(LC_ALL=C sed -Ei 's/("format": ?)1/\12/' )";
        QTest::newRow("settings") << toml + "arcferry.toml" << "status";
        QTest::newRow("mapping") << toml + "mappings/D02.toml" << "import";
        QTest::newRow("sending") << toml + "sending.toml" << "extract";
        QTest::newRow("sync") << toml + "syncs/copy.toml" << "sync copy";
        QTest::newRow("store") << toml + "store/.arcferry-store" << "import";
        QTest::newRow("journal") << "sqlite3 journal.db 'PRAGMA user_version = 2'" << "status";
        QTest::newRow("ledger") << "sqlite3 archive.db 'UPDATE arcferry_ledger SET format = 2'" << "import";
        QTest::newRow("shadow") << "find shadows -type f | xargs env " + json << "sync copy";
        QTest::newRow("run record") << "for run in $(ls store/.runs); do file=store/.runs/$run/run.json; " + json +
                                           "$file; sqlite3 archive.db \"UPDATE arcferry_ledger SET record_digest = "
                                           "'$(sha256sum $file | cut -c-64)' "
                                           "WHERE run_id = '$run'\"; done"
                                    << "verify";
        QTest::newRow("packet") << "echo 'format = 2' >packet.toml; zip -q inbox/*.zip packet.toml" << "import";
    }
    void aNewerFormatIsRefused()
    {
        QFETCH(QString, raise);
        QFETCH(QString, command);
        const StoredSite site;
        StoredSite::shell(raise, site.folder());
        const CliResult refused = site.cli(command.split(u' ') << "--json");
        VERIFY_HAS(refused.output, "newer-format");
        QCOMPARE(refused.exitCode, 2);
    }
};

ARCFERRY_TEST(StoredSiteTest);
#include "StoredSiteTest.moc"
