#include "core/base/FileSystem.h"
#include "tests/engines/Connection.h"

namespace arcferry::test {

/// `doctor` and `ddl`, on every engine.
class DoctorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void aSoundSiteIsLeftAsItWas()
    {
        const TargetSite target(currentEngine().make());
        const auto tables = [&] { return Connection(*target.database, "contribution")->tables(); };
        const std::vector<std::string> before = tables();
        QCOMPARE(diagnosis(target), "exit 0");
        QCOMPARE(tables(), before);
        QCOMPARE(target.count("arcferry_ledger"), 1);
    }

    void namesEachThingThatIsWrong()
    {
        const TargetSite target(currentEngine().make(), "CREATE TABLE item (id varchar(20), v varchar(20))");
        target.map();
        const QString slow = diagnosis(target);
        VERIFY_HAS(slow, "exit 0\nindexes doubtful");
        target.database->script(slow.mid(slow.indexOf("CREATE INDEX")).toStdString() + ";");
        QCOMPARE(diagnosis(target), "exit 0");

        target.map("item", {"id", "gone"});
        target.site.edit("arcferry.toml", "unar", "no-such-unpacker");
        removeTree(target.site.folder() / "store/.arcferry-store");
        target.query("DROP TABLE arcferry_ledger");
        const QString found = diagnosis(target);
        for (const char* finding : {"exit 2", "folders bad", "tools doubtful", "no-such-unpacker", "ledger bad",
                                    "mappings bad", "T01.toml", "gone"}) {
            VERIFY_HAS(found, finding);
        }
    }

    void ddlMakesTablesThatTakeAPacket()
    {
        const auto database = currentEngine().make();
        const TargetSite target(newDatabase(Engine::Sqlite));
        const CliResult ddl = target.site.cli({"ddl", "--target", toQString(database->url())});
        database->script(ddl.output.toStdString());
        QCOMPARE(database->query("SELECT count(*) FROM contribution, scan_detail, arcferry_ledger"), Lines{"0"});
        target.setTarget(database->url());
        QCOMPARE(target.cli({"init"}).faults, Lines());
        QCOMPARE(target.send(TestPacket().addContribution("a").addContribution("A").addPages("A", 1)).faults, Lines());
        QCOMPARE(database->query("SELECT count(DISTINCT id) FROM contribution"), Lines{"2"});
        QCOMPARE(diagnosis(target), "exit 0");
    }
};

ARCFERRY_TEST(DoctorTest);

} // namespace arcferry::test

#include "DoctorTest.moc"
