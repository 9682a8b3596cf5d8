#include "core/database/oracle/DriverSession.h"

#include "core/base/Text.h"
#include "core/database/oracle/HomeThread.h"
#include "core/database/oracle/OracleError.h"

#include <QObject>
#include <QUuid>
#include <QtSql/QSqlDatabase>
#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>

namespace arcferry::oracle {

namespace {

/// An array takes its type from its first element, so NULL must have one too.
QVariant bound(const Cell& cell)
{
    return cell && !cell->empty() ? QVariant(toQString(*cell)) : QVariant(QMetaType::fromType<QString>());
}

[[noreturn]] void failForDriver()
{
    throw Failure({.code = FaultCode::DriverMissing,
                   .value = worded(QObject::tr("Qt's QOCI plugin with Oracle's client library (or, with "
                                               "?route=sqlldr in the URL, the programs sqlldr and sqlplus)"))});
}

} // namespace

class DriverSession::Rows : public Cursor {
public:
    Rows(DriverSession& session, std::unique_ptr<QSqlQuery> query, std::size_t width)
        : m_session(session), m_query(std::move(query)), m_batch{.width = width}
    {
    }

    ~Rows() override
    {
        m_session.m_thread->run([this] { m_query.reset(); });
    }

    std::optional<Row> next() override
    {
        if (m_next == m_batch.size() && m_query) {
            m_session.m_thread->run([this] { refill(); });
        }
        return m_next < m_batch.size() ? std::optional(m_batch.row(m_next++)) : std::nullopt;
    }

private:
    void refill()
    {
        m_batch = {.width = m_batch.width};
        m_next = 0;
        while (m_batch.size() < Batch::UsualRows && m_query->next()) {
            for (int column = 0; std::cmp_less(column, m_batch.width); ++column) {
                const std::string text = m_query->value(column).toString().toStdString();
                m_batch.cells.push_back(text.empty() ? Cell() : m_batch.text.keep(text));
            }
            m_batch.origins.emplace_back();
        }
        // An error looks like the end of the rows.
        if (m_query->lastError().isValid()) {
            m_session.fail(m_query->lastError());
        }
        if (m_batch.size() < Batch::UsualRows) {
            m_query.reset();
        }
    }

    DriverSession& m_session;
    std::unique_ptr<QSqlQuery> m_query;
    Batch m_batch;
    std::size_t m_next = 0;
};

DriverSession::DriverSession(const Login& login) : m_login(login), m_thread(std::make_unique<HomeThread>())
{
    if (!QSqlDatabase::isDriverAvailable("QOCI")) {
        failForDriver();
    }
    if (const auto opened = attempt([this] { m_thread->run([this] { open(); }); }); !opened) {
        m_thread->run([this] { close(); });
        throw Failure(opened.error());
    }
}

DriverSession::~DriverSession()
{
    m_thread->run([this] { close(); });
}

void DriverSession::open()
{
    close();
    m_database = std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase("QOCI", QUuid::createUuid().toString()));
    // The plugin is there, but it cannot be loaded.
    if (!m_database->isValid()) {
        failForDriver();
    }
    // With a host name, QOCI would take the service for a SID.
    m_database->setDatabaseName(toQString(m_login.identifier));
    m_database->setConnectOptions("OCI_ATTR_PREFETCH_ROWS=2048;OCI_ATTR_PREFETCH_MEMORY=8388608");
    m_database->setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!m_database->open(toQString(m_login.url.user), toQString(m_login.password()))) {
        fail(m_database->lastError());
    }
    m_loss.reset();
    // A session without its settings must not be used.
    if (const auto set = attempt([this] { std::ranges::for_each(m_login.settings, [this](auto& sql) { run(sql); }); });
        !set) {
        throw Failure(m_loss.emplace(set.error()));
    }
}

void DriverSession::close()
{
    if (m_database) {
        // Oracle commits at an orderly logout.
        if (std::exchange(m_inTransaction, false)) {
            m_database->rollback();
        }
        const QString name = m_database->connectionName();
        m_database.reset();
        QSqlDatabase::removeDatabase(name);
    }
}

void DriverSession::fail(const QSqlError& error)
{
    const OracleError reported(error.text().toStdString());
    if (reported.endsSession()) {
        m_loss = reported.fault();
    }
    throw Failure(reported.fault());
}

std::unique_ptr<QSqlQuery> DriverSession::prepare(const std::string& sql)
{
    if (m_loss) {
        throw Failure(*m_loss);
    }
    auto query = std::make_unique<QSqlQuery>(*m_database);
    query->setForwardOnly(true);
    if (!sql.empty() && !query->prepare(toQString(sql))) {
        fail(query->lastError());
    }
    return query;
}

/// Not prepared, or Qt would take a trigger's :NEW for a placeholder.
void DriverSession::run(const std::string& sql)
{
    if (const std::unique_ptr<QSqlQuery> query = prepare({}); !query->exec(toQString(sql))) {
        fail(query->lastError());
    }
}

void DriverSession::execute(const std::string& sql)
{
    m_thread->run([&] { run(sql); });
}

std::unique_ptr<Cursor> DriverSession::select(const Query& query)
{
    std::string sql;
    for (const Selected& column : query.columns) {
        sql.append(sql.empty() ? "SELECT " : ", ").append(column.sql);
    }
    sql += " FROM " + query.from;
    return m_thread->run([&] {
        std::unique_ptr<QSqlQuery> prepared = prepare(query.values.empty() ? "" : sql);
        for (const Cell& value : query.values) {
            prepared->addBindValue(bound(value));
        }
        if (!(query.values.empty() ? prepared->exec(toQString(sql)) : prepared->exec())) {
            fail(prepared->lastError());
        }
        return std::make_unique<Rows>(*this, std::move(prepared), query.columns.size());
    });
}

/// QOCI binds national characters, with which Oracle would convert the column and not use its index.
std::string DriverSession::text(const Cell& value, Query& query) const
{
    query.values.push_back(value);
    return "TO_CHAR(?)";
}

std::uint64_t DriverSession::executeBatch(const std::string& sql, std::span<const Row> rows,
                                          std::span<const std::size_t> columns)
{
    return m_thread->run([&] {
        std::uint64_t changed = 0;
        // QOCI gives every value the room of the longest.
        for (std::size_t start = 0; start < rows.size(); start += Batch::UsualRows) {
            const std::span<const Row> some = rows.subspan(start, std::min(Batch::UsualRows, rows.size() - start));
            const std::unique_ptr<QSqlQuery> query = prepare(sql);
            for (const std::size_t column : columns) {
                QVariantList values;
                std::ranges::transform(some, std::back_inserter(values), [&](Row row) { return bound(row[column]); });
                query->addBindValue(values);
            }
            if (!query->execBatch()) {
                fail(query->lastError());
            }
            changed += static_cast<std::uint64_t>(query->numRowsAffected());
        }
        return changed;
    });
}

void DriverSession::begin()
{
    m_thread->run([this] {
        // Only a round trip shows whether the server is still there.
        if (const auto alive = attempt([this] { run("ROLLBACK"); }); !alive && !m_loss) {
            throw Failure(alive.error());
        }
        if (m_loss) {
            open();
        }
        if (!m_database->transaction()) {
            fail(m_database->lastError());
        }
        m_inTransaction = true;
    });
}

void DriverSession::commit()
{
    m_thread->run([this] {
        if (m_loss || !m_inTransaction) {
            m_loss ? throw Failure(*m_loss) : throwTransactionEnded();
        }
        if (!m_database->commit()) {
            fail(m_database->lastError());
        }
        m_inTransaction = false;
    });
}

void DriverSession::rollBack()
{
    m_thread->run([this] {
        // Whatever is left of the transaction must never be committed by a later one.
        if (std::exchange(m_inTransaction, false) && !m_database->rollback()) {
            m_loss = OracleError(m_database->lastError().text().toStdString()).fault();
        }
    });
}

} // namespace arcferry::oracle
