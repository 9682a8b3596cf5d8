#include "ui/Background.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace arcferry::ui {

namespace {

int unanswered = 0;

/// Not the global pool: a job, or a query that waits for a lock, must not hold up the others.
QThreadPool& pool()
{
    static QThreadPool* const threads = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(24);
        return made;
    }();
    return *threads;
}

} // namespace

int Background::pending()
{
    return unanswered;
}

void Background::waitForAll()
{
    pool().waitForDone();
}

void Background::start(const std::function<Answer()>& work)
{
    auto* watcher = new QFutureWatcher<Answer>(this);
    ++unanswered;
    connect(watcher, &QObject::destroyed, [] { --unanswered; });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, ticket = ++m_asked] {
        watcher->deleteLater();
        if (ticket == m_asked) {
            m_answered = ticket;
            watcher->result()();
        }
    });
    watcher->setFuture(QtConcurrent::run(&pool(), work));
}

} // namespace arcferry::ui
