#include "core/rows/RowStream.h"

#include "core/base/BoundedQueue.h"
#include "core/base/RunControl.h"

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
    const auto read = [&](BoundedQueue<Batch>& queue) {
        while (std::optional<Batch> batch = source.next()) {
            if (!queue.push(std::move(*batch))) {
                break;
            }
        }
    };
    handOver<Batch>(8, read, [&](BoundedQueue<Batch>& queue) {
        while (std::optional<Batch> batch = queue.pop()) {
            control.throwIfCancelled();
            control.addRows(std::ssize(batch->origins));
            sink.write(std::move(*batch));
            if (hasEnough && hasEnough()) {
                break;
            }
        }
    });
}

} // namespace arcferry
