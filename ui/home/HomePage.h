#pragma once

#include "ui/Page.h"

class QProgressBar;

namespace arcferry::ui {

class BalanceTable;
class CalendarStrip;
class Card;

/// Answers at a glance: is today archived, what needs me, when is the next run.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Console& console);

protected:
    void reload() override;

private:
    void showToday(const Overview& overview);
    void showSent(const Overview& overview);
    void showAttention(const Overview& overview);
    void showNextRun(const Overview& overview);
    void showProgress();

    Card* m_today;
    Card* m_sent;
    Card* m_attention;
    Card* m_next;
    QPushButton* m_import;
    QPushButton* m_send;
    QPushButton* m_cancel;
    QLabel* m_doing = plainLabel();
    QProgressBar* m_bar;
    CalendarStrip* m_calendar;
    BalanceTable* m_balances;
    TextTable* m_sentPackets;
    std::optional<std::vector<std::string>> m_balancedRuns;
};

} // namespace arcferry::ui
