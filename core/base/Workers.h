#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>

class QThreadPool;

namespace arcferry {

/// Tasks on threads of their own. Stages block on each other, so the global pool would have too few.
class Workers {
public:
    Workers();
    /// Asks the tasks to stop, and waits for them.
    ~Workers();

    void start(std::function<void()> task);
    /// Has `lanes` tasks share the numbers below `count`. `makeLane` gives each task what it does with one.
    void share(std::size_t count, std::size_t lanes, std::function<std::function<void(std::size_t)>()> makeLane);
    /// Waits for all tasks, then throws what the first one to fail threw.
    void finish();
    /// True once the tasks' results are no longer wanted.
    bool stopping() const { return m_stopping; }

private:
    std::unique_ptr<QThreadPool> m_pool;
    std::atomic<bool> m_stopping = false;
    std::mutex m_mutex;
    std::exception_ptr m_failure;
};

/// At least 2.
std::size_t coreCount();

} // namespace arcferry
