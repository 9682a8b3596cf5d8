#pragma once

#include "ui/Console.h"
#include "ui/widgets/TextTable.h"

#include <QDialog>

class QTabWidget;

namespace arcferry::ui {

class BalanceTable;

TextTable* newFaultTable(const QString& whenEmpty);
TableRow faultRow(const Fault& fault);

/// What some runs did, or would do: their faults, and their counts per table. It deletes itself.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    RunDialog(Console& console, QWidget* parent);
    /// Reads the run from the journal.
    static void openFor(Console& console, const std::string& runId, QWidget* parent);

    void showRuns(std::vector<RunReport> runs);

private:
    void showChoice();
    void showFault();
    void jump();
    const Fault* chosenFault() const;

    Console& m_console;
    std::vector<RunReport> m_runs;
    TextTable* m_runTable;
    TextTable* m_faults;
    TextTable* m_counts;
    BalanceTable* m_balances;
    QTabWidget* m_tabs;
    QLabel* m_remedy = plainLabel();
    QPushButton* m_jump;
    Background m_reading;
};

} // namespace arcferry::ui
