#pragma once

#include "core/base/File.h"
#include "core/rows/ColumnType.h"

#include <array>
#include <chrono>
#include <functional>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace arcferry {

class SqliteConnection;

/// One use of a prepared statement. Bound text is not copied, so it must outlive the use.
class SqliteStatement {
public:
    SqliteStatement(SqliteConnection& connection, sqlite3_stmt* statement)
        : m_connection(connection), m_statement(statement)
    {
    }
    SqliteStatement(const SqliteStatement&) = delete;
    SqliteStatement& operator=(const SqliteStatement&) = delete;
    ~SqliteStatement() { reset(); }

    /// Binds the next parameter.
    void bind(const Cell& cell);
    void bind(const Cell& cell, const ColumnType& type);
    /// False when no row is left.
    bool step();
    /// Runs to the end and makes the statement ready for other values. Gives the reason if the data was refused.
    std::optional<std::string> tryRun();
    void reset();
    /// Valid until the next step. The columns, where they are known, say which hold bytes.
    Row row(std::span<const Column> columns = {});

private:
    void bindStray(std::string_view marked);
    static std::string_view respelt(std::string_view text, int storage, const ColumnType& type, std::string& spelling);

    SqliteConnection& m_connection;
    sqlite3_stmt* m_statement;
    int m_bound = 0;
    std::vector<Cell> m_row;
    std::vector<std::string> m_spellings;
    std::vector<std::array<char, 400>> m_digits; ///< Enough for any double.
};

/// A SQLite file, for a target and for the site's journal alike.
class SqliteConnection {
public:
    SqliteConnection(Path path, bool create, std::chrono::milliseconds lockTimeout);
    SqliteConnection(const SqliteConnection&) = delete;
    SqliteConnection& operator=(const SqliteConnection&) = delete;
    ~SqliteConnection();

    /// Statements are compiled once and kept.
    SqliteStatement prepare(const std::string& sql);
    void run(const std::string& sql, const std::vector<Cell>& parameters = {},
             const std::function<void(Row)>& visit = {});
    /// The first column of the first row.
    std::optional<std::string> value(const std::string& sql, const std::vector<Cell>& parameters = {});
    void rollBack() noexcept;
    /// Adds the SQL function holds_bytes(text, part), which is several times as fast as LIKE or instr() on Chinese.
    void addByteSearch();

    std::int64_t changes() const;
    bool inTransaction() const;
    /// True while a deferred foreign key lacks its parent.
    bool hasOpenForeignKeys() const;
    bool comparesBytewise(const std::string& table, const std::string& column);
    const Path& path() const { return m_path; }
    std::string lastMessage() const;
    [[noreturn]] void fail() const;

private:
    Path m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::unordered_map<std::string, sqlite3_stmt*> m_statements;
};

/// A name as SQL text, whatever it holds.
std::string quotedName(std::string_view name);

} // namespace arcferry
