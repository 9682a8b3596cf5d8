#pragma once

#include "core/base/File.h"
#include "core/rows/RowStream.h"

#include <chrono>

namespace arcferry {

/// A table to be made.
struct TableDesign {
    TableView view; ///< Its key is unique.
    std::vector<std::size_t> indexed;
    // Columns that the database fills; an empty name means none.
    std::string idColumn;
    std::string timeColumn;
    std::string userColumn;
};

/// One connection to a target, whatever its engine. It serves one thread at a time, and throws Failure.
class Database : public RowLookup {
public:
    /// Takes the position of a row that the engine refuses, and its reason. The transaction goes on without the row.
    using Rejected = std::function<void(std::size_t row, const std::string& reason)>;

    virtual void createTable(const TableDesign& design) = 0;

    virtual void begin() = 0;
    /// Throws RowRejected if a constraint that waits for the commit would fail it, so that a dry run learns of it too.
    virtual void checkDeferredConstraints() {}
    /// Returns only when the commit is durable. If it throws, nobody knows yet whether the commit happened.
    virtual void commit() = 0;
    virtual void rollBack() noexcept = 0;
    /// Sets a point inside the transaction that rollBackToMark() returns to, as often as needed.
    virtual void mark() = 0;
    virtual void rollBackToMark() = 0;

    virtual void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;
    /// Each row must hit exactly one stored row; one that does not is rejected.
    virtual void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;
    virtual void remove(const TableView& view, std::span<const Row> rows, const Rejected& rejected) = 0;

    /// A folder on the disk that the database grows on, if that is on this machine.
    virtual std::optional<Path> localFolder() const = 0;
};

struct DatabaseOptions {
    Path baseFolder; ///< For a relative path in the URL.
    std::chrono::milliseconds lockTimeout{10'000};
    bool create = false;
};

/// Throws BadSettings unless the URL names an engine that is supported.
void checkDatabaseUrl(const std::string& url);
std::unique_ptr<Database> openDatabase(const std::string& url, const DatabaseOptions& options);

} // namespace arcferry
