#include "core/database/mysql/MysqlConnection.h"

#include "core/base/Text.h"

#include <QObject>
#include <QScopeGuard>

#include <errmsg.h>
#include <mysql.h>
#include <mysqld_error.h>

namespace arcferry {

namespace {

/// How long either side waits for the other. It is also how long a client that vanished holds the writer lock.
constexpr unsigned PatienceSeconds = 3600;

bool isAmong(unsigned number, std::initializer_list<unsigned> numbers)
{
    return std::ranges::count(numbers, number) > 0;
}

FaultCode codeFor(unsigned number, std::string_view state)
{
    constexpr unsigned CheckViolatedInMysql = 3819;
    // The standard leaves these states to applications, whose triggers may signal them under any number.
    const bool isSignalled = state.find_first_of("56789IJKLMNOPQRTUVW") == 0 && state != "70100";
    if (isSignalled || state.starts_with("22") || state.starts_with("23") || state.starts_with("45") ||
        state.starts_with("01") ||
        isAmong(number, {ER_SIGNAL_EXCEPTION, ER_NO_DEFAULT_FOR_FIELD, ER_TRUNCATED_WRONG_VALUE_FOR_FIELD,
                         ER_CANT_AGGREGATE_2COLLATIONS, ER_CANT_AGGREGATE_3COLLATIONS, ER_CANT_AGGREGATE_NCOLLATIONS,
                         ER_NO_PARTITION_FOR_GIVEN_VALUE, CheckViolatedInMysql})) {
        return FaultCode::RowRejected;
    }
    if (isAmong(number, {ER_LOCK_WAIT_TIMEOUT, ER_LOCK_DEADLOCK})) {
        return FaultCode::DatabaseBusy;
    }
    if (isAmong(number, {ER_ACCESS_DENIED_ERROR, ER_DBACCESS_DENIED_ERROR, ER_BAD_DB_ERROR,
                         ER_ACCESS_DENIED_NO_PASSWORD_ERROR, ER_HOST_NOT_PRIVILEGED})) {
        return FaultCode::LoginRefused;
    }
    // A name cannot hold a character of four bytes.
    return state.starts_with("42") || number == ER_INVALID_CHARACTER_STRING ? FaultCode::StatementRefused
                                                                            : FaultCode::DatabaseError;
}

/// "disabled", "preferred", "required" or, for anything stricter, "verify".
std::string tlsMode(const DatabaseUrl& url)
{
    for (const auto& [name, value] : url.engineOptions()) {
        if (!positionOf({"ssl-mode", "ssl-ca", "ssl-cert", "ssl-key", "ssl-crl", "socket"}, name) ||
            name != lowerAscii(name)) {
            throw Failure({.code = FaultCode::BadSettings,
                           .file = url.address(),
                           .value = worded(QObject::tr("There is no option %1."), name)});
        }
    }
    std::string mode = lowerAscii(url.option("ssl-mode", url.options.contains("ssl-ca") ? "verify_ca" : "preferred"));
    if (!positionOf({"disabled", "preferred", "required", "verify_ca", "verify_identity"}, mode)) {
        throw Failure({.code = FaultCode::BadSettings,
                       .file = url.address(),
                       .value = worded(QObject::tr("There is no option %1."), "ssl-mode=" + mode)});
    }
    return mode.starts_with("verify") ? "verify" : mode;
}

} // namespace

class MysqlConnection::ResultCursor : public Cursor {
public:
    explicit ResultCursor(MysqlConnection& connection)
        : m_connection(connection), m_result(mysql_use_result(connection.m_handle.get()), mysql_free_result),
          m_row(mysql_field_count(connection.m_handle.get()))
    {
    }

    std::optional<Row> next() override
    {
        char* const* fields = m_result ? mysql_fetch_row(m_result.get()) : nullptr;
        if (fields == nullptr) {
            if (mysql_errno(m_connection.m_handle.get()) != 0) {
                m_connection.fail();
            }
            return std::nullopt;
        }
        const unsigned long* sizes = mysql_fetch_lengths(m_result.get());
        for (std::size_t at = 0; at < m_row.size(); ++at) {
            m_row[at] = fields[at] == nullptr ? Cell() : Cell(std::in_place, fields[at], sizes[at]);
        }
        return m_row;
    }

private:
    MysqlConnection& m_connection;
    std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> m_result;
    std::vector<Cell> m_row;
};

MysqlConnection::MysqlConnection(const DatabaseUrl& url, const DatabaseOptions& options)
    : m_address(url.address()), m_handle(nullptr, mysql_close)
{
    // The first call is not safe on two threads at once.
    [[maybe_unused]] static const int started = mysql_library_init(0, nullptr, nullptr);
    const std::string mode = tlsMode(url);
    const auto tlsFailed = [this] { return mysql_errno(m_handle.get()) == CR_SSL_CONNECTION_ERROR; };
    const bool connected = connect(url, options, mode != "disabled") ||
                           (mode == "preferred" && tlsFailed() && connect(url, options, false));
    if (!connected && !tlsFailed()) {
        fail();
    }
    if (!connected || (mode != "disabled" && mode != "preferred" && mysql_get_ssl_cipher(m_handle.get()) == nullptr)) {
        throw Failure({.code = FaultCode::LoginRefused,
                       .file = m_address,
                       .value = connected ? "no TLS" : mysql_error(m_handle.get())});
    }
    serveLoads();
    const std::string lockSeconds =
        std::to_string(std::clamp<std::int64_t>(options.lockTimeout.count() / 1000, 1, 86400));
    const std::string patience = std::to_string(PatienceSeconds);
    // Strict and in UTF-8, whatever the server's own habits. A long IN list would become a table scan: MariaDB
    // makes a join of it, and both servers judge it by statistics that may be out of date.
    run("SET NAMES utf8mb4, "
        "sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION,NO_AUTO_VALUE_ON_ZERO', sql_notes = 1, "
        "autocommit = 1, completion_type = 0, foreign_key_checks = 1, unique_checks = 1, sql_safe_updates = 0, "
        "sql_select_limit = 18446744073709551615, innodb_lock_wait_timeout = " +
        lockSeconds + ", lock_wait_timeout = " + lockSeconds + ", wait_timeout = " + patience +
        ", net_write_timeout = " + patience + (options.inUtc ? ", time_zone = '+00:00'" : "") +
        " /*M!100318 , in_predicate_conversion_threshold = 0, eq_range_index_dive_limit = 0 */"
        " /*!50700 , eq_range_index_dive_limit = 0 */");
    run("SELECT @@max_allowed_packet - 16",
        [this](Row row) { m_mostBytes = std::stoull(std::string(row[0].value_or(""))); });
}

bool MysqlConnection::connect(const DatabaseUrl& url, const DatabaseOptions& options, bool withTls)
{
    m_handle.reset(mysql_init(nullptr));
    MYSQL* handle = m_handle.get();
    const auto set = [handle](mysql_option option, auto value) { mysql_options(handle, option, &value); };
    set(MYSQL_OPT_RECONNECT, my_bool{0});
    set(MYSQL_OPT_CONNECT_TIMEOUT, 15U);
    set(MYSQL_OPT_READ_TIMEOUT, PatienceSeconds);
    set(MYSQL_OPT_LOCAL_INFILE, 1U);
    // Otherwise "localhost" means the default socket, whatever the port.
    set(MYSQL_OPT_PROTOCOL, unsigned{url.port != 0 ? MYSQL_PROTOCOL_TCP : MYSQL_PROTOCOL_DEFAULT});
    set(MYSQL_OPT_SSL_ENFORCE, static_cast<my_bool>(withTls));
    set(MYSQL_OPT_SSL_VERIFY_SERVER_CERT, static_cast<my_bool>(tlsMode(url) == "verify"));
    mysql_options(handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    for (const auto& [name, option] : {std::pair{"ssl-ca", MYSQL_OPT_SSL_CA},
                                       {"ssl-cert", MYSQL_OPT_SSL_CERT},
                                       {"ssl-key", MYSQL_OPT_SSL_KEY},
                                       {"ssl-crl", MYSQL_OPT_SSL_CRL}}) {
        if (withTls && url.options.contains(name)) {
            mysql_options(handle, option, (options.baseFolder / url.option(name)).c_str());
        }
    }
    const std::string password = passwordFor(url, options.baseFolder).value_or("");
    const std::string socket = url.option("socket");
    // With FOUND_ROWS, an update counts the rows that it hits, not those whose values it changes.
    return mysql_real_connect(handle, url.host.c_str(), url.user.c_str(), password.c_str(), url.database.c_str(),
                              static_cast<unsigned>(url.port), socket.empty() ? nullptr : socket.c_str(),
                              CLIENT_FOUND_ROWS | CLIENT_MULTI_STATEMENTS) != nullptr;
}

/// Whatever file the server asks for, it gets the rows that load() is sending, and never anything from the disk.
void MysqlConnection::serveLoads()
{
    const auto open = [](void** state, const char*, void* connection) {
        *state = connection;
        return static_cast<MysqlConnection*>(connection)->m_nextPiece ? 0 : 1;
    };
    const auto read = [](void* state, char* buffer, unsigned size) {
        auto& self = *static_cast<MysqlConnection*>(state);
        self.m_piece = self.m_piece.empty() ? self.m_nextPiece() : self.m_piece;
        const std::size_t count = self.m_piece.copy(buffer, size);
        self.m_piece.remove_prefix(count);
        return static_cast<int>(count);
    };
    const auto error = [](void*, char* message, unsigned) {
        *message = '\0';
        return CR_UNKNOWN_ERROR;
    };
    mysql_set_local_infile_handler(m_handle.get(), open, read, [](void*) {}, error, this);
}

void MysqlConnection::fail()
{
    const unsigned number = mysql_errno(m_handle.get());
    m_failedLately = true;
    m_lost = m_lost || (number >= CR_MIN_ERROR && number <= CR_MAX_ERROR) ||
             isAmong(number, {ER_SERVER_SHUTDOWN, ER_CONNECTION_KILLED, ER_NET_PACKET_TOO_LARGE});
    const FaultCode code = codeFor(number, mysql_sqlstate(m_handle.get()));
    const std::string message = mysql_error(m_handle.get());
    throw Failure({.code = code,
                   .file = m_address,
                   .value = code == FaultCode::RowRejected ? "" : message,
                   .details = {message}});
}

void MysqlConnection::send(const std::string& sql)
{
    if (sql.size() > m_mostBytes) {
        throw Failure({.code = FaultCode::RowRejected, .details = {"> max_allowed_packet"}});
    }
    if (mysql_real_query(m_handle.get(), sql.data(), sql.size()) != 0) {
        fail();
    }
}

bool MysqlConnection::nextResult()
{
    const int status = mysql_next_result(m_handle.get());
    if (status > 0) {
        fail();
    }
    return status == 0;
}

void MysqlConnection::run(const std::string& sql, const std::function<void(Row)>& visit)
{
    send(sql);
    for (bool more = true; more; more = nextResult()) {
        ResultCursor cursor(*this);
        while (const std::optional<Row> row = cursor.next()) {
            if (visit) {
                visit(*row);
            }
        }
    }
}

std::vector<std::uint64_t> MysqlConnection::change(const std::string& sql)
{
    std::vector<std::uint64_t> counts;
    bool warned = false;
    send(sql);
    for (bool more = true; more; more = nextResult()) {
        counts.push_back(mysql_affected_rows(m_handle.get()));
        warned = warned || mysql_warning_count(m_handle.get()) > 0;
    }
    if (warned) {
        std::string reason;
        run("SHOW WARNINGS LIMIT 1", [&](Row row) { reason = row.back().value_or(""); });
        throw Failure({.code = FaultCode::RowRejected, .details = {reason}});
    }
    return counts;
}

std::optional<std::uint64_t> MysqlConnection::load(const std::string& sql,
                                                   const std::function<std::string_view()>& next)
{
    constexpr unsigned ForbiddenInMysql = 3948;
    m_nextPiece = next;
    m_piece = {};
    const auto end = qScopeGuard([this] { m_nextPiece = {}; });
    try {
        return change(sql).front();
    } catch (const Failure&) {
        if (!isAmong(mysql_errno(m_handle.get()),
                     {ER_NOT_ALLOWED_COMMAND, ER_LOAD_INFILE_CAPABILITY_DISABLED, ForbiddenInMysql})) {
            throw;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Cursor> MysqlConnection::stream(const std::string& sql)
{
    send(sql);
    return std::make_unique<ResultCursor>(*this);
}

bool MysqlConnection::inTransaction()
{
    // Every answer but an error carries the server's state.
    if (!m_lost && std::exchange(m_failedLately, false)) {
        m_lost = mysql_query(m_handle.get(), "DO 1") != 0;
    }
    return !m_lost && (m_handle->server_status & SERVER_STATUS_IN_TRANS) != 0;
}

std::string MysqlConnection::version() const
{
    return mysql_get_server_info(m_handle.get());
}

} // namespace arcferry
