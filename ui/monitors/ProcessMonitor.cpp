#include "ui/monitors/ProcessMonitor.h"

namespace arcferry::ui {

namespace {

std::vector<Stage> stagesOf(const Progress& progress)
{
    using enum Stage;
    if (progress.job == "extract") {
        return {Extract, Pack, Commit};
    }
    const bool isChore = progress.stage > Finish;
    return isChore ? std::vector{progress.stage} : std::vector{Unpack, Check, Load, Commit};
}

} // namespace

ProcessMonitor::ProcessMonitor(Console& console)
    : Page(console),
      m_table(new TextTable("stages", tr("Running processes"), {tr("Stage"), tr("State"), tr("Done"), tr("Rate")},
                            tr("No job is running."))),
      m_cancel(button("cancelJob", tr("Cancel"), this, [&console] { console.cancel(); }))
{
    m_summary->setObjectName("jobSummary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    // Beside the stages, since a dock at the bottom has no height to spare.
    QWidget* side = stacked({m_summary, m_cancel});
    side->setFixedWidth(fontMetrics().height() * 10);
    setParts({row({m_table, side})}, 4);
    connect(&console, &Console::progressed, this, &ProcessMonitor::reload);
}

/// Unpacking, checking and loading run side by side, so each is judged by its own counts.
TableRow ProcessMonitor::stageRow(Stage stage, const Progress& progress)
{
    const auto perSecond = [&](std::int64_t count) {
        return count * 1000 / std::max<std::int64_t>(progress.milliseconds, 1);
    };
    const std::vector<Stage> stages = stagesOf(progress);
    const auto present = std::ranges::find(stages, progress.stage);
    const auto own = std::ranges::find(stages, stage);
    const bool isPast = progress.stage != Stage::Prepare && present > own;
    const bool runsAlongside = stage == Stage::Unpack || stage == Stage::Check || stage == Stage::Load;
    bool begun = isPast || present == own;
    bool done = isPast && (!runsAlongside || progress.stage >= Stage::Commit);
    QStringList counts;
    if (stage == Stage::Unpack || stage == Stage::Pack || stage == Stage::Send || stage == Stage::Move) {
        done = done || (isPast && progress.bytes >= progress.allBytes);
        counts = {tr("%1 of %2").arg(sizeLabel(progress.bytes), sizeLabel(progress.allBytes)),
                  tr("%1/s").arg(sizeLabel(perSecond(progress.bytes)))};
    } else if (stage == Stage::Check || stage == Stage::Audit) {
        begun = begun || progress.scans > 0;
        counts = {tr("%1 of %2 scans").arg(countText(progress.scans), countText(progress.allScans)),
                  tr("%1/s").arg(countText(perSecond(progress.scans)))};
    } else if (stage == Stage::Load || stage == Stage::Extract) {
        begun = begun || progress.rows > 0;
        counts = {tr("%1 rows").arg(countText(progress.rows)), tr("%1/s").arg(countText(perSecond(progress.rows)))};
    }
    return {QStringList{toQString(stageTitle(stage)), done    ? tr("Finished")
                                                      : begun ? tr("Running")
                                                              : tr("To come")} +
                counts,
            done    ? Tone::Good
            : begun ? Tone::Busy
                    : Tone::Neutral};
}

void ProcessMonitor::reload()
{
    const std::optional<Progress> progress = console().progress();
    m_cancel->setEnabled(progress && !progress->cancelled);
    if (!progress) {
        m_table->setRows({});
        m_summary->clear();
        return;
    }
    m_table->setItems(stagesOf(*progress), [&](Stage stage) { return stageRow(stage, *progress); });
    const std::optional<Overview>& overview = console().overview();
    const std::optional<std::int64_t> left = (overview ? overview->estimate : Estimate()).millisecondsLeft(*progress);
    QStringList parts{toQString(subjectText({.job = progress->job, .packet = progress->packet})),
                      progress->cancelled ? tr("Rolling back")
                      : left              ? tr("About %1 left").arg(durationText(*left))
                                          : ""};
    if (!console().hasOwnJob()) {
        parts << tr("(started by another program)");
    }
    m_summary->setText(parts.join(u'\n'));
}

} // namespace arcferry::ui
