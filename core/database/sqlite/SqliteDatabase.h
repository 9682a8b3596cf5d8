#pragma once

#include "core/database/Database.h"
#include "core/database/sqlite/SqliteConnection.h"

namespace arcferry {

class SqliteDatabase : public Database {
public:
    SqliteDatabase(const Path& path, const DatabaseOptions& options);

    std::optional<TableInfo> describe(const std::string& table) override;
    void createTable(const TableDesign& design) override;

    void begin() override;
    void checkDeferredConstraints() override;
    void commit() override;
    void rollBack() noexcept override;
    void mark() override;
    void rollBackToMark() override;

    void find(const TableView& view, std::span<const Row> probes, const Found& found) override;
    void readAll(const TableView& view, const std::function<void(Row)>& visit) override;
    void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;
    void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;
    void remove(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;

    std::optional<Path> localFolder() const override { return m_connection.path().parent_path(); }

private:
    /// Columns whose default is the time, each with that time.
    using ClockDefaults = std::vector<std::pair<std::string, std::string>>;

    std::optional<ClockDefaults> bulkDefaults(const TableView& view);
    std::string insertSql(const TableView& view, const ClockDefaults& clocks, std::size_t rows);
    bool mayHoldAny(const TableView& view, std::span<const Row> probes);
    std::string cascadeGuards(const std::string& table);
    std::string conflictClause(const std::string& table);
    void changeEach(const std::string& sql, const TableView& view, std::span<const std::size_t> bound,
                    std::span<const Row> rows, const Rejected& rejected);
    void requireTransaction(const TableView& view, Row row, const std::string& reason);

    SqliteConnection m_connection;
};

} // namespace arcferry
