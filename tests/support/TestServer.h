#pragma once

#include "core/database/DatabaseUrl.h"
#include "tests/support/TestSite.h"

#include <QProcess>

namespace arcferry::test {

/// A program of a package that scripts/install-packages unpacks, or of the same package installed. Throws without it.
QString packagedProgram(const QString& usualPath);
/// What the program prints. Throws, with its errors, unless it succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                    const QStringList& environment = {});

/// A real PostgreSQL or MariaDB server on the loopback address. It and its folder go with the object, or with the
/// test program however that ends. All functions throw when they fail, and belong to the thread that made the object.
class TestServer {
public:
    /// `files` are written where only the server can read them. In its `arguments`, "@" stands for that folder.
    explicit TestServer(Engine engine, const QStringList& arguments = {},
                        const std::map<std::string, std::string>& files = {});
    ~TestServer();
    /// Started on first use.
    static TestServer& shared(Engine engine);

    Engine engine() const { return m_engine; }
    int port() const { return m_port; }
    /// For the user "tester", who may do everything. It has an option already, so add further ones with "&".
    std::string url(const std::string& database) const;
    /// Runs SQL as that user in psql or mariadb, and stops at the first error. Each row is its values joined by "|",
    /// with NULL spelt out. The database may be empty.
    QStringList run(const std::string& database, const std::string& sql) const;

    /// SIGKILL for all its processes.
    void kill();
    /// After kill(): on the same port, with the data that survived.
    void restart();

private:
    Path dataFolder() const { return m_folder / "server"; }
    QStringList preparePostgres() const;
    QStringList prepareMariadb() const;
    void prepare(const QStringList& command, const QByteArray& input = {}) const;
    QByteArray tell(const QByteArray& order);
    bool start();

    Engine m_engine;
    Path m_folder;
    std::string m_password;
    int m_port = 0;
    QProcess m_keeper;
};

} // namespace arcferry::test
