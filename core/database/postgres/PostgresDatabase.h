#pragma once

#include "core/database/ServerDatabase.h"
#include "core/database/postgres/PostgresConnection.h"

namespace arcferry {

const SqlDialect& postgresDialect();

class PostgresDatabase : public ServerDatabase {
public:
    PostgresDatabase(DatabaseUrl url, DatabaseOptions options);

    const SqlDialect& dialect() const override { return postgresDialect(); }
    std::string version() override;
    std::vector<std::string> concerns(const std::vector<std::string>& tables) override;
    std::vector<std::string> tables() override;
    std::vector<std::string> views() override;

    void begin() override;
    void beginReading() override;
    void prepareCommit(const Workspace& workspace) override;
    void commit() override;
    void rollBack() noexcept override;

    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override;

private:
    std::optional<TableInfo> readSchema(const std::string& table) override;
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override;
    void runDefinitions(const Statements& statements) override;
    void lockRows(const std::string& table) override;
    bool removeAll(const std::string& table, std::uint64_t count) override;

    void run(const std::string& sql, const Visit& visit = {}) override { m_connection.run(sql, visit); }
    void fetch(const Rows& probes, const Visit& visit) override;
    void insertAll(const Rows& rows) override;
    void updateAll(const Rows& rows) override;
    void deleteAll(const Rows& rows) override;
    bool inTransaction() const override { return m_connection.inTransaction(); }
    bool mayAlter(const Column& column) const override;
    void releaseSavepoint(const std::string& name) override { run("RELEASE SAVEPOINT " + name); }

    void start(const std::string& sql);
    std::string sentRows(const Rows& rows, std::span<const std::size_t> columns);
    void changeEachOnce(const std::string& sql, const Rows& rows);
    void addPart(TableInfo& table, Row part);

    DatabaseUrl m_url;
    DatabaseOptions m_options;
    PostgresConnection m_connection;
    /// By table and column, each as SQL text: the type that a value is cast to. It has no length, which a cast would
    /// cut the value down to.
    std::map<std::pair<std::string, std::string>, std::string> m_casts;
};

} // namespace arcferry
