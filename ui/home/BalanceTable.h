#pragma once

#include "core/jobs/views/Reconciliation.h"
#include "ui/Console.h"
#include "ui/widgets/TextTable.h"

namespace arcferry::ui {

/// Rows, money and pages per business type: what was sent beside what the archive holds.
class BalanceTable : public TextTable {
    Q_OBJECT

public:
    BalanceTable(Console& console, const QString& whenEmpty);

    void showRuns(const std::vector<RunReport>& runs);

private:
    static TableRow rowOf(const Balance& balance);

    Console& m_console;
    QString m_whenNoRuns;
    Reconciliation m_shown;
    Background m_reading;
};

} // namespace arcferry::ui
