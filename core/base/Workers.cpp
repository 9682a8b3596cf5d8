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

void Workers::finish()
{
    m_pool->waitForDone();
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
}

} // namespace arcferry
