#pragma once

#include "core/database/oracle/Login.h"
#include "core/database/oracle/Session.h"

class QSqlDatabase;
class QSqlError;
class QSqlQuery;

namespace arcferry::oracle {

class HomeThread;

/// A login through Qt's QOCI plugin. QOCI decides when a query is made whether it will commit by itself, so no query
/// is kept from one call to the next.
class DriverSession : public Session {
public:
    /// Throws DriverMissing without the plugin.
    explicit DriverSession(const Login& login);
    ~DriverSession() override;

    void execute(const std::string& sql) override;
    std::unique_ptr<Cursor> select(const Query& query) override;
    std::string text(const Cell& value, Query& query) const override;
    /// Binds these columns of all rows as arrays, and gives the number of rows that were changed.
    std::uint64_t executeBatch(const std::string& sql, std::span<const Row> rows, std::span<const std::size_t> columns);

    /// Logs in again if the connection was lost.
    void begin();
    void commit();
    void rollBack();
    bool inTransaction() const { return m_inTransaction && !m_loss; }

private:
    class Rows;

    // These run on the home thread.
    void open();
    void close();
    std::unique_ptr<QSqlQuery> prepare(const std::string& sql);
    void run(const std::string& sql);
    [[noreturn]] void fail(const QSqlError& error);

    const Login& m_login;
    std::unique_ptr<HomeThread> m_thread;
    std::unique_ptr<QSqlDatabase> m_database;
    bool m_inTransaction = false;
    std::optional<Fault> m_loss; ///< Why the connection is gone.
};

} // namespace arcferry::oracle
