#include "core/rows/RowStream.h"

#include "core/base/BoundedQueue.h"
#include "core/base/RunControl.h"
#include "core/base/Workers.h"

#include <QScopeGuard>

namespace arcferry {

std::vector<Batch> readAll(RowSource& source)
{
    std::vector<Batch> batches;
    while (std::optional<Batch> batch = source.next()) {
        batches.push_back(std::move(*batch));
    }
    return batches;
}

RowCounts& RowCounts::operator+=(const RowCounts& other)
{
    for (const auto& [name, field] : RowCountFields) {
        this->*field += other.*field;
    }
    return *this;
}

std::int64_t RowCounts::accounted() const
{
    return added + replaced + unchanged + held + filtered + aggregated + rejected + removed;
}

void pump(RowSource& source, RowSink& sink, RunControl& control, const std::function<bool()>& hasEnough)
{
    BoundedQueue<Batch> queue(8);
    Workers workers;
    // Whichever side fails closes the queue, so that the other never waits for it.
    const auto closeQueue = [&queue] { queue.close(); };
    const auto sinkGuard = qScopeGuard(closeQueue);
    workers.start([&] {
        const auto sourceGuard = qScopeGuard(closeQueue);
        while (std::optional<Batch> batch = source.next()) {
            if (!queue.push(std::move(*batch))) {
                break;
            }
        }
    });
    while (std::optional<Batch> batch = queue.pop()) {
        control.throwIfCancelled();
        control.addRows(static_cast<std::int64_t>(batch->size()));
        sink.write(std::move(*batch));
        if (hasEnough && hasEnough()) {
            break;
        }
    }
    queue.close();
    workers.finish();
}

} // namespace arcferry
