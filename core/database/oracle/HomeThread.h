#pragma once

#include "core/base/BoundedQueue.h"

#include <QThread>

#include <functional>
#include <future>

namespace arcferry::oracle {

/// Qt's connections and processes belong to the thread that made them, while a Database is handed from thread to
/// thread. So they live on this one.
class HomeThread {
public:
    HomeThread()
        : m_thread(QThread::create([this] {
              while (const std::optional<std::function<void()>> task = m_tasks.pop()) {
                  (*task)();
              }
          }))
    {
        m_thread->start();
    }

    ~HomeThread()
    {
        m_tasks.close();
        m_thread->wait();
    }

    /// Waits for the work, and gives what it returns or throws.
    template<typename Work> auto run(Work work)
    {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
        auto result = task->get_future();
        m_tasks.push([task] { (*task)(); });
        return result.get();
    }

private:
    BoundedQueue<std::function<void()>> m_tasks{1};
    std::unique_ptr<QThread> m_thread;
};

} // namespace arcferry::oracle
