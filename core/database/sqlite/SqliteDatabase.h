#pragma once

#include "core/database/Database.h"
#include "core/database/sqlite/SqliteCursors.h"

namespace arcferry {

const SqlDialect& sqliteDialect();

/// Follows a row's number, to give the stretch of 1,024 rows that it lies in. An index for searching begins with it.
inline constexpr std::string_view StretchOfRow = " >> 10";

class SqliteDatabase : public Database {
public:
    SqliteDatabase(const Path& path, const DatabaseOptions& options);

    const SqlDialect& dialect() const override { return sqliteDialect(); }
    std::string version() override;
    std::optional<Path> localFolder() const override { return m_connection.path().parent_path(); }
    std::vector<std::string> tables() override { return namesOfType("table"); }
    std::vector<std::string> views() override { return namesOfType("view"); }

    void begin() override;
    void beginReading() override;
    void prepareCommit(const Workspace& workspace) override;
    void commit() override;
    void rollBack() noexcept override;
    void mark() override;
    void rollBackToMark() override;

    void find(const TableView& view, std::span<const Row> probes, const Found& found) override;
    std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) override;
    void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;
    void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;

private:
    /// Columns whose default is the time, each with that time.
    using ClockDefaults = std::vector<std::pair<std::string, std::string>>;

    std::optional<TableInfo> readSchema(const std::string& table) override;
    std::vector<ForeignKey> cascadesFrom(const TableInfo& table) override;
    void runDefinitions(const Statements& statements) override;
    bool removeAll(const std::string& table, std::uint64_t count) override;
    void removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;

    std::vector<std::string> namesOfType(std::string_view type);
    void readIndexesOf(TableInfo& table);
    std::vector<ForeignKey> foreignKeysWhere(const std::string& condition, const std::string& table);
    std::optional<ClockDefaults> bulkDefaults(const TableView& view);

    std::string insertSql(const TableView& view, const ClockDefaults& clocks, std::size_t rows);
    std::string lookupSql(const TableView& view, std::size_t rows);
    bool isSearchedInStretches(const TableView& view);
    std::optional<RowIds> rowIdsToShare(const std::string& table);
    std::unique_ptr<SqliteConnection> secondReader();
    bool mayHoldAny(const TableView& view, std::span<const Row> probes);
    std::string conflictClause(const std::string& table);
    void changeEach(const std::string& sql, const TableView& view, std::span<const std::size_t> bound,
                    std::span<const Row> rows, const Rejected& rejected);
    void requireTransaction(const TableView& view, Row row, const std::string& reason);

    SqliteConnection m_connection;
    std::uint64_t m_inode;
    bool m_isReading = false;
};

} // namespace arcferry
