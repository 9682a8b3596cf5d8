#include "core/database/Cursors.h"

namespace arcferry {

namespace {

class TransformedCursor : public Cursor {
public:
    TransformedCursor(std::unique_ptr<Cursor> rows, std::function<Row(Row)> change)
        : m_rows(std::move(rows)), m_change(std::move(change))
    {
    }

    std::optional<Row> next() override
    {
        const std::optional<Row> row = m_rows->next();
        return row ? std::optional(m_change(*row)) : std::nullopt;
    }

private:
    std::unique_ptr<Cursor> m_rows;
    std::function<Row(Row)> m_change;
};

} // namespace

std::unique_ptr<Cursor> transformed(std::unique_ptr<Cursor> rows, std::function<Row(Row)> change)
{
    return std::make_unique<TransformedCursor>(std::move(rows), std::move(change));
}

std::optional<Batch> CursorBatches::next()
{
    Batch batch{.file = m_name, .width = m_width};
    for (std::size_t bytes = 0; m_rows && batch.size() < Batch::UsualRows && bytes < Batch::UsualBytes;) {
        if (const std::optional<Row> row = m_rows->next()) {
            batch.appendCopy(*row, {.line = ++m_count});
            bytes += bytesOf(*row);
        } else {
            m_rows.reset();
        }
    }
    return batch.size() > 0 ? std::optional(std::move(batch)) : std::nullopt;
}

} // namespace arcferry
