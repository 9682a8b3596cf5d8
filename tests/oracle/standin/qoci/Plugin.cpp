#include "tests/oracle/standin/Wire.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSqlDriver>
#include <QSqlDriverPlugin>
#include <QSqlError>
#include <QSqlField>
#include <QSqlRecord>
#include <QSqlResult>

// Stands in for Qt 6.4's QOCI driver, with the habits that trap its users.
namespace arcferry::test {

namespace {

QSqlError errorOf(const QString& message)
{
    return QSqlError("Unable to execute statement", message, QSqlError::StatementError,
                     QString::number(message.mid(4, 5).toInt()));
}

class Driver : public QSqlDriver {
public:
    ~Driver() override { Driver::close(); }

    bool hasFeature(DriverFeature feature) const override
    {
        return QList{Transactions, Unicode, PreparedQueries, NamedPlaceholders, BatchOperations}.contains(feature);
    }

    /// With a host, the database's name would be a SID; without, it is passed on as it is.
    bool open(const QString& database, const QString& user, const QString& password, const QString& host, int /*port*/,
              const QString& /*options*/) override
    {
        static const QRegularExpression descriptor(
            R"(^\(DESCRIPTION=.*\(HOST=127\.0\.0\.1\)\(PORT=(\d+)\).*\((?:SERVICE_NAME|SID)=(\w+)\)\)\)$)");
        const QRegularExpressionMatch match = descriptor.match(host.isEmpty() ? database : QString());
        if (!match.hasMatch()) {
            return succeeded({"error", "ORA-12154: TNS:could not resolve the connect identifier specified"});
        }
        m_wire = std::make_unique<Wire>(match.captured(1).toInt());
        setOpen(succeeded(ask({"qoci", user, password, match.captured(2)})));
        setOpenError(!isOpen());
        return isOpen();
    }

    /// Oracle commits at an orderly logout.
    void close() override
    {
        if (m_wire && isOpen()) {
            ask({"COMMIT"});
        }
        m_wire.reset();
        setOpen(false);
    }

    QSqlResult* createResult() const override;

    bool beginTransaction() override { return m_inTransaction = succeeded(ask({"SET TRANSACTION READ WRITE"})); }
    bool commitTransaction() override { return endTransaction("COMMIT"); }
    bool rollbackTransaction() override { return endTransaction("ROLLBACK"); }

    bool inTransaction() const { return m_inTransaction; }
    QStringList ask(const QStringList& request) const
    {
        return m_wire ? m_wire->exchange(request) : QStringList{"error", "ORA-03114: not connected to ORACLE"};
    }

private:
    bool succeeded(const QStringList& answer)
    {
        if (answer.front() == "error") {
            setLastError(errorOf(answer[1]));
        }
        return answer.front() != "error";
    }

    bool endTransaction(const QString& how)
    {
        const bool ended = succeeded(ask({how}));
        m_inTransaction = m_inTransaction && !ended;
        return ended;
    }

    std::unique_ptr<Wire> m_wire;
    bool m_inTransaction = false;
};

class Result : public QSqlResult {
public:
    /// Whether it commits each statement is settled here, for good.
    explicit Result(const Driver* driver) : QSqlResult(driver), m_driver(*driver), m_commits(!driver->inTransaction())
    {
    }

protected:
    bool prepare(const QString& sql) override
    {
        m_sql = sql;
        return QSqlResult::prepare(sql);
    }

    bool reset(const QString& sql) override { return send({sql}) && finish(); }

    bool exec() override
    {
        QStringList request{m_sql};
        for (const QVariant& value : boundValues()) {
            request << (value.isNull() ? QString() : value.toString());
        }
        return send(request) && finish();
    }

    /// The first list gives the number of rows, and each list's first element its type. The rows before one that is
    /// refused stay, and so does the error, until the next prepare().
    bool execBatch(bool /*arrayBind*/) override
    {
        QList<QVariantList> columns;
        for (const QVariant& list : boundValues()) {
            columns << list.toList();
        }
        int changed = 0;
        for (qsizetype row = 0; row < columns.value(0).size(); ++row) {
            QStringList request{m_sql};
            for (const QVariantList& column : columns) {
                const QString text = column.value(row).isNull() ? QString() : column[row].toString();
                request << (column.value(0).isValid() ? text : QString::fromLatin1(text.toUtf8().toHex()));
            }
            if (!send(request)) {
                return false;
            }
            changed += m_changed;
        }
        m_changed = changed;
        return finish() && !lastError().isValid();
    }

    QVariant data(int column) override
    {
        const QString text = cell(column);
        const QString kind = m_head.value(2 * column + 1);
        if (text.isNull()) {
            return QVariant(QMetaType::fromType<QString>());
        }
        if (kind == "date") {
            return QDateTime::fromString(text.left(23), Qt::ISODateWithMs);
        }
        return kind == "number" && numericalPrecisionPolicy() != QSql::HighPrecision ? QVariant(text.toDouble()) : text;
    }

    QSqlRecord record() const override
    {
        QSqlRecord fields;
        for (qsizetype at = 0; at < m_head.size(); at += 2) {
            fields.append(QSqlField(m_head[at]));
        }
        return fields;
    }

    bool fetch(int row) override
    {
        const bool exists = row >= 0 && row * width() < m_cells.size();
        setAt(exists ? row : at());
        return exists;
    }

    bool isNull(int column) override { return cell(column).isNull(); }
    bool fetchFirst() override { return fetch(0); }
    bool fetchLast() override { return width() > 0 && fetch(static_cast<int>(m_cells.size() / width()) - 1); }
    int size() override { return -1; }
    int numRowsAffected() override { return m_changed; }

private:
    qsizetype width() const { return m_head.size() / 2; }
    QString cell(int column) const { return m_cells.value(at() * width() + column); }

    bool send(const QStringList& request)
    {
        const QStringList answer = m_driver.ask(request);
        if (answer.front() == "error") {
            setLastError(errorOf(answer[1]));
            return false;
        }
        setSelect(answer.front() == "rows");
        m_changed = isSelect() ? 0 : answer[1].toInt();
        m_head = answer.mid(2, isSelect() ? 2 * answer[1].toInt() : 0);
        m_cells = answer.mid(2 + m_head.size());
        return true;
    }

    bool finish()
    {
        setAt(QSql::BeforeFirstRow);
        setActive(true);
        return !m_commits || m_driver.ask({"COMMIT"}).front() != "error";
    }

    const Driver& m_driver;
    const bool m_commits;
    QString m_sql;
    QStringList m_head; ///< Each column's name and kind.
    QStringList m_cells;
    int m_changed = 0;
};

QSqlResult* Driver::createResult() const
{
    return new Result(this);
}

} // namespace

class Plugin : public QSqlDriverPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.qt-project.Qt.QSqlDriverFactoryInterface" FILE "keys.json")

public:
    QSqlDriver* create(const QString& /*key*/) override { return new Driver; }
};

} // namespace arcferry::test

#include "Plugin.moc"
