#include "core/database/sqlite/SqliteConnection.h"

#include "core/base/Digest.h"
#include "core/base/FileSystem.h"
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

template<typename Number> bool parsesWhole(std::string_view text, Number& number)
{
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end();
}

/// The fewest digits that give the number back. Money is by far the most common, and has a quicker way.
char* spell(double number, std::span<char> digits)
{
    constexpr double MostCents = 1e15;
    char* const limit = digits.data() + digits.size();
    const auto cents = number >= 1 && number * 100 < MostCents ? static_cast<std::int64_t>(number * 100 + 0.5) : 0;
    if (cents == 0 || static_cast<double>(cents) / 100 != number) {
        return std::to_chars(digits.data(), limit, number, std::chars_format::fixed).ptr;
    }
    char* end = std::to_chars(digits.data(), limit, cents / 100).ptr;
    end[0] = '.';
    end[1] = static_cast<char>('0' + cents / 10 % 10);
    end[2] = static_cast<char>('0' + cents % 10);
    return end + (cents % 10 != 0 ? 3 : cents % 100 != 0 ? 2 : 0);
}

using Write = ssize_t (*)(int, const void*, std::size_t, off64_t);
Write plainWrite = nullptr;

/// Has the disk start on the pages of a large transaction as they come, which leaves the commit little to wait for.
ssize_t writeAhead(int descriptor, const void* bytes, std::size_t size, off64_t offset)
{
    constexpr std::size_t Round = std::size_t{2} << 20U;
    thread_local std::array<std::size_t, 64> waiting{};
    if (std::size_t& own = waiting.at(static_cast<std::size_t>(descriptor) % waiting.size()); (own += size) > Round) {
        startWriteBack(descriptor);
        own = 0;
    }
    return plainWrite(descriptor, bytes, size, offset);
}

/// This must come before SQLite's first use.
bool configure()
{
    // Counting memory takes a lock in every allocation.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
    plainWrite = reinterpret_cast<Write>(files->xGetSystemCall(files, "pwrite64"));
    return plainWrite != nullptr &&
           files->xSetSystemCall(files, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(writeAhead)) == SQLITE_OK;
}

sqlite3* openHandle(const Path& path, bool create)
{
    [[maybe_unused]] static const bool configured = configure();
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
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(cell->begin(), cell->end(), whole);
    const auto isZero = [](char c) { return c == '0'; };
    if (error == std::errc() && (end == cell->end() || (*end == '.' && std::all_of(end + 1, cell->end(), isZero)))) {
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

/// For a value that is not spelt as it comes: bytes, or one of a stray type.
std::string_view SqliteStatement::respelt(std::string_view text, int storage, const ColumnType& type,
                                          std::string& spelling)
{
    const bool wantsBytes = type.form == ColumnType::Form::Bytes;
    const bool isStray =
        storage == SQLITE_TEXT ? wantsBytes || text.starts_with(StrayMark) : storage != SQLITE_BLOB || !wantsBytes;
    std::string spelt = type.verbatim && isStray ? std::string{StrayMark, static_cast<char>('0' + storage)} : "";
    if (type.verbatim ? storage == SQLITE_BLOB : wantsBytes) {
        appendHex(spelt, {reinterpret_cast<const unsigned char*>(text.data()), text.size()});
    } else {
        spelt += text;
    }
    return spelling = std::move(spelt);
}

Row SqliteStatement::row(std::span<const Column> columns)
{
    static const ColumnType unknown;
    if (m_row.empty()) {
        m_row.resize(static_cast<std::size_t>(sqlite3_column_count(m_statement)));
        m_spellings.resize(m_row.size());
        m_digits.resize(m_row.size());
    }
    for (std::size_t at = 0; at < m_row.size(); ++at) {
        sqlite3_value* value = sqlite3_column_value(m_statement, static_cast<int>(at));
        const int storage = sqlite3_value_type(value);
        if (storage == SQLITE_NULL) {
            m_row[at].reset();
            continue;
        }
        const ColumnType& type = at < columns.size() ? columns[at].type : unknown;
        const char* start = m_digits[at].data();
        const char* end = nullptr;
        bool isUsual = type.form != ColumnType::Form::Bytes;
        if (storage == SQLITE_INTEGER || storage == SQLITE_FLOAT) {
            end = storage == SQLITE_FLOAT
                      ? spell(sqlite3_value_double(value), m_digits[at])
                      : std::to_chars(m_digits[at].begin(), m_digits[at].end(), sqlite3_value_int64(value)).ptr;
            isUsual = isUsual && (!type.verbatim || (type.binary && isDigit(end[-1])));
        } else {
            start = static_cast<const char*>(storage == SQLITE_BLOB ? sqlite3_value_blob(value)
                                                                    : sqlite3_value_text(value));
            end = start + sqlite3_value_bytes(value);
            isUsual = isUsual && storage == SQLITE_TEXT && (start == end || *start != StrayMark);
        }
        const std::string_view text =
            isUsual ? std::string_view(start, end) : respelt({start, end}, storage, type, m_spellings[at]);
        m_row[at].emplace(text.data(), text.size());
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

bool SqliteConnection::comparesBytewise(const std::string& table, const std::string& column)
{
    const char* collation = nullptr;
    const int status = sqlite3_table_column_metadata(m_handle.get(), nullptr, table.c_str(), column.c_str(), nullptr,
                                                     &collation, nullptr, nullptr, nullptr);
    return status == SQLITE_OK && sameIgnoringCase(collation, "BINARY") && value("PRAGMA encoding") == "UTF-8";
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
