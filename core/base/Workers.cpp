#include "core/base/Workers.h"

#include <QThreadPool>

namespace arcferry {

Workers::Workers() : m_pool(std::make_unique<QThreadPool>())
{
    m_pool->setMaxThreadCount(std::numeric_limits<int>::max());
}

Workers::~Workers()
{
    m_stopping = true;
    m_pool->waitForDone();
}

void Workers::start(std::function<void()> task)
{
    m_pool->start([this, task = std::move(task)] {
        try {
            task();
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            if (!m_failure) {
                m_failure = std::current_exception();
            }
            m_stopping = true;
        }
    });
}

void Workers::share(std::size_t count, std::size_t lanes, std::function<std::function<void(std::size_t)>()> makeLane)
{
    // Each lane takes a run of neighbours, so that lanes seldom wait for each other in one dossier's folder.
    const std::size_t run = std::clamp<std::size_t>(count / (lanes * 16), 1, 64);
    const auto next = std::make_shared<std::atomic<std::size_t>>(0);
    for (std::size_t started = 0; started < std::min(lanes, count); ++started) {
        start([this, count, makeLane, run, next] {
            const std::function<void(std::size_t)> work = makeLane();
            for (std::size_t first = next->fetch_add(run); first < count; first = next->fetch_add(run)) {
                for (std::size_t at = first; at < std::min(first + run, count) && !stopping(); ++at) {
                    work(at);
                }
            }
        });
    }
}

std::size_t coreCount()
{
    return static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 2, 16));
}

void Workers::finish()
{
    m_pool->waitForDone();
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
}

} // namespace arcferry
