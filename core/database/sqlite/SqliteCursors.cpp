#include "core/database/sqlite/SqliteCursors.h"

#include "core/base/BoundedQueue.h"
#include "core/base/Workers.h"

#include <QScopeGuard>

namespace arcferry {

namespace {

class PlainCursor : public Cursor {
public:
    PlainCursor(SqliteConnection& connection, const std::string& sql, const TableView& view, const Selection& selection)
        : m_statement(connection.prepare(sql)), m_columns(view.columns), m_since(selection.since)
    {
        if (selection.sinceColumn) {
            m_statement.bind(m_since, m_columns[*selection.sinceColumn].type);
        }
    }

    std::optional<Row> next() override
    {
        m_ended = m_ended || !m_statement.step();
        return m_ended ? std::nullopt : std::optional(m_statement.row(m_columns));
    }

private:
    SqliteStatement m_statement;
    std::vector<Column> m_columns;
    std::string m_since;
    bool m_ended = false;
};

class SharedCursor : public Cursor {
public:
    SharedCursor(SqliteConnection& connection, std::unique_ptr<SqliteConnection> second, const std::string& sql,
                 const TableView& view, RowIds rowIds)
        : m_second(std::move(second)), m_sql(sql + " WHERE _rowid_ BETWEEN ? AND ? ORDER BY _rowid_"),
          m_columns(view.columns), m_rowIds(rowIds),
          m_width(std::max(UsualWidth, (rowIds.last - rowIds.first) / MostStretches)),
          m_stretches((rowIds.last - rowIds.first) / m_width + 1), m_statement(connection.prepare(m_sql))
    {
        select(m_statement, 0);
        m_reader.start([this] { readAhead(); });
    }

    ~SharedCursor() override { m_ahead.close(); }

    std::optional<Row> next() override
    {
        while (m_stretch < m_stretches) {
            if (isReadAhead(m_stretch) ? hasRowAhead() : m_statement.step()) {
                return isReadAhead(m_stretch) ? m_batch.row(m_row++) : m_statement.row(m_columns);
            }
            if (++m_stretch < m_stretches) {
                select(m_statement, m_stretch);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::int64_t UsualWidth = 4000;
    static constexpr std::int64_t MostStretches = 20'000;

    static bool isReadAhead(std::int64_t stretch) { return stretch % 2 == 1; }

    void select(SqliteStatement& statement, std::int64_t stretch) const
    {
        const std::int64_t first = m_rowIds.first + stretch * m_width;
        statement.reset();
        for (const std::int64_t bound : {first, first + m_width - 1}) {
            statement.bind(std::to_string(bound), ColumnType::integer());
        }
    }

    bool hasRowAhead()
    {
        if (m_row == m_batch.size()) {
            std::optional<Batch> batch = m_ahead.pop();
            if (!batch) {
                // Only a failure ends the reader before its last stretch.
                m_reader.finish();
            }
            m_batch = std::move(batch.value());
            m_row = 0;
        }
        return m_batch.size() > 0;
    }

    /// An empty batch ends a stretch.
    void readAhead()
    {
        const auto close = qScopeGuard([this] { m_ahead.close(); });
        SqliteStatement statement = m_second->prepare(m_sql);
        for (std::int64_t stretch = 0; stretch < m_stretches; ++stretch) {
            select(statement, stretch);
            for (bool isOpen = isReadAhead(stretch), hasMore = isOpen; isOpen;) {
                Batch batch = hasMore ? readBatch(statement, hasMore) : Batch();
                isOpen = batch.size() > 0;
                if (!m_ahead.push(std::move(batch))) {
                    return;
                }
            }
        }
    }

    Batch readBatch(SqliteStatement& statement, bool& hasMore) const
    {
        constexpr std::size_t BatchBytes = std::size_t{512} << 10U;
        Batch batch{.width = m_columns.size()};
        batch.cells.reserve(BatchBytes / sizeof(Cell));
        for (std::size_t bytes = 0; bytes < BatchBytes && (hasMore = statement.step());) {
            const Row row = statement.row(m_columns);
            batch.appendCopy(row, {});
            bytes += bytesOf(row);
        }
        return batch;
    }

    std::unique_ptr<SqliteConnection> m_second;
    std::string m_sql;
    std::vector<Column> m_columns;
    RowIds m_rowIds;
    std::int64_t m_width;
    std::int64_t m_stretches;
    SqliteStatement m_statement;
    std::int64_t m_stretch = 0;
    Batch m_batch;
    std::size_t m_row = 0;
    BoundedQueue<Batch> m_ahead{8};
    Workers m_reader;
};

} // namespace

std::unique_ptr<Cursor> plainCursor(SqliteConnection& connection, const std::string& sql, const TableView& view,
                                    const Selection& selection)
{
    return std::make_unique<PlainCursor>(connection, sql, view, selection);
}

std::unique_ptr<Cursor> sharedCursor(SqliteConnection& connection, std::unique_ptr<SqliteConnection> second,
                                     const std::string& sql, const TableView& view, RowIds rowIds)
{
    return std::make_unique<SharedCursor>(connection, std::move(second), sql, view, rowIds);
}

} // namespace arcferry
