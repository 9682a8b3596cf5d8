#include "core/database/oracle/Dictionary.h"
#include "core/database/oracle/LoaderTransaction.h"
#include "core/database/oracle/Lookup.h"
#include "core/database/oracle/OracleDatabase.h"

#include <utility>

namespace arcferry::oracle {

namespace {

/// Oracle through its own command-line tools. Nothing reaches the target's tables before the commit, so no lock is held
/// until then either; instead, the commit fails if another writer has come between.
class LoaderDatabase : public Database {
public:
    explicit LoaderDatabase(Login login) : m_login(std::move(login)), m_session(m_login), m_dictionary(m_session) {}

    const SqlDialect& dialect() const override { return oracle::dialect(); }
    std::string version() override { return m_dictionary.version() + ", SQL*Loader"; }
    std::vector<std::string> tables() override { return m_dictionary.tables(); }
    std::vector<std::string> views() override { return m_dictionary.views(); }

    std::vector<std::string> concerns(const std::vector<std::string>& tables) override
    {
        std::vector<std::string> names = tables;
        if (describe(Staging::Name)) {
            names.push_back(Staging::Name);
        }
        std::vector<std::string> found;
        for (const std::string& table : names) {
            std::ranges::move(m_dictionary.lackingRights(live(table)), std::back_inserter(found));
        }
        return found;
    }

    void begin() override
    {
        rollBack();
        m_session.refresh();
        m_transaction.emplace(m_session, m_dictionary.characterSet());
    }

    void beginReading() override
    {
        rollBack();
        m_session.refresh();
        m_session.execute("SET TRANSACTION READ ONLY");
        m_isReading = true;
    }

    void prepareCommit(const Workspace& workspace) override
    {
        LoaderTransaction& now = transaction();
        m_load.reset();
        if (now.writes().steps().empty()) {
            return;
        }
        auto load = std::make_unique<StagedLoad>(StagedLoad::Target{m_login, m_session, stagingTable(), now.lock()},
                                                 now.writes(), workspace);
        load->stage();
        if (workspace.dryRun) {
            load->rehearse();
        } else {
            m_load = std::move(load);
        }
    }

    void commit() override
    {
        if (!m_load || !m_load->isCurrent()) {
            prepareCommit({});
        }
        if (m_load) {
            m_load->commit();
        }
        endTransaction();
    }

    void rollBack() noexcept override
    {
        endTransaction();
        if (std::exchange(m_isReading, false)) {
            std::ignore = attempt([this] { m_session.execute("ROLLBACK"); });
        }
    }

    void mark() override
    {
        if (!m_isReading) {
            transaction().writes().mark();
        }
    }

    void rollBackToMark() override
    {
        if (m_transaction) {
            m_transaction->writes().rollBackToMark();
        }
    }

    void find(const TableView& view, std::span<const Row> probes, const Found& found) override
    {
        // The caller may ask the database again while it is being told.
        Batch rows{.width = view.columns.size()};
        std::vector<std::size_t> askers;
        const auto keep = [&](std::size_t probe, const PendingWrites::Identity&, Row row) {
            rows.appendCopy(row, {});
            askers.push_back(probe);
        };
        if (m_transaction) {
            m_transaction->find(live(view.table), liveView(view), probes, keep);
        } else {
            findStored(m_session, live(view.table), liveView(view), probes, false, keep);
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            found(askers[row], rows.row(row));
        }
    }

    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override
    {
        if (!selection.query.empty()) {
            return m_session.select(queryOf(view, {}, selection));
        }
        const TableInfo& table = live(view.table);
        if (!m_transaction || !m_transaction->writes().touches(table)) {
            return m_session.select(queryOf(liveView(view), exact(table), selection));
        }
        if (selection.sinceColumn) {
            throw Failure({.value = "held-back rows cannot be read by a watermark"});
        }
        return m_transaction->read(table, liveView(view));
    }

    void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        change(&LoaderTransaction::insert, view, rows, rejected);
    }

    void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        change(&LoaderTransaction::update, view, rows, rejected);
    }

private:
    std::optional<TableInfo> readSchema(const std::string& table) override { return m_dictionary.describe(table); }
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override { return m_dictionary.cascadesFrom(table); }

    void runDefinitions(const Statements& statements) override
    {
        std::ranges::for_each(statements, [this](const std::string& sql) { m_session.execute(sql); });
    }

    void removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override
    {
        change(&LoaderTransaction::remove, view, rows, rejected);
    }

    /// The commit checks the count.
    bool removeAll(const std::string& table, std::uint64_t count) override
    {
        transaction().removeAll(live(table), count);
        return true;
    }

    void change(decltype(&LoaderTransaction::insert) how, const TableView& view, std::span<const Row> rows,
                const Rejected& rejected)
    {
        if (!rows.empty()) {
            (transaction().*how)(writable(view.table), liveView(view), rows, rejected);
        }
    }

    LoaderTransaction& transaction()
    {
        if (!m_transaction) {
            throwTransactionEnded();
        }
        return *m_transaction;
    }

    void endTransaction()
    {
        m_load.reset();
        m_transaction.reset();
    }

    /// SQL*Loader knows nothing of a session's current schema. DDL is safe here, since the session holds no changes.
    std::string stagingTable()
    {
        if (!describe(Staging::Name)) {
            if (std::ranges::none_of(transaction().writes().steps(), &Step::isStaged)) {
                return {};
            }
            runDefinitions(Staging::creation());
        }
        const TableInfo& table = live(Staging::Name);
        return exact({.name = table.name, .schema = table.schema.empty() ? m_dictionary.schema() : table.schema});
    }

    Login m_login;
    SqlPlusSession m_session;
    Dictionary m_dictionary;
    std::optional<LoaderTransaction> m_transaction;
    std::unique_ptr<StagedLoad> m_load; ///< Refers to the transaction.
    bool m_isReading = false;
};

} // namespace

std::unique_ptr<Database> openThroughLoader(const Login& login)
{
    Tool::locate(login, "sqlldr");
    return std::make_unique<LoaderDatabase>(login);
}

} // namespace arcferry::oracle
