#pragma once

#include "core/database/Database.h"

namespace arcferry {

/// What the engines behind a connection share. They work on many rows at a time, and say only that some row was
/// refused; this finds out which.
class ServerDatabase : public Database {
public:
    void mark() override;
    void rollBackToMark() override;

    void find(const TableView& view, std::span<const Row> probes, const Found& found) override;
    void insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;
    bool insertIfAllNew(const TableView& view, std::span<const Row> rows) override;
    void update(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;

protected:
    using Visit = std::function<void(Row)>;

    /// Some rows of a table, whose columns have the names and types that the server gives them.
    struct Rows {
        std::string table; ///< As SQL text.
        const TableView& view;
        std::span<const Row> rows;
    };

    std::vector<bool> mayBeStored(const TableView& view, std::span<const Row> probes) override;
    void removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected) override;

    // All these throw RowRejected, with the server's reason as the first detail, if the data is to blame.
    virtual void run(const std::string& sql, const Visit& visit = {}) = 0;
    /// Visits at least the stored rows that have the key of one of the probes, each once.
    virtual void fetch(const Rows& probes, const Visit& visit) = 0;
    virtual void insertAll(const Rows& rows) = 0;
    virtual void updateAll(const Rows& rows) = 0;
    virtual void deleteAll(const Rows& rows) = 0;

    virtual bool inTransaction() const = 0;
    /// True if the server may store a value that fits the column's type as another, and not say so.
    virtual bool mayAlter(const Column& /*column*/) const { return false; }
    /// For an engine on which savepoints of one name pile up.
    virtual void releaseSavepoint(const std::string& /*name*/) {}

    /// The first column of each row.
    std::vector<std::string> values(const std::string& sql);
    /// What follows FROM in a query for the selection.
    std::string rowsToRead(const TableView& view, const Selection& selection);
    /// The reason if the server refuses the work, which then leaves no trace.
    std::optional<std::string> tryOut(const std::function<void()>& work);
    [[noreturn]] static void refuse(const std::string& reason);
    /// Refuses unless as many rows were changed as were meant to be.
    static void requireChanged(std::uint64_t changed, std::size_t meant);

private:
    using Change = void (ServerDatabase::*)(const Rows&);

    void change(Change how, const TableView& view, std::span<const Row> rows, const Rejected& rejected);
    void requireStoredAsSent(const Rows& rows);
    void sift(std::span<const Row> rows, const std::function<void(std::span<const Row>)>& work,
              const Rejected& rejected);
};

} // namespace arcferry
