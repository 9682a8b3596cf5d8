#pragma once

#include "core/site/LoadLog.h"
#include "ui/Page.h"

namespace arcferry::ui {

class LinesView;

/// Each table's load log of a run: its counts, its rejects, and its text.
class LoadLogPanel : public Page {
    Q_OBJECT

public:
    explicit LoadLogPanel(Console& console);

protected:
    void reload() override;

private:
    static TableRow rowOf(const LoadLog& log);
    void readLogs();
    void showLog();
    void jump();

    std::vector<RunSummary> m_runs;
    std::vector<LoadLog> m_logs;
    TextTable* m_runTable;
    TextTable* m_logTable;
    TextTable* m_rejects;
    LinesView* m_text;
    Background m_readingRuns;
    Background m_readingLogs;
};

} // namespace arcferry::ui
