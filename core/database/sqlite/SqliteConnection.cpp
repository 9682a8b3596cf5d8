#include "core/database/sqlite/SqliteConnection.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/database/SqlDialect.h"

#include <sqlite3.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace arcferry {

namespace {

/// SQLite lets any column hold any value. One that a verbatim column would not turn back into what it is begins with
/// this byte, which no UTF-8 has. After it come the value's storage class, as a digit, and its text.
constexpr char StrayMark = '\xFF';
constexpr std::size_t LongestNumber = 400;

template<typename Number> bool parsesWhole(std::string_view text, Number& number)
{
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

sqlite3* openHandle(const Path& path, bool create)
{
    // Counting memory takes a lock in every allocation. This must come before SQLite's first use.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* handle = nullptr;
    sqlite3_open_v2(path.c_str(), &handle,
                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    return handle;
}

void holdsBytes(sqlite3_context* context, int /*count*/, sqlite3_value** values)
{
    const void* text = sqlite3_value_blob(values[0]);
    const void* part = sqlite3_value_blob(values[1]);
    const auto size = [&](int value) { return static_cast<std::size_t>(sqlite3_value_bytes(values[value])); };
    const bool holds = text != nullptr && part != nullptr && ::memmem(text, size(0), part, size(1)) != nullptr;
    sqlite3_result_int(context, holds ? 1 : 0);
}

} // namespace

void SqliteStatement::bind(const Cell& cell)
{
    const int status = cell ? sqlite3_bind_text(m_statement, ++m_bound, cell->empty() ? "" : cell->data(),
                                                static_cast<int>(cell->size()), SQLITE_STATIC)
                            : sqlite3_bind_null(m_statement, ++m_bound);
    if (status != SQLITE_OK) {
        m_connection.fail();
    }
}

void SqliteStatement::bind(const Cell& cell, const ColumnType& type)
{
    if (cell && type.verbatim && cell->starts_with(StrayMark)) {
        bindStray(*cell);
        return;
    }
    if (cell && type.form == ColumnType::Form::Bytes) {
        const QByteArray bytes = QByteArray::fromHex(QByteArray::fromRawData(cell->data(), std::ssize(*cell)));
        sqlite3_bind_blob(m_statement, ++m_bound, bytes.constData(), static_cast<int>(bytes.size()), SQLITE_TRANSIENT);
        return;
    }
    if (!cell || !type.binary) {
        bind(cell);
        return;
    }
    // SQLite's own conversion of text may miss the nearest double, and then the number would not read back.
    const std::size_t point = cell->find('.');
    const bool isWhole =
        point == std::string_view::npos || cell->find_first_not_of('0', point + 1) == std::string_view::npos;
    if (std::int64_t whole = 0; isWhole && parsesWhole(cell->substr(0, point), whole)) {
        sqlite3_bind_int64(m_statement, ++m_bound, whole);
    } else if (double fraction = 0; parsesWhole(*cell, fraction) && std::isfinite(fraction)) {
        sqlite3_bind_double(m_statement, ++m_bound, fraction);
    } else {
        bind(cell);
    }
}

void SqliteStatement::bindStray(std::string_view marked)
{
    const int storage = marked.at(1) - '0';
    const std::string_view text = marked.substr(2);
    if (double number = 0; storage == SQLITE_FLOAT && parsesWhole(text, number)) {
        sqlite3_bind_double(m_statement, ++m_bound, number);
    } else if (storage == SQLITE_TEXT) {
        bind(text);
    } else {
        bind(text, storage == SQLITE_BLOB ? ColumnType{.form = ColumnType::Form::Bytes} : ColumnType::integer());
    }
}

bool SqliteStatement::step()
{
    const int status = sqlite3_step(m_statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        m_connection.fail();
    }
    return status == SQLITE_ROW;
}

std::optional<std::string> SqliteStatement::tryRun()
{
    const int status = sqlite3_step(m_statement);
    if (status != SQLITE_DONE && status != SQLITE_CONSTRAINT && status != SQLITE_MISMATCH) {
        m_connection.fail();
    }
    std::optional<std::string> reason =
        status == SQLITE_DONE ? std::nullopt : std::optional(m_connection.lastMessage());
    reset();
    return reason;
}

void SqliteStatement::reset()
{
    sqlite3_reset(m_statement);
    m_bound = 0;
}

Cell SqliteStatement::cellAt(std::size_t at, const Column* column)
{
    sqlite3_value* value = sqlite3_column_value(m_statement, static_cast<int>(at));
    const int storage = sqlite3_value_type(value);
    if (storage == SQLITE_NULL) {
        return std::nullopt;
    }
    const bool wantsBytes = column != nullptr && column->type.form == ColumnType::Form::Bytes;
    const bool marks = column != nullptr && column->type.verbatim;
    std::string& spelling = m_spellings[at];
    std::string_view text;
    bool isStray = wantsBytes != (storage == SQLITE_BLOB);
    if (storage == SQLITE_INTEGER || storage == SQLITE_FLOAT) {
        spelling.resize(std::max(spelling.size(), LongestNumber));
        char* end = spelling.data() + spelling.size();
        end = storage == SQLITE_INTEGER
                  ? std::to_chars(spelling.data(), end, sqlite3_value_int64(value)).ptr
                  : std::to_chars(spelling.data(), end, sqlite3_value_double(value), std::chars_format::fixed).ptr;
        text = {spelling.data(), end};
        isStray = marks && (!column->type.binary || !isDigit(text.back()));
    } else {
        const void* bytes = storage == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
        text = {static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_value_bytes(value))};
        isStray = isStray || text.starts_with(StrayMark);
    }
    if (marks ? storage == SQLITE_BLOB : wantsBytes) {
        std::string hex;
        appendHex(hex, {reinterpret_cast<const unsigned char*>(text.data()), text.size()});
        text = spelling = std::move(hex);
    }
    if (marks && isStray) {
        text = spelling = std::string{StrayMark, static_cast<char>('0' + storage)}.append(text);
    }
    return text;
}

Row SqliteStatement::row(std::span<const Column> columns)
{
    m_row.resize(static_cast<std::size_t>(sqlite3_column_count(m_statement)));
    m_spellings.resize(m_row.size());
    for (std::size_t at = 0; at < m_row.size(); ++at) {
        m_row[at] = cellAt(at, at < columns.size() ? &columns[at] : nullptr);
    }
    return m_row;
}

SqliteConnection::SqliteConnection(Path path, bool create, std::chrono::milliseconds lockTimeout)
    : m_path(std::move(path)), m_handle(openHandle(m_path, create), sqlite3_close_v2)
{
    if (sqlite3_errcode(m_handle.get()) != SQLITE_OK) {
        fail();
    }
    sqlite3_busy_timeout(m_handle.get(), static_cast<int>(std::min<std::int64_t>(lockTimeout.count(), INT_MAX)));
    // Otherwise a misspelt "column" is taken as text.
    sqlite3_db_config(m_handle.get(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
}

SqliteConnection::~SqliteConnection()
{
    for (const auto& [sql, statement] : m_statements) {
        sqlite3_finalize(statement);
    }
}

SqliteStatement SqliteConnection::prepare(const std::string& sql)
{
    sqlite3_stmt*& statement = m_statements[sql];
    if (statement == nullptr && sqlite3_prepare_v2(m_handle.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) {
        fail();
    }
    return {*this, statement};
}

void SqliteConnection::run(const std::string& sql, const std::vector<Cell>& parameters,
                           const std::function<void(Row)>& visit)
{
    SqliteStatement statement = prepare(sql);
    for (const Cell& parameter : parameters) {
        statement.bind(parameter);
    }
    while (statement.step()) {
        if (visit) {
            visit(statement.row());
        }
    }
}

std::optional<std::string> SqliteConnection::value(const std::string& sql, const std::vector<Cell>& parameters)
{
    std::optional<std::string> first;
    run(sql, parameters, [&](Row row) {
        if (!first) {
            first = row.front();
        }
    });
    return first;
}

void SqliteConnection::rollBack() noexcept
{
    // If this fails, the rollback journal is still there, and whoever opens the file next finishes the job.
    sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void SqliteConnection::addByteSearch()
{
    if (sqlite3_create_function(m_handle.get(), "holds_bytes", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                                holdsBytes, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

std::int64_t SqliteConnection::changes() const
{
    return sqlite3_changes64(m_handle.get());
}

bool SqliteConnection::inTransaction() const
{
    return sqlite3_get_autocommit(m_handle.get()) == 0;
}

bool SqliteConnection::hasOpenForeignKeys() const
{
    int open = 0;
    int peak = 0;
    sqlite3_db_status(m_handle.get(), SQLITE_DBSTATUS_DEFERRED_FKS, &open, &peak, 0);
    return open != 0;
}

bool SqliteConnection::comparesBytewise(const std::string& table, const std::string& column) const
{
    const char* collation = nullptr;
    const int status = sqlite3_table_column_metadata(m_handle.get(), nullptr, table.c_str(), column.c_str(), nullptr,
                                                     &collation, nullptr, nullptr, nullptr);
    return status == SQLITE_OK && sameIgnoringCase(collation, "BINARY");
}

std::string SqliteConnection::lastMessage() const
{
    return sqlite3_errmsg(m_handle.get());
}

void SqliteConnection::fail() const
{
    const int status = sqlite3_errcode(m_handle.get());
    const FaultCode code = status == SQLITE_BUSY || status == SQLITE_LOCKED ? FaultCode::DatabaseBusy
                           : status == SQLITE_CONSTRAINT                    ? FaultCode::RowRejected
                                                                            : FaultCode::DatabaseError;
    throw Failure({.code = code,
                   .file = m_path,
                   .value = code == FaultCode::RowRejected ? "" : lastMessage(),
                   .details = {lastMessage()}});
}

std::string quotedName(std::string_view name)
{
    return enclosed(name, '"');
}

} // namespace arcferry
