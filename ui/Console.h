#pragma once

#include "core/jobs/Import.h"
#include "core/jobs/Overview.h"
#include "ui/Background.h"

#include <QTimer>

#include <set>

namespace arcferry {
struct LoadOptions;
struct SendOptions;
} // namespace arcferry

namespace arcferry::ui {

/// The site as the window knows it, the job that is running, and the timer. It outlives the window, which is built
/// anew when the language changes, and it never opens a dialog, so nothing can hold up a run at night.
class Console : public QObject {
    Q_OBJECT

public:
    using Job = std::function<JobResult(const Path&, RunControl&)>;
    using Clock = std::function<QDateTime()>;

    explicit Console(Path siteFolder, Clock clock = [] { return QDateTime::currentDateTime(); });
    /// Cancels a running job, and waits until it is rolled back.
    ~Console() override;

    const Path& folder() const { return m_folder; }
    /// Nothing until the site has been read, and while it cannot be.
    const std::optional<Overview>& overview() const { return m_overview; }
    const std::optional<Fault>& siteFault() const { return m_siteFault; }
    bool hasOwnJob() const { return m_control != nullptr; }
    /// Of the job that is running on the site, whichever program started it.
    std::optional<Progress> progress() const;

    void import(const ImportOptions& options);
    void undo(const std::string& runId, bool dryRun);
    void setAside(const Path& packet);
    void load(const LoadOptions& options);
    void send(const SendOptions& options);
    void recall(const std::vector<Date>& days);
    /// Any other job that the user asks for. `quietEnd` is what to say if it ends with neither a run nor a fault.
    /// False if one is running already.
    bool start(const Job& job, const QString& quietEnd = {}) { return startJob(true, job, quietEnd); }
    const QString& quietEnd() const { return m_quietEnd; }
    void cancel();
    /// Reads the site again, even if nothing seems to have changed.
    void refresh();

    /// Gives `work` the site on another thread, and `then` its value on this one. A fault is shown in the window.
    template<typename Work, typename Then> void ask(Background& background, Work work, Then then)
    {
        background.run([folder = m_folder, work] { return work(Site::open(folder)); },
                       [this, then](auto& result) {
                           if (result) {
                               then(*result);
                           } else {
                               Q_EMIT problemFound(result.error());
                           }
                       });
    }

Q_SIGNALS:
    void changed();
    /// The user wants even that read again which is too costly to read at each change.
    void rereadAsked();
    void progressed();
    /// `attended` is false for a job that the timer started.
    void jobFinished(const arcferry::JobResult& result, bool attended);
    /// A new one, or an open one again.
    void alertRaised();
    void problemFound(const arcferry::Fault& fault);

private:
    bool startJob(bool attended, const Job& job, const QString& quietEnd = {});
    void look();
    void takeOverview(Overview overview);
    void announce(const std::vector<Alert>& alerts);
    void take(Result<SiteWatcher::Sighting>& sighting);

    Path m_folder;
    Clock m_clock;
    std::shared_ptr<SiteWatcher> m_watcher;
    std::optional<Overview> m_overview;
    std::optional<Fault> m_siteFault;
    std::optional<Progress> m_foreignProgress;
    std::shared_ptr<RunControl> m_control;
    QString m_quietEnd;
    QDateTime m_restsUntil;
    std::set<std::string> m_announcedAlerts;
    bool m_mustRead = true;
    bool m_jobEndedDuringLook = false;
    QTimer m_lookTimer;
    QTimer m_progressTimer;
    Background m_looking;
    Background m_job;
    Background m_tending;
    Background m_cancelling;
};

} // namespace arcferry::ui
