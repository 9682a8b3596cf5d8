#pragma once

#include "core/database/DatabaseUrl.h"
#include "tests/support/ServerProcess.h"

namespace arcferry::test {

/// A real PostgreSQL or MariaDB server.
class TestServer : public ServerProcess {
public:
    /// `files` are written where only the server can read them. In its `arguments`, "@" stands for that folder.
    explicit TestServer(Engine engine, const QStringList& arguments = {},
                        const std::map<std::string, std::string>& files = {});
    /// Started on first use.
    static TestServer& shared(Engine engine);

    Engine engine() const { return m_engine; }
    /// For the user "tester", who may do everything. It has an option already, so add further ones with "&".
    std::string url(const std::string& database) const;
    /// Runs SQL as that user in psql or mariadb, and stops at the first error. Each row is its values joined by "|",
    /// with NULL spelt out. The database may be empty.
    QStringList run(const std::string& database, const std::string& sql) const;

private:
    QStringList preparePostgres() const;
    QStringList prepareMariadb() const;

    Engine m_engine;
    std::string m_password;
};

} // namespace arcferry::test
