#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <functional>

namespace arcferry::ui {

/// Does one kind of work off the GUI thread. When it is asked again before it has answered, only the last answer is
/// given; and none once it is destroyed, so the work must not touch its owner.
class Background : public QObject {
    Q_OBJECT

public:
    /// How much work of all instances has not been answered yet.
    static int pending();
    /// Before the program ends.
    static void waitForAll();

    /// `then` gets the Result of `work`, on the GUI thread.
    template<typename Work, typename Then> void run(Work work, Then then)
    {
        start([work, then]() -> Answer {
            return [then, result = std::make_shared<decltype(attempt(work))>(attempt(work))] { then(*result); };
        });
    }

    /// No answer is given to what has been asked so far.
    void forget() { m_answered = ++m_asked; }
    bool isBusy() const { return m_answered != m_asked; }

private:
    using Answer = std::function<void()>;

    void start(const std::function<Answer()>& work);

    int m_asked = 0;
    int m_answered = 0;
};

} // namespace arcferry::ui
