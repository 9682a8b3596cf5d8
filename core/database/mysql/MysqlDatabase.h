#pragma once

#include "core/database/ServerDatabase.h"
#include "core/database/mysql/MysqlConnection.h"

namespace arcferry {

/// MariaDB and MySQL differ in the names of their collations, and in what JSON keeps.
const SqlDialect& mysqlDialect(bool isMariadb = true);

class MysqlDatabase : public ServerDatabase {
public:
    MysqlDatabase(DatabaseUrl url, DatabaseOptions options);

    const SqlDialect& dialect() const override { return mysqlDialect(m_isMariadb); }
    std::string version() override;
    std::vector<std::string> concerns(const std::vector<std::string>& tables) override;
    std::vector<std::string> tables() override;
    std::vector<std::string> views() override;

    void begin() override;
    void beginReading() override;
    void commit() override;
    void rollBack() noexcept override;

    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override;

private:
    /// What comes before WHERE, for some rows and the condition that picks each.
    using Statement = std::function<std::string(std::span<const Row>, const std::vector<std::string>&)>;

    std::optional<TableInfo> readSchema(const std::string& table) override;
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override;
    void runDefinitions(const Statements& statements) override;
    void lockRows(const std::string& table) override;
    bool removeAll(const std::string& table, std::uint64_t count) override;

    void run(const std::string& sql, const Visit& visit = {}) override { m_connection->run(sql, visit); }
    void fetch(const Rows& probes, const Visit& visit) override;
    void insertAll(const Rows& rows) override;
    void updateAll(const Rows& rows) override;
    void deleteAll(const Rows& rows) override;
    bool inTransaction() const override { return m_connection->inTransaction(); }
    bool mayAlter(const Column& column) const override;

    void connect();
    void start(const std::string& sql);
    void waitUntilDurable();
    bool loadAll(const Rows& rows);
    void requireChoices(const Rows& rows) const;
    void changeEachOnce(const Rows& rows, const Statement& statement);
    std::string keyedTable(const Rows& rows);
    std::string hasKeyOf(const TableView& view, Row row) const;
    std::string readColumns(const TableView& view) const;

    std::string isTable(const TableInfo& table, const std::string& prefix = "") const;
    void readColumnsOf(TableInfo& table);
    void readIndexesOf(TableInfo& table);
    std::vector<ForeignKey> foreignKeysWhere(const std::string& keyCondition, const std::string& ruleCondition,
                                             const std::string& unknownRule = {});
    std::string shownName(const Cell& schema, const Cell& table) const;

    DatabaseUrl m_url;
    DatabaseOptions m_options;
    std::unique_ptr<MysqlConnection> m_connection;
    /// By a table's SQL name: the name and the first column of each unique B-tree.
    std::map<std::string, std::vector<std::pair<std::string, std::string>>> m_uniqueTrees;
    bool m_isMariadb = true;
    bool m_mayLoad = true;
    std::size_t m_statementBytes = 0; ///< From which size a statement takes no further row.
};

} // namespace arcferry
