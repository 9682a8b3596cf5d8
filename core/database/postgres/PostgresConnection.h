#pragma once

#include "core/database/Database.h"

struct pg_conn;
struct pg_result;

namespace arcferry {

/// libpq, with its errors as Failures.
class PostgresConnection {
public:
    PostgresConnection(const DatabaseUrl& url, const DatabaseOptions& options);

    /// Gives the server's tag for the last statement, such as "COMMIT".
    std::string run(const std::string& sql, const std::function<void(Row)>& visit = {});
    /// Sends the pieces that `next` gives until one is empty, and gives the number of rows that the server took.
    std::uint64_t copyIn(const std::string& sql, const std::function<std::string_view()>& next);
    std::unique_ptr<Cursor> copyOut(const std::string& sql);

    bool isLost() const;
    bool inTransaction() const;
    /// One of those that the server reports by itself.
    std::string setting(const char* name) const;

private:
    class CopyCursor;
    using Reply = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    Reply checked(pg_result* result);
    Reply lastReply();

    std::string m_address;
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> m_handle;
};

} // namespace arcferry
