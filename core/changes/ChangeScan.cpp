#include "core/changes/ChangeScan.h"

#include "core/base/RunControl.h"
#include "core/base/Text.h"

namespace arcferry {

namespace {

constexpr std::size_t RowsPerBatch = 4 * Batch::UsualRows;
/// Several wait in a queue.
constexpr std::size_t BytesPerBatch = Batch::UsualBytes / 2;

struct Gathering {
    Batch batch;
    std::size_t bytes = 0;
    std::int64_t firstAt = 0;

    /// True if the batch is then full.
    bool add(Row row)
    {
        batch.appendCopy(row, {});
        bytes += bytesOf(row);
        return batch.size() >= RowsPerBatch || bytes >= BytesPerBatch;
    }

    /// A change that comes long after the batch's first sends it off, so that it is written while the scan goes on.
    bool isStale(std::int64_t rowsRead)
    {
        constexpr std::int64_t Patience = 50'000;
        firstAt = batch.size() == 1 ? rowsRead : firstAt;
        return rowsRead - firstAt > Patience;
    }

    Batch take()
    {
        Batch next{.file = batch.file, .width = batch.width};
        next.cells.reserve(batch.cells.size());
        bytes = 0;
        return std::exchange(batch, std::move(next));
    }
};

} // namespace

std::string keyText(const TableView& view, Row row)
{
    constexpr std::size_t Shown = 200;
    // An engine may have marked a value with bytes that are no text.
    return toQString(shortened(view.key.empty() ? cellsText(row) : cellsText(row, view.key), Shown)).toStdString();
}

Shadow::Change ChangeScan::see(Row row)
{
    const RowDigest values = RowDigest::of(row, m_compared);
    return m_view.key.empty() ? m_shadow.seeKeyless(values) : m_shadow.see(packedKey(row, m_view.key), values);
}

void ChangeScan::remember(Cursor& rows)
{
    while (const std::optional<Row> row = rows.next()) {
        m_control.throwIfCancelled();
        see(*row);
    }
    m_shadow.beginPass();
}

void ChangeScan::run(Cursor& rows, FaultList& faults, const Take& take)
{
    using enum Shadow::Change;
    Gathering added{{.file = m_view.table, .width = m_view.columns.size()}};
    Gathering changed{{.file = m_view.table, .width = m_view.columns.size()}};
    while (const std::optional<Row> row = rows.next()) {
        if (++m_counts.read % Batch::UsualRows == 0) {
            m_control.throwIfCancelled();
            m_control.addRows(Batch::UsualRows);
        }
        const Shadow::Change change = see(*row);
        ++(change == Same      ? m_counts.unchanged
           : change == Added   ? m_counts.added
           : change == Changed ? m_counts.replaced
                               : m_counts.rejected);
        if (change == Repeated) {
            faults.add({.code = FaultCode::RepeatedKey, .file = m_view.table, .value = keyText(m_view, *row)});
        } else if (Gathering& same = change == Added ? added : changed;
                   change != Same && (same.add(*row) || same.isStale(m_counts.read))) {
            take(change, same.take());
        }
    }
    m_control.addRows(m_counts.read % static_cast<std::int64_t>(Batch::UsualRows));
    if (added.batch.size() > 0) {
        take(Added, std::move(added.batch));
    }
    if (changed.batch.size() > 0) {
        take(Changed, std::move(changed.batch));
    }
}

} // namespace arcferry
