#pragma once

#include "ui/Page.h"

namespace arcferry::ui {

/// The running job stage by stage, whichever program started it.
class ProcessMonitor : public Page {
    Q_OBJECT

public:
    explicit ProcessMonitor(Console& console);

protected:
    void reload() override;

private:
    static TableRow stageRow(Stage stage, const Progress& progress);

    TextTable* m_table;
    QLabel* m_summary = plainLabel();
    QPushButton* m_cancel;
};

} // namespace arcferry::ui
