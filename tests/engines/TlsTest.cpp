#include "core/base/FileSystem.h"
#include "tests/engines/Connection.h"

namespace arcferry::test {

class TlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        certify("ca");
        certify("stranger");
        const QStringList signedByCa{"-CA",          file("ca.pem"), "-CAkey",
                                     file("ca.key"), "-addext",      "basicConstraints=CA:FALSE"};
        certify("127.0.0.1", signedByCa + QStringList{"-addext", "subjectAltName=IP:127.0.0.1"});
        certify("client", signedByCa);
    }

    void postgres()
    {
        TestServer server(Engine::Postgres,
                          {"--ssl=on", "--ssl_cert_file=@/cert", "--ssl_key_file=@/key", "--ssl_ca_file=@/ca"},
                          serverFiles());
        const std::string url = server.url("postgres");
        QCOMPARE(outcome(url), "encrypted");
        QCOMPARE(outcome(url + "&sslmode=disable"), "plain");
        QCOMPARE(outcome(url + "&sslmode=require"), "encrypted");
        QCOMPARE(outcome(url + "&sslmode=verify-full&sslrootcert=ca.pem&sslcert=client.pem&sslkey=client.key"),
                 "encrypted");
        QCOMPARE(outcome(url + "&sslmode=verify-ca&sslrootcert=stranger.pem"), "login-refused");
        QCOMPARE(outcome(url + "&sslrootcert=stranger.pem"), "login-refused");
        QCOMPARE(outcome(url + "&sslrootcert=missing.pem"), "login-refused");
        QCOMPARE(outcome(underAnotherName(url) + "&hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert=ca.pem"),
                 "login-refused");
        QCOMPARE(outcome(url + "&sslmode=requir"), "login-refused");
        QCOMPARE(outcome(url + "&ssl-mode=required"), "login-refused");

        const std::string plain = TestServer::shared(Engine::Postgres).url("postgres");
        QCOMPARE(outcome(plain), "plain");
        QCOMPARE(outcome(plain + "&sslmode=require"), "login-refused");
        QCOMPARE(outcome(plain + "&sslrootcert=ca.pem"), "login-refused");
    }

    void mariadb()
    {
        TestServer server(Engine::Mysql, {"--ssl-cert=@/cert", "--ssl-key=@/key", "--ssl-ca=@/ca"}, serverFiles());
        const std::string url = server.url("mysql");
        QCOMPARE(outcome(url), "encrypted");
        QCOMPARE(outcome(url + "&ssl-mode=disabled"), "plain");
        QCOMPARE(outcome(url + "&ssl-mode=REQUIRED"), "encrypted");
        QCOMPARE(outcome(url + "&ssl-mode=verify_identity&ssl-ca=ca.pem"), "encrypted");
        QCOMPARE(outcome(url + "&ssl-mode=verify_ca&ssl-ca=stranger.pem"), "login-refused");
        QCOMPARE(outcome(url + "&ssl-ca=stranger.pem"), "login-refused");
        QCOMPARE(outcome(url + "&ssl-ca=missing.pem"), "login-refused");
        QCOMPARE(outcome(underAnotherName(url) + "&ssl-mode=verify_identity&ssl-ca=ca.pem"), "login-refused");
        QCOMPARE(outcome(url + "&ssl-mode=requir"), "bad-settings");
        QCOMPARE(outcome(url + "&sslmode=require"), "bad-settings");

        server.run("", "ALTER USER tester REQUIRE X509");
        QCOMPARE(outcome(url + "&ssl-ca=ca.pem"), "login-refused");
        QCOMPARE(outcome(url + "&ssl-ca=ca.pem&ssl-cert=client.pem&ssl-key=client.key"), "encrypted");

        const std::string plain = TestServer::shared(Engine::Mysql).url("mysql");
        QCOMPARE(outcome(plain), "plain");
        QCOMPARE(outcome(plain + "&ssl-mode=required"), "login-refused");
        QCOMPARE(outcome(plain + "&ssl-ca=ca.pem"), "login-refused");
    }

private:
    QString file(const QString& name) const { return m_folder.filePath(name); }

    void certify(const QString& name, const QStringList& more = {}) const
    {
        outputOf("openssl", QStringList{"req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=" + name,
                                        "-keyout", file(name + ".key"), "-out", file(name + ".pem")} +
                                more);
    }

    std::map<std::string, std::string> serverFiles() const
    {
        const auto content = [this](const char* name) { return readFile(file(name).toStdString()); };
        return {{"cert", content("127.0.0.1.pem")}, {"key", content("127.0.0.1.key")}, {"ca", content("ca.pem")}};
    }

    /// The same server, by a name that its certificate lacks.
    static std::string underAnotherName(const std::string& url)
    {
        return toQString(url).replace("127.0.0.1", "localhost").toStdString();
    }

    /// What the server says of the connection, or the fault's code.
    QString outcome(const std::string& url) const
    {
        QString state;
        const QString failure = failureOf([&] {
            const auto database = openDatabase(url, {m_folder.path().toStdString()});
            const std::string cipher = database->dialect().engine() == Engine::Postgres
                                           ? "SELECT cipher AS v FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
                                           : "SELECT variable_value AS v FROM information_schema.session_status "
                                             "WHERE variable_name = 'Ssl_cipher'";
            const auto cursor = database->read({"", {{"v"}}}, {.query = cipher});
            state = cursor->next().value().front().value_or("").empty() ? "plain" : "encrypted";
        });
        return state + failure;
    }

    QTemporaryDir m_folder{scratchTemplate()};
};

ARCFERRY_TEST(TlsTest);

} // namespace arcferry::test

#include "TlsTest.moc"
