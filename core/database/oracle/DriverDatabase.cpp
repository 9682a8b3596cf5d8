#include "core/database/ServerDatabase.h"
#include "core/database/oracle/Dictionary.h"
#include "core/database/oracle/DriverSession.h"
#include "core/database/oracle/Lookup.h"
#include "core/database/oracle/OracleDatabase.h"
#include "core/database/oracle/Storable.h"
#include "core/rows/RowDigest.h"

#include <unordered_set>

namespace arcferry::oracle {

namespace {

class DriverDatabase : public ServerDatabase {
public:
    explicit DriverDatabase(Login login) : m_login(std::move(login)), m_session(m_login), m_dictionary(m_session) {}

    const SqlDialect& dialect() const override { return oracle::dialect(); }
    std::string version() override { return m_dictionary.version() + ", QOCI"; }
    std::vector<std::string> tables() override { return m_dictionary.tables(); }
    std::vector<std::string> views() override { return m_dictionary.views(); }

    std::vector<std::string> concerns(const std::vector<std::string>& tables) override
    {
        std::vector<std::string> found;
        for (const std::string& table : tables) {
            std::ranges::move(m_dictionary.lackingRights(live(table)), std::back_inserter(found));
        }
        return found;
    }

    void begin() override { m_session.begin(); }

    /// Outside QOCI's transaction every query would commit, and so end the snapshot; but that transaction is one for
    /// writing, and has to be ended behind QOCI's back.
    void beginReading() override
    {
        m_session.begin();
        m_session.execute("ROLLBACK");
        m_session.execute("SET TRANSACTION READ ONLY");
    }

    void prepareCommit(const Workspace& workspace) override
    {
        m_session.execute("SET CONSTRAINTS ALL IMMEDIATE");
        // The next packet must not be held to a rule that its own transaction would defer.
        if (workspace.dryRun) {
            m_session.execute("SET CONSTRAINTS ALL DEFERRED");
        }
    }

    void commit() override { m_session.commit(); }
    void rollBack() noexcept override
    {
        std::ignore = attempt([this] { m_session.rollBack(); });
    }

    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override
    {
        return m_session.select(selection.query.empty() ? queryOf(liveView(view), nameOf(view), selection)
                                                        : queryOf(view, {}, selection));
    }

private:
    std::optional<TableInfo> readSchema(const std::string& table) override { return m_dictionary.describe(table); }
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override { return m_dictionary.cascadesFrom(table); }
    bool inTransaction() const override { return m_session.inTransaction(); }
    /// What the servers share needs no rows from it.
    void run(const std::string& sql, const Visit& /*visit*/) override { m_session.execute(sql); }
    std::string nameOf(const TableView& view) { return exact(live(view.table)); }

    void runDefinitions(const Statements& statements) override
    {
        std::ranges::for_each(statements, [this](const std::string& sql) { m_session.execute(sql); });
    }

    void lockRows(const std::string& table) override
    {
        m_session.execute("SELECT NULL FROM " + exact(live(table)) + m_login.lockClause());
    }

    /// Only a batch tells how many rows it changed, and a batch needs a value.
    bool removeAll(const std::string& table, std::uint64_t count) override
    {
        const std::array value{Cell("1")};
        return m_session.executeBatch("DELETE FROM " + exact(live(table)) + " WHERE TO_CHAR(?) = '1'",
                                      std::array{Row(value)}, std::array{std::size_t{0}}) == count;
    }

    void fetch(const Rows& probes, const Visit& visit) override
    {
        oracle::fetch(m_session, live(probes.view.table), textColumns(probes.view), probes.view, probes.rows, visit);
    }

    void insertAll(const Rows& rows) override
    {
        const TableView& view = rows.view;
        const std::vector<std::size_t> columns = view.allColumns();
        requireStorable(rows);
        const std::string values =
            listOf(columns, [&](std::size_t at) { return fromText("?", view.columns[at].type); });
        m_session.executeBatch("INSERT INTO " + nameOf(view) + " (" + columnList(view, columns) + ") VALUES (" +
                                   values + ")",
                               rows.rows, columns);
    }

    void updateAll(const Rows& rows) override
    {
        const TableView& view = rows.view;
        requireStorable(rows);
        const std::string settings = listOf(view.updatedColumns(), [&](std::size_t at) {
            return exact(view.columns[at].name) + " = " + fromText("?", view.columns[at].type);
        });
        changeByKey("UPDATE " + nameOf(view) + " SET " + settings, rows, view.updatedColumns());
    }

    void deleteAll(const Rows& rows) override { changeByKey("DELETE FROM " + nameOf(rows.view), rows, {}); }

    void requireStorable(const Rows& rows) const
    {
        for (const Row row : rows.rows) {
            if (const std::optional<std::string> objection = objectionTo(rows.view, row, m_dictionary.characterSet())) {
                refuse(*objection);
            }
        }
    }

    /// The rows are locked first, since an UPDATE would wait for them for ever. This is the writer lock's time-out.
    void changeByKey(const std::string& statement, const Rows& rows, std::vector<std::size_t> bound)
    {
        const TableView& view = rows.view;
        std::unordered_set<RowDigest, RowDigest::Hash> keys;
        std::size_t hits = 0;
        const auto count = [&](Row stored) {
            keys.insert(RowDigest::of(stored));
            ++hits;
        };
        oracle::fetch(m_session, live(view.table), textColumns(view.keyView()), view, rows.rows, count,
                      m_login.lockClause());
        requireChanged(hits, rows.rows.size());
        requireChanged(keys.size(), rows.rows.size());
        const auto equation = [&](std::size_t at) {
            return exact(view.columns[at].name) + " = " + comparable("TO_CHAR(?)", view.columns[at].type);
        };
        bound.insert(bound.end(), view.key.begin(), view.key.end());
        const std::string sql = statement + " WHERE " + listOf(view.key, equation, " AND");
        requireChanged(m_session.executeBatch(sql, rows.rows, bound), rows.rows.size());
    }

    Login m_login;
    DriverSession m_session;
    Dictionary m_dictionary;
};

} // namespace

std::unique_ptr<Database> openThroughDriver(const Login& login)
{
    return std::make_unique<DriverDatabase>(login);
}

} // namespace arcferry::oracle
