#include "core/database/Database.h"

#include "core/base/Text.h"

#include <QObject>

#include <numeric>

namespace arcferry {

std::string Selection::condition(const std::string& name, const ColumnType& type, const std::string& value) const
{
    const std::string usual = " WHERE " + name + " >= " + value + " OR " + name + " IS NULL";
    if (type.kind != ColumnType::Kind::Text || type.form == ColumnType::Form::Foreign || !isPlainNumber(since)) {
        return usual;
    }
    // As text, 10000 comes before 9000.
    const std::size_t digits = allDigits(since) ? since.size() : 0;
    return usual + " OR LENGTH(" + name + ") > " + std::to_string(digits);
}

std::optional<TableInfo> Database::describe(const std::string& table)
{
    if (const auto known = m_schemas.find(table); known != m_schemas.end()) {
        return known->second;
    }
    std::optional<TableInfo> info = readSchema(table);
    if (info) {
        m_schemas[table] = *info;
    }
    return info;
}

void Database::define(const Statements& statements)
{
    m_schemas.clear();
    m_cascades.clear();
    if (!statements.empty()) {
        runDefinitions(statements);
    }
}

const TableInfo& Database::live(const std::string& table)
{
    if (!m_schemas.contains(table) && !describe(table)) {
        throw Failure({.code = FaultCode::BadSettings, .value = worded(QObject::tr("There is no table %1."), table)});
    }
    return m_schemas.at(table);
}

const TableInfo& Database::writable(const std::string& table)
{
    const TableInfo& info = live(table);
    if (!info.unsafe.empty()) {
        throw Failure({.code = FaultCode::CannotRollBack, .value = table, .details = {info.unsafe}});
    }
    return info;
}

TableView Database::liveView(const TableView& view)
{
    const TableInfo& info = live(view.table);
    TableView found{view.table, {}, view.key};
    for (const Column& column : view.columns) {
        const Column* own = info.column(column.name);
        if (own == nullptr) {
            throw Failure({.code = FaultCode::BadSettings,
                           .value = worded(QObject::tr("The table %1 has no column %2."), view.table, column.name)});
        }
        found.columns.push_back(*own);
    }
    return found;
}

void Database::readAll(const TableView& view, const std::function<void(Row)>& visit)
{
    const std::unique_ptr<Cursor> cursor = read(view, {});
    while (const std::optional<Row> row = cursor->next()) {
        visit(*row);
    }
}

bool Database::isEmpty(const std::string& table)
{
    const std::unique_ptr<Cursor> cursor = read({table, {{"one"}}}, {.query = dialect().firstRowOf(live(table))});
    const bool empty = !cursor->next();
    // To its end, so that the connection is free again.
    cursor->next();
    return empty;
}

void Database::amend(const TableView& view, std::span<const Row> rows, std::span<const Row> stored,
                     const Rejected& rejected)
{
    std::vector<std::size_t> columns = view.key;
    for (const std::size_t column : view.allColumns()) {
        const auto cell = [column](Row row) { return row[column]; };
        // MySQL may set a timestamp to the present when an update does not name it.
        const bool mayFollowClock = view.columns[column].type.kind == ColumnType::Kind::Timestamp;
        if (std::ranges::count(view.key, column) == 0 &&
            (mayFollowClock || !std::ranges::equal(rows, stored, {}, cell, cell))) {
            columns.push_back(column);
        }
    }
    TableView narrow{view.table};
    Batch values{.width = columns.size(), .origins = std::vector<Origin>(rows.size())};
    for (const std::size_t column : columns) {
        narrow.columns.push_back(view.columns[column]);
    }
    narrow.key = narrow.allColumns();
    narrow.key.resize(view.key.size());
    for (const Row row : rows) {
        std::ranges::transform(columns, std::back_inserter(values.cells), [row](std::size_t at) { return row[at]; });
    }
    update(narrow, values.rows(), rejected);
}

std::vector<bool> Database::mayBeStored(const TableView& view, std::span<const Row> probes)
{
    std::vector<bool> stored(probes.size());
    find(view, probes, [&](std::size_t probe, Row) { stored[probe] = true; });
    return stored;
}

std::vector<bool> Database::referredTo(const TableView& view, std::span<const Row> rows, const ForeignKey& key)
{
    TableView parent = view;
    TableView child{key.table};
    for (std::size_t part = 0; part < key.columns.size(); ++part) {
        parent.columns.push_back({key.parentColumns[part]});
        child.columns.push_back({key.columns[part]});
        child.key.push_back(part);
    }
    Batch values{.width = key.columns.size()};
    find(liveView(parent), rows, [&](std::size_t row, Row stored) {
        values.appendCopy(stored.last(values.width), {.line = static_cast<std::int64_t>(row)});
    });
    std::vector<bool> referred(rows.size());
    const std::vector<bool> stored = mayBeStored(liveView(child), values.rows());
    for (std::size_t probe = 0; probe < stored.size(); ++probe) {
        const auto row = static_cast<std::size_t>(values.origins[probe].line);
        referred[row] = referred[row] || stored[probe];
    }
    return referred;
}

void Database::remove(const TableView& view, std::span<const Row> rows, const Rejected& rejected)
{
    if (!rows.empty() && !m_cascades.contains(view.table)) {
        m_cascades[view.table] = cascadesFrom(live(view.table));
    }
    std::vector<std::size_t> left(rows.size());
    std::iota(left.begin(), left.end(), 0);
    const auto rowsAt = [&](const std::vector<std::size_t>& positions) {
        std::vector<Row> chosen;
        std::ranges::transform(positions, std::back_inserter(chosen), [&](std::size_t at) { return rows[at]; });
        return chosen;
    };
    // A row that only rows of the same call refer to can go in a later round.
    for (std::size_t before = 0; !left.empty() && left.size() != before;) {
        before = left.size();
        std::vector<std::size_t> free = std::exchange(left, {});
        for (const ForeignKey& key : m_cascades.at(view.table)) {
            const std::vector<bool> referred = referredTo(view, rowsAt(free), key);
            const std::vector<std::size_t> tried = std::exchange(free, {});
            for (std::size_t at = 0; at < tried.size(); ++at) {
                (referred[at] ? left : free).push_back(tried[at]);
            }
        }
        removeRows(view, rowsAt(free),
                   {[&](std::size_t at, const std::string& reason) { rejected.report(free[at], reason); }});
    }
    for (const std::size_t row : left) {
        rejected.report(row, worded(QObject::tr("rows of another table refer to it")));
    }
}

void Database::takeOutAll(const TableView& view, const std::function<void(Row)>& visit)
{
    if (!cascadesFrom(writable(view.table)).empty()) {
        throw Failure({.code = FaultCode::CannotRewrite, .value = view.table});
    }
    lockRows(view.table);
    std::uint64_t count = 0;
    readAll(view, [&](Row row) {
        ++count;
        visit(row);
    });
    if (!removeAll(view.table, count)) {
        throw Failure({.code = FaultCode::DatabaseBusy});
    }
}

void throwTransactionEnded()
{
    throw Failure({.code = FaultCode::DatabaseError, .value = worded(QObject::tr("the transaction has ended"))});
}

std::string changedInsteadOfOne(std::uint64_t rows)
{
    return worded(QObject::tr("it changed %1 rows instead of one"), rows);
}

} // namespace arcferry
