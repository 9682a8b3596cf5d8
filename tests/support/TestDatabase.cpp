#include "tests/support/TestDatabase.h"

#include "core/base/Text.h"

#include <QTest>

namespace arcferry::test {

namespace {

class FileDatabase : public TestDatabase {
public:
    FileDatabase() { writeFile(file().toStdString(), ""); }

    Engine engine() const override { return Engine::Sqlite; }
    std::string url() const override { return "sqlite:" + file().toStdString(); }

    QStringList script(const std::string& sql) const override
    {
        const QByteArray text =
            outputOf("sqlite3", {"-init", "/dev/null", "-bail", "-nullvalue", "NULL", "-newline", "\x1e", file()},
                     QByteArray::fromStdString(".timeout 10000\nPRAGMA foreign_keys = ON;\n" + sql));
        QStringList rows = QString::fromUtf8(text).split(u'\x1e');
        rows.removeLast();
        return rows;
    }

private:
    QString file() const { return m_folder.filePath("test.db"); }

    QTemporaryDir m_folder{scratchTemplate()};
};

class ServedDatabase : public TestDatabase {
public:
    ServedDatabase(TestServer& server, const std::string& options) : m_server(server)
    {
        static int made = 0;
        m_name = "test" + std::to_string(++made);
        m_server.run("", "CREATE DATABASE " + m_name + " " + options);
    }

    ~ServedDatabase() override
    {
        try {
            m_server.run("", engine() == Engine::Postgres ? "DROP DATABASE " + m_name + " WITH (FORCE)"
                                                          : "SET lock_wait_timeout = 1; DROP DATABASE " + m_name);
        } catch (const std::runtime_error&) {
            // It only saves room, and the test may have killed the server.
        }
    }

    Engine engine() const override { return m_server.engine(); }
    std::string url() const override { return m_server.url(m_name); }
    QStringList script(const std::string& sql) const override { return m_server.run(m_name, sql); }
    TestServer* server() const override { return &m_server; }

    QStringList query(const std::string& sql) const override
    {
        const std::string standard =
            "SET NAMES utf8mb4, autocommit = 1, tx_isolation = 'READ-COMMITTED', "
            "sql_mode = 'STRICT_ALL_TABLES,ANSI_QUOTES,PIPES_AS_CONCAT,NO_BACKSLASH_ESCAPES';\n";
        return script(engine() == Engine::Mysql ? standard + sql : sql);
    }

private:
    TestServer& m_server;
    std::string m_name;
};

} // namespace

std::unique_ptr<TestDatabase> newDatabase(Engine engine)
{
    if (engine == Engine::Sqlite) {
        return std::make_unique<FileDatabase>();
    }
    if (engine != Engine::Postgres && engine != Engine::Mysql) {
        throw std::logic_error("there is no test server for " + engineName(engine));
    }
    return newDatabase(TestServer::shared(engine));
}

std::unique_ptr<TestDatabase> newDatabase(TestServer& server, const std::string& options)
{
    return std::make_unique<ServedDatabase>(server, options);
}

std::string addClerk(const TestDatabase& database, const std::string& password)
{
    DatabaseUrl url = DatabaseUrl::parse(database.url());
    url.user = "clerk_" + url.database;
    const std::string secret = enclosed(password, '\'');
    database.query(url.engine == Engine::Postgres ? "CREATE USER " + url.user + " IN ROLE tester PASSWORD " + secret
                                                  : "GRANT ALL ON * TO " + url.user + " IDENTIFIED BY " + secret);
    return url.address();
}

void addDatabaseRows()
{
    addServerRows();
    QTest::newRow("sqlite") << Engine::Sqlite;
}

void addServerRows()
{
    QTest::addColumn<Engine>("engine");
    QTest::newRow("postgresql") << Engine::Postgres;
    QTest::newRow("mariadb") << Engine::Mysql;
}

} // namespace arcferry::test
