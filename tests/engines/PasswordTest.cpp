#include "core/base/FileSystem.h"
#include "core/site/Versions.h"
#include "tests/engines/Engines.h"
#include "tests/support/TestKeychain.h"

namespace arcferry::test {

namespace {

const QString Secret = "Zebra7 @:/#%密&";

/// A site whose user needs the secret.
class GuardedSite : public TargetSite {
public:
    explicit GuardedSite(Engine engine)
        : TargetSite(newDatabase(engine)), address(addClerk(*database, Secret.toStdString()))
    {
    }

    /// The exit code of an import.
    int tryWith(const std::string& options, const QStringList& environment = {})
    {
        setTarget(address + options);
        const Answer answer = send(TestPacket().addContribution("A").addPages("A", 1), {}, environment);
        said += answer.text + cli({"doctor"}, environment).text + cli({"status"}, environment).text;
        return answer.exitCode;
    }

    /// Where the secret, or a mistyped one, has got to.
    Lines leaks() const
    {
        Lines files = filesBelow(site.folder());
        files.removeIf([this](const QString& file) {
            return readFile(site.folder() / file.toStdString()).find("Zebra") == std::string::npos;
        });
        return said.contains("Zebra") ? files << said : files;
    }

    std::string address;
    QString said;
};

} // namespace

class PasswordTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("usualVariable");
        QTest::newRow("postgresql") << Engine::Postgres << "PGPASSWORD";
        QTest::newRow("mariadb") << Engine::Mysql << "MYSQL_PWD";
    }

    void initTestCase()
    {
        for (const char* variable : {"PGPASSWORD", "MYSQL_PWD", "DBUS_SESSION_BUS_ADDRESS"}) {
            qunsetenv(variable);
        }
    }

    void comesFromTheEnvironment()
    {
        QFETCH_GLOBAL(Engine, engine);
        QFETCH_GLOBAL(QString, usualVariable);
        GuardedSite target(engine);
        QCOMPARE(target.tryWith(""), 2);
        QCOMPARE(target.tryWith("", {usualVariable + "=Zebra8"}), 2);
        VERIFY_HAS(target.said, "login-refused");
        QCOMPARE(target.tryWith("?password_env=OURS", {usualVariable + "=" + Secret}), 2);
        QCOMPARE(target.tryWith("?password_env=OURS", {"OURS=" + Secret, usualVariable + "=Zebra8"}), 0);
        QCOMPARE(target.tryWith("", {usualVariable + "=" + Secret}), 0);
        QCOMPARE(target.leaks(), Lines());
    }

    void comesFromAFileThatOnlyItsOwnerReads()
    {
        using std::filesystem::perms;
        QFETCH_GLOBAL(Engine, engine);
        GuardedSite target(engine);
        const Path file = target.site.scratch() / "secret";
        QCOMPARE(target.tryWith("?password_file=../secret"), 2);
        writeFile(file, "\xEF\xBB\xBF" + Secret.toStdString() + "\r\n");
        std::filesystem::permissions(file, perms::owner_read | perms::group_read);
        QCOMPARE(target.tryWith("?password_file=../secret"), 2);
        VERIFY_HAS(target.said, "chmod 600");
        std::filesystem::permissions(file, perms::owner_read);
        QCOMPARE(target.tryWith("?password_file=../secret"), 0);
        QCOMPARE(target.leaks(), Lines());
    }

    void comesFromTheKeychain()
    {
        QFETCH_GLOBAL(Engine, engine);
        GuardedSite target(engine);
        const TestKeychain keychain;
        const QStringList desktop{"DBUS_SESSION_BUS_ADDRESS=" + keychain.address()};
        const auto keep = [&](const QString& secret, const QStringList& environment) {
            const QStringList arguments{"password", "--site", toQString(target.site.folder().string())};
            target.said += outputOf(cliPath(), arguments, secret.toUtf8() + "\n", environment);
        };
        QCOMPARE(target.tryWith("", desktop), 2);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, keep(Secret, {}));
        keep(Secret, desktop);
        QCOMPARE(target.tryWith("", desktop), 0);
        QCOMPARE(target.tryWith(""), 2);
        keep("", desktop);
        QCOMPARE(target.tryWith("", desktop), 2);
        QCOMPARE(target.leaks(), Lines());
    }

    void inAUrlIsRefusedAndNotRepeated()
    {
        QFETCH_GLOBAL(Engine, engine);
        GuardedSite target(engine);
        const QString address = toQString(target.address);
        for (const QString& url :
             {QString(address).replace("@", ":Zebra7@"), QString(address).replace("@", ":" + Secret + "@"),
              address + "?password=Zebra7", address + "?connect_timeout=1&sslpassword=Zebra7"}) {
            for (const QString command : {"init", "ddl"}) {
                const Answer refused = target.cli({command, "--target", url});
                QCOMPARE(refused.exitCode, 2);
                target.said += refused.text;
            }
            // Typed into the file, and then mended in the console, which keeps the version before.
            const Site site = Site::open(target.site.folder());
            const std::string mended = target.site.read("arcferry.toml").toStdString();
            target.setTarget(url.toStdString());
            const Answer refused = target.cli({"import"});
            VERIFY_HAS(refused.text, "cannot hold a password");
            target.said += refused.text;
            saveVersion(site, Site::settingsFile(site.folder()), target.site.read("arcferry.toml").toStdString(),
                        mended);
        }
        QCOMPARE(target.leaks(), Lines());
    }
};

ARCFERRY_TEST(PasswordTest);

} // namespace arcferry::test

#include "PasswordTest.moc"
