#pragma once

#include "core/base/Workers.h"

#include <QScopeGuard>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace arcferry {

/// Hands items from one thread to another. A full queue holds the faster side back, which keeps memory flat.
template<typename Item> class BoundedQueue {
public:
    explicit BoundedQueue(std::size_t capacity) : m_capacity(capacity) {}

    /// False if the queue was closed.
    bool push(Item item)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_closed || m_items.size() < m_capacity; });
        if (m_closed) {
            return false;
        }
        m_items.push_back(std::move(item));
        m_changed.notify_all();
        return true;
    }

    /// Nothing once the queue is closed and empty.
    std::optional<Item> pop()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_closed || !m_items.empty(); });
        if (m_items.empty()) {
            return std::nullopt;
        }
        std::optional<Item> item = std::move(m_items.front());
        m_items.pop_front();
        m_changed.notify_all();
        return item;
    }

    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
        m_changed.notify_all();
    }

private:
    std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Item> m_items;
    bool m_closed = false;
};

/// `produce` fills a queue on a thread of its own, and `consume` empties it on this one. Whichever ends or fails closes
/// it, so that the other never waits in vain.
template<typename Item> void handOver(std::size_t capacity, const auto& produce, const auto& consume)
{
    BoundedQueue<Item> queue(capacity);
    Workers producer;
    const auto close = [&queue] { queue.close(); };
    const auto consumerGuard = qScopeGuard(close);
    producer.start([&] {
        const auto producerGuard = qScopeGuard(close);
        produce(queue);
    });
    consume(queue);
    queue.close();
    producer.finish();
}

} // namespace arcferry
