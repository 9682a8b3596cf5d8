#include "ui/panels/LoadLogPanel.h"

#include "core/jobs/load/Uploads.h"
#include "core/site/Logs.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/dialogs/SourceDialog.h"
#include "ui/widgets/LinesView.h"

#include <QTabWidget>

namespace arcferry::ui {

namespace {

using Ending = LoadLog::Ending;

Tone logTone(const LoadLog& log)
{
    return log.ending >= Ending::Rejects                            ? Tone::Bad
           : !log.rejects.empty() || log.ending == Ending::NoTotals ? Tone::Warning
           : log.loaded > 0                                         ? Tone::Good
                                                                    : Tone::Neutral;
}

/// Only its place: a loader's own words are no fault code.
Fault placeOf(const LoadLog::Reject& reject)
{
    return {.file = reject.file, .line = reject.line, .column = reject.column, .warning = reject.warning};
}

} // namespace

TableRow LoadLogPanel::rowOf(const LoadLog& log)
{
    const auto figure = [](const LoadLog::Count& count) { return count ? countText(*count) : QString("?"); };
    const QString remark = !log.error.empty()                   ? toQString(log.error)
                           : log.ending == Ending::Failed       ? tr("The log ends without a summary.")
                           : log.ending == Ending::Discontinued ? tr("The load stopped early.")
                                                                : QString();
    return {{toQString(log.table), figure(log.read), figure(log.loaded), figure(log.rejected), figure(log.discarded),
             log.loader == "built-in" ? tr("Built-in loader") : toQString(log.loader), remark},
            logTone(log)};
}

LoadLogPanel::LoadLogPanel(Console& console)
    : Page(console), m_runTable(new TextTable("loadRuns", tr("Runs"), {tr("Packet"), tr("Time"), tr("Result")},
                                              tr("Nothing has been loaded yet."))),
      m_logTable(new TextTable(
          "loadLogs", tr("Tables"),
          {tr("Table"), tr("Read"), tr("Loaded"), tr("Rejected"), tr("Discarded"), tr("Loader"), tr("Remark")},
          tr("This run loaded no table."))),
      m_rejects(newFaultTable(tr("No record was rejected."))),
      m_text(new LinesView("loadLogText", tr("The log's text")))
{
    m_logTable->alignRight({1, 2, 3, 4});
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("The table's log"));
    tabs->addTab(m_rejects, tr("Rejects (double-click for the line)"));
    tabs->addTab(m_text, tr("The log's text"));
    setParts({splitter(Qt::Horizontal, {{m_runTable, 2}, {splitter(Qt::Vertical, {{m_logTable, 1}, {tabs, 1}}), 3}})});
    setFocusProxy(m_runTable);
    connect(m_runTable, &TextTable::choiceChanged, this, &LoadLogPanel::readLogs);
    connect(m_logTable, &TextTable::choiceChanged, this, &LoadLogPanel::showLog);
    connect(m_rejects, &TextTable::activated, this, &LoadLogPanel::jump);
}

void LoadLogPanel::reload()
{
    console().ask(m_readingRuns, importsAndLoads, [this](std::vector<RunSummary>& runs) {
        m_runs = std::move(runs);
        m_runTable->setItems(m_runs, [](const RunSummary& run) {
            return TableRow{{toQString(run.packet), toQString(run.started), toQString(outcomeTitle(run.outcome))},
                            toneOf(run.outcome),
                            toQString(run.id)};
        });
        m_runTable->chooseFirstIfNone();
    });
}

void LoadLogPanel::readLogs()
{
    const RunSummary* run = m_runTable->chosenOf(m_runs);
    if (run == nullptr) {
        return;
    }
    const auto read = [report = RunReport{.id = run->id, .started = run->started}](const Site& site) {
        return readLoadLogs(loadLogFolder(site.path(&Settings::logs), report));
    };
    console().ask(m_readingLogs, read, [this](std::vector<LoadLog>& logs) {
        m_logs = std::move(logs);
        m_logTable->setItems(m_logs, rowOf);
        const auto trouble = [](const LoadLog& log) { return std::pair(logTone(log) == Tone::Bad, log.rejected); };
        m_logTable->selectRow(static_cast<int>(std::ranges::max_element(m_logs, {}, trouble) - m_logs.begin()));
        showLog();
    });
}

void LoadLogPanel::showLog()
{
    const LoadLog* chosen = m_logTable->chosenOf(m_logs);
    const LoadLog log = chosen != nullptr ? *chosen : LoadLog();
    m_text->setPlainText(toQString(log.text));
    m_rejects->setItems(log.rejects, [](const LoadLog::Reject& reject) {
        TableRow line = faultRow(placeOf(reject));
        line.cells.back() = toQString(reject.reason);
        return line;
    });
}

void LoadLogPanel::jump()
{
    const RunSummary* run = m_runTable->chosenOf(m_runs);
    const LoadLog* log = m_logTable->chosenOf(m_logs);
    if (const LoadLog::Reject* reject = log != nullptr ? m_rejects->chosenOf(log->rejects) : nullptr;
        reject != nullptr && run != nullptr) {
        (new SourceDialog(console(), run->id, placeOf(*reject), this, toQString(reject->reason)))->show();
    }
}

} // namespace arcferry::ui
