#include "core/database/ServerDatabase.h"

#include "core/base/Text.h"
#include "core/database/Probes.h"

#include <QObject>

#include <unordered_set>

namespace arcferry {

void ServerDatabase::mark()
{
    run("SAVEPOINT arcferry_mark");
}

void ServerDatabase::rollBackToMark()
{
    // A deadlock or a lost connection has rolled everything back already.
    if (inTransaction()) {
        run("ROLLBACK TO SAVEPOINT arcferry_mark");
    }
}

std::vector<std::string> ServerDatabase::values(const std::string& sql)
{
    std::vector<std::string> found;
    run(sql, [&](Row row) { found.push_back(owned(row.front())); });
    return found;
}

std::string ServerDatabase::rowsToRead(const TableView& view, const Selection& selection)
{
    // The line break ends a comment at the query's end.
    std::string sql = selection.query.empty() ? dialect().tableName(live(view.table)) : "(" + selection.query + "\n) q";
    if (selection.sinceColumn) {
        const Column& column = view.columns[*selection.sinceColumn];
        sql += selection.condition(dialect().quoted(column.name), column.type,
                                   dialect().literal(selection.since, column.type));
    }
    return sql;
}

void ServerDatabase::refuse(const std::string& reason)
{
    throw Failure({.code = FaultCode::RowRejected, .details = {reason}});
}

void ServerDatabase::requireChanged(std::uint64_t changed, std::size_t meant)
{
    if (changed != meant) {
        refuse(changedInsteadOfOne(changed));
    }
}

std::optional<std::string> ServerDatabase::tryOut(const std::function<void()>& work)
{
    const std::string savepoint = "arcferry_rows";
    const bool guarded = inTransaction();
    if (guarded) {
        run("SAVEPOINT " + savepoint);
    }
    std::optional<std::string> reason;
    try {
        work();
    } catch (const Failure& failure) {
        if (failure.fault().code != FaultCode::RowRejected) {
            throw;
        }
        reason = failure.fault().details.front();
    }
    if (guarded && reason) {
        run("ROLLBACK TO SAVEPOINT " + savepoint);
    }
    if (guarded) {
        releaseSavepoint(savepoint);
    }
    return reason;
}

/// Works through the rows in their order, in stretches that shrink at each refusal until one row is left to blame, and
/// grow again after a success. So a few bad rows cost little, and rows that are all bad cost one try each.
void ServerDatabase::sift(std::span<const Row> rows, const std::function<void(std::span<const Row>)>& work,
                          const Rejected& rejected)
{
    for (std::size_t start = 0, count = rows.size(); start < rows.size();) {
        count = std::min(count, rows.size() - start);
        const std::optional<std::string> reason = tryOut([&] { work(rows.subspan(start, count)); });
        if (!reason) {
            start += std::exchange(count, 2 * count);
        } else if (count > 1) {
            count = (count + 3) / 4;
        } else {
            rejected.report(start++, *reason);
        }
    }
}

void ServerDatabase::find(const TableView& view, std::span<const Row> probes, const Found& found)
{
    Probes asked(view, probes);
    const std::span<const Row> distinct = asked.distinct();
    const TableView own = liveView(view);
    const std::string table = dialect().tableName(live(view.table));
    const auto fetchSome = [&](std::span<const Row> some) {
        Batch stored{.width = view.columns.size()};
        fetch({table, own, some}, [&](Row row) { stored.appendCopy(row, {}); });
        const std::vector<Row> rows = stored.rows();
        for (const Row row : rows) {
            std::ranges::for_each(asked.askersOf(row), [&](std::size_t probe) { found(probe, row); });
        }
        asked.forgetAnswered();
    };
    for (std::size_t start = 0; start < distinct.size(); start += Batch::UsualRows) {
        // A key that the server cannot even read is not stored there.
        sift(distinct.subspan(start, std::min(Batch::UsualRows, distinct.size() - start)), fetchSome,
             {[](std::size_t, const std::string&) {}});
    }
}

std::vector<bool> ServerDatabase::mayBeStored(const TableView& view, std::span<const Row> probes)
{
    const std::string isThere = "stored";
    const std::string table = dialect().tableName(live(view.table));
    const auto refuseIfAnyIsThere = [&](std::span<const Row> some) {
        bool found = false;
        fetch({table, view, some}, [&](Row) { found = true; });
        if (found) {
            refuse(isThere);
        }
    };
    std::vector<bool> stored(probes.size());
    sift(probes, refuseIfAnyIsThere,
         {[&](std::size_t probe, const std::string& reason) { stored[probe] = reason == isThere; }});
    return stored;
}

/// Reads back the columns whose types are too many and too odd for their rules to be checked beforehand.
void ServerDatabase::requireStoredAsSent(const Rows& rows)
{
    std::vector<std::size_t> doubtful;
    std::ranges::copy_if(rows.view.allColumns(), std::back_inserter(doubtful),
                         [&](std::size_t at) { return mayAlter(rows.view.columns[at]); });
    if (doubtful.empty() || rows.view.key.empty()) {
        return;
    }
    TableView compared = rows.view;
    compared.key.insert(compared.key.end(), doubtful.begin(), doubtful.end());
    TextBuffer buffer;
    std::unordered_set<RowDigest, RowDigest::Hash> stored;
    std::string example;
    fetch(rows, [&](Row row) {
        stored.insert(keyDigest(compared, row, buffer));
        example = example.empty() ? cellsText(row, doubtful) : example;
    });
    for (const Row row : rows.rows) {
        if (!hasNullKey(rows.view, row) && !stored.contains(keyDigest(compared, row, buffer))) {
            refuse(
                worded(QObject::tr("it would store %1 as \"%2\""), joined(rows.view.namesOf(doubtful), ", "), example));
        }
    }
}

void ServerDatabase::change(Change how, const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    if (rows.empty()) {
        return;
    }
    if (!inTransaction()) {
        throwTransactionEnded();
    }
    const TableView own = liveView(view);
    const std::string table = dialect().tableName(writable(view.table));
    const auto work = [&](std::span<const Row> some) {
        (this->*how)({table, own, some});
        if (how != &ServerDatabase::deleteAll) {
            requireStoredAsSent({table, own, some});
        }
    };
    sift(rows, work, rejected);
}

void ServerDatabase::insert(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    change(&ServerDatabase::insertAll, view, rows, rejected);
}

/// A unique index does the look-up anyway. For a few rows, that gains too little to risk an error in the server's log.
bool ServerDatabase::insertIfAllNew(const TableView& view, std::span<const Row> rows)
{
    constexpr std::size_t Worthwhile = 256;
    const TableInfo& table = writable(view.table);
    return rows.size() >= Worthwhile && inTransaction() && table.isUniqueIn(view.namesOf(view.key)) &&
           std::ranges::none_of(table.indexes, &Index::deferrable) && !tryOut([&, own = liveView(view)] {
               insertAll({dialect().tableName(table), own, rows});
               requireStoredAsSent({dialect().tableName(table), own, rows});
           });
}

void ServerDatabase::update(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    change(&ServerDatabase::updateAll, view, rows, rejected);
}

void ServerDatabase::removeRows(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    change(&ServerDatabase::deleteAll, view, rows, rejected);
}

} // namespace arcferry
