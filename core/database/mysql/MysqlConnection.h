#pragma once

#include "core/database/Database.h"

struct st_mysql;

namespace arcferry {

/// MariaDB's client library, which also speaks to MySQL, with its errors as Failures. It never connects again by
/// itself: that would commit half a transaction.
class MysqlConnection {
public:
    MysqlConnection(const DatabaseUrl& url, const DatabaseOptions& options);
    MysqlConnection(const MysqlConnection&) = delete;
    MysqlConnection& operator=(const MysqlConnection&) = delete;
    ~MysqlConnection() = default;

    void run(const std::string& sql, const std::function<void(Row)>& visit = {});
    /// Runs statements that write, and gives the number of rows that each one hit. A warning refuses them as an
    /// error does, since it means that the server stored something other than what it was given.
    std::vector<std::uint64_t> change(const std::string& sql);
    /// The same for LOAD DATA LOCAL, fed with the pieces that `next` gives. Nothing if the server forbids it.
    std::optional<std::uint64_t> load(const std::string& sql, const std::function<std::string_view()>& next);
    std::unique_ptr<Cursor> stream(const std::string& sql);

    bool isLost() const { return m_lost; }
    /// As the server has it: a deadlock or a time-out can end a transaction unasked.
    bool inTransaction();
    /// How long a statement may be. A longer one is refused here, since the server would hang up on it.
    std::size_t mostBytes() const { return m_mostBytes; }
    std::string version() const;

private:
    class ResultCursor;

    bool connect(const DatabaseUrl& url, const DatabaseOptions& options, bool withTls);
    void serveLoads();
    void send(const std::string& sql);
    bool nextResult();
    [[noreturn]] void fail();

    std::string m_address;
    std::unique_ptr<st_mysql, void (*)(st_mysql*)> m_handle;
    bool m_lost = false;
    bool m_failedLately = false;
    std::size_t m_mostBytes = SIZE_MAX;
    std::function<std::string_view()> m_nextPiece;
    std::string_view m_piece;
};

} // namespace arcferry
