#pragma once

#include "core/base/File.h"
#include "core/base/TomlTable.h"
#include "core/database/SqlDialect.h"
#include "core/rows/RowStream.h"

#include <chrono>

namespace arcferry {

/// Rows as the engine sends them. Its connection serves nothing else until the cursor is gone.
class Cursor {
public:
    virtual ~Cursor() = default;
    /// Valid until the next call; nothing at the end. ColumnType::respelt() gives a value its one spelling.
    virtual std::optional<Row> next() = 0;
};

/// Which rows to read; by default all of the view's table.
struct Selection {
    std::string query;                      ///< A SELECT that stands in for the table. The view names its columns.
    std::optional<std::size_t> sinceColumn; ///< At least the rows in which this column is NULL, or at least `since`.
    std::string since;

    /// " WHERE ...", given that column's name and `since` as SQL text.
    std::string condition(const std::string& name, const ColumnType& type, const std::string& value) const;
};

/// One connection, whatever its engine. It serves one thread at a time, and throws Failure. Names of tables and
/// columns are found in any letter case.
class Database : public RowLookup {
public:
    /// What becomes of a row that the engine refuses. The transaction goes on without it. After a rejected update or
    /// removal it must not commit unless that was made good, since the statement may have hit other rows.
    struct Rejected {
        std::function<void(std::size_t row, const std::string& reason)> report;
        /// For an engine that learns of a refusal only at the commit, and throws it. May be empty.
        std::function<Place(std::size_t row)> placeOf;
    };

    /// For an engine that works through files. The folders may not exist yet, and a dry run has none.
    struct Workspace {
        bool dryRun = false;
        Path midfiles;
        Path logs;
    };

    virtual const SqlDialect& dialect() const = 0;
    /// The engine and its version, for people.
    virtual std::string version() = 0;
    /// Settings of the server or rights of the user that would break a guarantee or stop a job on these tables.
    virtual std::vector<std::string> concerns(const std::vector<std::string>& /*tables*/) { return {}; }
    /// A folder on the disk that the database grows on, if that is on this machine.
    virtual std::optional<Path> localFolder() const { return std::nullopt; }

    virtual std::vector<std::string> tables() = 0;
    virtual std::vector<std::string> views() = 0;
    std::optional<TableInfo> describe(const std::string& table) final;
    /// Runs DDL. Never call it inside a transaction: on some engines it would commit that.
    void define(const Statements& statements);

    /// READ COMMITTED. A lost connection is made again only where a transaction starts.
    virtual void begin() = 0;
    /// Until rollBack(), all tables are read as they are at this moment.
    virtual void beginReading() = 0;
    /// Does all that can fail before the commit. Throws RowRejected for a constraint that waits for the commit, so
    /// that a dry run learns of it too.
    virtual void prepareCommit(const Workspace& /*workspace*/) {}
    /// Returns only when the commit is durable. If it throws, nobody knows yet whether the commit happened.
    virtual void commit() = 0;
    virtual void rollBack() noexcept = 0;
    /// Sets a point inside the transaction that rollBackToMark() returns to, as often as needed.
    virtual void mark() = 0;
    virtual void rollBackToMark() = 0;

    virtual std::unique_ptr<Cursor> read(const TableView& view, const Selection& selection) = 0;
    void readAll(const TableView& view, const std::function<void(Row)>& visit) final;
    bool isEmpty(const std::string& table);

    virtual void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;
    /// Spares the look-up of rows that are probably new. True if none of the keys was there and all rows went in;
    /// false if nothing was done.
    virtual bool insertIfAllNew(const TableView& /*view*/, std::span<const Row> /*rows*/) { return false; }
    /// Each row must hit exactly one stored row; one that does not is rejected.
    virtual void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;
    /// The same, for rows that were just read as `stored`. Columns in which none differs are left alone, other
    /// than timestamps. That spares their indexes.
    void amend(const TableView& view, std::span<const Row> rows, std::span<const Row> stored, const Rejected& rejected);
    /// Like update(). It never cascades into the rows that refer to one, which are somebody else's work.
    void remove(const TableView& view, std::span<const Row> rows, const Rejected& rejected);
    /// Visits all rows and removes them, and none that it has not visited: it throws DatabaseBusy if another
    /// application wrote meanwhile, and CannotRewrite if the removal would cascade.
    void takeOutAll(const TableView& view, const std::function<void(Row)>& visit);

protected:
    /// Nothing if there is no such table.
    virtual std::optional<TableInfo> readSchema(const std::string& table) = 0;
    /// The foreign keys that point at the table and act when one of its rows is deleted.
    virtual std::vector<ForeignKey> cascadesFrom(const TableInfo& table) = 0;
    virtual void runDefinitions(const Statements& statements) = 0;
    virtual void removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;
    /// Keeps others from changing the rows that are there, as far as the engine can.
    virtual void lockRows(const std::string& /*table*/) {}
    /// False unless there were `count` rows.
    virtual bool removeAll(const std::string& table, std::uint64_t count) = 0;
    /// For each probe, whether a row has a key that the engine itself calls equal, as its foreign keys do.
    virtual std::vector<bool> mayBeStored(const TableView& view, std::span<const Row> probes);

    /// Throws if the table is missing. Valid until the next define().
    const TableInfo& live(const std::string& table);
    /// The same for a table that is to be changed; throws CannotRollBack if that would be unsafe.
    const TableInfo& writable(const std::string& table);
    /// The view with the names and types that its columns have in the table.
    TableView liveView(const TableView& view);

private:
    std::vector<bool> referredTo(const TableView& view, std::span<const Row> rows, const ForeignKey& key);

    std::map<std::string, TableInfo> m_schemas;
    std::map<std::string, std::vector<ForeignKey>> m_cascades;
};

[[noreturn]] void throwTransactionEnded();
/// Why a row is rejected whose key picked this many.
std::string changedInsteadOfOne(std::uint64_t rows);

struct DatabaseOptions {
    Path baseFolder; ///< For a relative path in the URL.
    std::chrono::milliseconds lockTimeout{10'000};
    bool create = false;
    /// Instants are spelt in UTC instead of the server's own zone, so that they mean the same to another server.
    bool inUtc = false;
    /// Queries are read whose columns have no known types, so the engine's own text for a date must be whole.
    bool readsQueries = false;
    /// A policy that hides rows from this user is an error, since they would pass for deleted.
    bool needsAllRows = false;
};

std::unique_ptr<Database> openDatabase(const std::string& url, const DatabaseOptions& options);
/// An SQLite database in memory, on which a table that is only planned can be tried.
std::unique_ptr<Database> openSketch(const std::optional<TableDesign>& design = std::nullopt);
/// From the variable or file that the URL names, else from the engine's usual variable, else from the keychain.
std::optional<std::string> passwordFor(const DatabaseUrl& url, const Path& baseFolder);

} // namespace arcferry
