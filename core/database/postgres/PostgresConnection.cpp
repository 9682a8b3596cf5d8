#include "core/database/postgres/PostgresConnection.h"

#include "core/base/Text.h"

#include <libpq-fe.h>

#include <cstring>

namespace arcferry {

namespace {

std::string oneLine(const char* message)
{
    return QString::fromUtf8(message).simplified().toStdString();
}

PGconn* connect(const DatabaseUrl& url, const DatabaseOptions& options)
{
    // Without keep-alives, a wait for a server that has vanished would never end.
    std::map<std::string, std::string> settings{{"host", url.host},
                                                {"port", url.port == 0 ? "" : std::to_string(url.port)},
                                                {"user", url.user},
                                                {"dbname", url.database},
                                                {"application_name", "arcferry"},
                                                {"connect_timeout", "15"},
                                                {"keepalives_idle", "30"},
                                                {"keepalives_interval", "10"},
                                                {"keepalives_count", "6"}};
    for (const auto& [name, value] : url.engineOptions()) {
        const bool isFile = positionOf({"sslrootcert", "sslcert", "sslkey", "sslcrl", "passfile"}, name).has_value();
        settings[name] = isFile ? (options.baseFolder / value).string() : value;
    }
    // By itself, libpq would go on without TLS when the certificate fails the check.
    if (settings.contains("sslrootcert")) {
        settings.try_emplace("sslmode", "verify-full");
    }
    settings["client_encoding"] = "UTF8";
    settings["password"] = passwordFor(url, options.baseFolder).value_or("");
    std::vector<const char*> names;
    std::vector<const char*> values;
    for (const auto& [name, value] : settings) {
        names.push_back(name.c_str());
        values.push_back(value.c_str());
    }
    names.push_back(nullptr);
    values.push_back(nullptr);
    return PQconnectdbParams(names.data(), values.data(), 0);
}

/// libpq gives no code for a failed login, only words.
bool isOwnMistake(const PGconn* handle, const std::string& message)
{
    constexpr std::array Signs{"authentication failed", "does not exist",  "pg_hba.conf", "invalid ",
                               "certificate",           "SSL was required"};
    return PQconnectionNeedsPassword(handle) != 0 ||
           std::ranges::any_of(Signs, [&](const char* sign) { return message.find(sign) != std::string::npos; });
}

FaultCode codeFor(std::string_view state)
{
    // Bad values, constraints, triggers that raise an error, and an index entry that is too large.
    for (const std::string_view start : {"22", "23", "27", "44", "09", "P0", "54000"}) {
        if (state.starts_with(start)) {
            return FaultCode::RowRejected;
        }
    }
    if (state == "55P03" || state.starts_with("40")) {
        return FaultCode::DatabaseBusy;
    }
    return state.starts_with("42") || state == "0A000" ? FaultCode::StatementRefused : FaultCode::DatabaseError;
}

char unescaped(char letter)
{
    const std::size_t at = std::string_view("bfnrtv").find(letter);
    return at == std::string_view::npos ? letter : "\b\f\n\r\t\v"[at];
}

/// A field of COPY's text format, which shrinks in place.
Cell decoded(std::span<char> field)
{
    if (std::memchr(field.data(), '\\', field.size()) == nullptr) {
        return std::string_view(field.data(), field.size());
    }
    if (field.size() == 2 && field[1] == 'N') {
        return std::nullopt;
    }
    std::size_t size = 0;
    for (std::size_t at = 0; at < field.size(); ++at) {
        field[size++] = field[at] == '\\' && at + 1 < field.size() ? unescaped(field[++at]) : field[at];
    }
    return std::string_view(field.data(), size);
}

} // namespace

class PostgresConnection::CopyCursor : public Cursor {
public:
    explicit CopyCursor(PostgresConnection& connection) : m_connection(connection) {}

    std::optional<Row> next() override
    {
        char* line = nullptr;
        const int size = m_ended ? -1 : PQgetCopyData(m_connection.m_handle.get(), &line, 0);
        m_line.reset(line);
        if (size < 0) {
            if (!std::exchange(m_ended, true)) {
                m_connection.lastReply();
            }
            return std::nullopt;
        }
        m_row.clear();
        line[size - 1] = '\t';
        for (char *start = line, *end = line + size; start < end;) {
            auto* stop = static_cast<char*>(std::memchr(start, '\t', static_cast<std::size_t>(end - start)));
            m_row.push_back(decoded({start, stop}));
            start = stop + 1;
        }
        return m_row;
    }

private:
    // libpq drops the rows that nobody asked for before it sends the next statement.
    PostgresConnection& m_connection;
    std::unique_ptr<char, void (*)(void*)> m_line{nullptr, PQfreemem};
    std::vector<Cell> m_row;
    bool m_ended = false;
};

PostgresConnection::PostgresConnection(const DatabaseUrl& url, const DatabaseOptions& options)
    : m_address(url.address()), m_handle(connect(url, options), PQfinish)
{
    if (isLost()) {
        const std::string message = oneLine(PQerrorMessage(m_handle.get()));
        throw Failure(
            {.code = isOwnMistake(m_handle.get(), message) ? FaultCode::LoginRefused : FaultCode::DatabaseError,
             .file = m_address,
             .value = message});
    }
    PQsetNoticeProcessor(m_handle.get(), [](void*, const char*) {}, nullptr);
    // A transaction may wait long for its scans. The server's keep-alives are what frees the lock of a dead client.
    run("SET DateStyle = 'ISO, YMD'; SET IntervalStyle = postgres; SET extra_float_digits = 3;"
        "SET jit = off; SET standard_conforming_strings = on; SET statement_timeout = 0;"
        "SET array_nulls = on; SET idle_in_transaction_session_timeout = 0;"
        "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 6;"
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';"
        "SET lock_timeout = " +
        std::to_string(std::clamp<std::int64_t>(options.lockTimeout.count(), 1, INT_MAX)) +
        (options.inUtc ? "; SET TimeZone = 'UTC'" : "") + (options.needsAllRows ? "; SET row_security = off" : ""));
}

PostgresConnection::Reply PostgresConnection::checked(pg_result* result)
{
    Reply reply(result, PQclear);
    if (const ExecStatusType status = PQresultStatus(result);
        status != PGRES_FATAL_ERROR && status != PGRES_BAD_RESPONSE) {
        return reply;
    }
    const auto field = [result](int name) { return oneLine(PQresultErrorField(result, name)); };
    const std::string detail = field(PG_DIAG_MESSAGE_DETAIL);
    std::string message = field(PG_DIAG_MESSAGE_PRIMARY);
    message = message.empty() ? oneLine(PQerrorMessage(m_handle.get())) : message;
    // A whole row in the message could hold anything about a person, and its line is named anyway.
    message += detail.empty() || detail.starts_with("Failing row") ? "" : " (" + detail + ")";
    // A trigger may raise its error under any code.
    const bool isRaised =
        field(PG_DIAG_SOURCE_FUNCTION) == "exec_stmt_raise" && !field(PG_DIAG_SQLSTATE).starts_with("40");
    const FaultCode code = isRaised ? FaultCode::RowRejected : codeFor(field(PG_DIAG_SQLSTATE));
    // For a deferred constraint, its name and its table are all that says where the row is.
    const std::string table = code == FaultCode::RowRejected ? field(PG_DIAG_TABLE_NAME) : "";
    throw Failure({.code = code,
                   .file = table.empty() ? m_address : table,
                   .value = code == FaultCode::RowRejected ? field(PG_DIAG_CONSTRAINT_NAME) : message,
                   .details = {message}});
}

PostgresConnection::Reply PostgresConnection::lastReply()
{
    PGresult* first = PQgetResult(m_handle.get());
    while (PGresult* other = isLost() ? nullptr : PQgetResult(m_handle.get())) {
        PQclear(other);
    }
    return checked(first);
}

std::string PostgresConnection::run(const std::string& sql, const std::function<void(Row)>& visit)
{
    if (sql.find('\0') != std::string::npos) {
        throw Failure({.code = FaultCode::RowRejected, .details = {"NUL"}});
    }
    const Reply reply = checked(PQexec(m_handle.get(), sql.c_str()));
    std::vector<Cell> cells(static_cast<std::size_t>(PQnfields(reply.get())));
    for (int row = 0; visit && row < PQntuples(reply.get()); ++row) {
        for (int column = 0; column < std::ssize(cells); ++column) {
            cells[static_cast<std::size_t>(column)] =
                PQgetisnull(reply.get(), row, column) != 0 ? Cell() : Cell(PQgetvalue(reply.get(), row, column));
        }
        visit(cells);
    }
    return PQcmdStatus(reply.get());
}

std::uint64_t PostgresConnection::copyIn(const std::string& sql, const std::function<std::string_view()>& next)
{
    checked(PQexec(m_handle.get(), sql.c_str()));
    for (std::string_view piece = next(); !piece.empty(); piece = next()) {
        if (PQputCopyData(m_handle.get(), piece.data(), static_cast<int>(piece.size())) != 1) {
            checked(nullptr);
        }
    }
    if (PQputCopyEnd(m_handle.get(), nullptr) != 1) {
        checked(nullptr);
    }
    return std::stoull(PQcmdTuples(lastReply().get()));
}

std::unique_ptr<Cursor> PostgresConnection::copyOut(const std::string& sql)
{
    checked(PQexec(m_handle.get(), sql.c_str()));
    return std::make_unique<CopyCursor>(*this);
}

bool PostgresConnection::isLost() const
{
    return PQstatus(m_handle.get()) != CONNECTION_OK;
}

bool PostgresConnection::inTransaction() const
{
    const PGTransactionStatusType status = PQtransactionStatus(m_handle.get());
    return status != PQTRANS_IDLE && status != PQTRANS_UNKNOWN;
}

std::string PostgresConnection::setting(const char* name) const
{
    return oneLine(PQparameterStatus(m_handle.get(), name));
}

} // namespace arcferry
