#include "app/cli/Terminal.h"

#include "core/base/Text.h"
#include "core/base/Workers.h"

#include <QObject>
#include <QScopeGuard>
#include <QSemaphore>

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace arcferry::cli {

namespace {

/// Never destroyed, since a signal can come at any time.
RunControl& sharedControl()
{
    static auto* const control = new RunControl;
    return *control;
}

void drawBar(const RunControl& control)
{
    constexpr int Width = 20;
    const Progress progress = control.progress();
    if (progress.packet.empty()) {
        return;
    }
    const auto filled = static_cast<std::size_t>(progress.thousandths() * Width / 1000);
    const std::string bar = std::string(filled, '#') + std::string(Width - filled, '-');
    const std::string doing = control.cancelled() ? worded(QObject::tr("Rolling back")) : stageTitle(progress.stage);
    const std::string counts = worded(QObject::tr("%1 rows, %2 scans"), progress.rows, progress.scans);
    // Wrapping is off while the line is drawn: on a narrow terminal it would leave a trail.
    std::fprintf(stderr, "\r\033[K\033[?7l[%s] %3d%% %s  %s  %s\033[?7h", bar.c_str(), progress.thousandths() / 10,
                 printable(progress.packet).c_str(), doing.c_str(), counts.c_str());
}

} // namespace

JobResult runInTerminal(const std::function<JobResult(RunControl&)>& job)
{
    RunControl& control = sharedControl();
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up is to be ignored.
        if (std::signal(number, [](int) { sharedControl().cancel(); }) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    QSemaphore finished;
    Workers painter;
    const auto stopPainting = qScopeGuard([&] { finished.release(); });
    if (::isatty(STDERR_FILENO) != 0) {
        painter.start([&] {
            while (!finished.tryAcquire(1, 50)) {
                drawBar(control);
            }
            std::fputs("\r\033[K", stderr);
        });
    }
    return job(control);
}

} // namespace arcferry::cli
