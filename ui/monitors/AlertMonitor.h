#pragma once

#include "ui/Page.h"

namespace arcferry::ui {

/// What failed, where, and what to do, until somebody acknowledges it.
class AlertMonitor : public Page {
    Q_OBJECT

public:
    explicit AlertMonitor(Console& console);

protected:
    void reload() override;

private:
    void showChoice();
    void jump();
    void acknowledge();

    std::vector<Alert> m_alerts;
    TextTable* m_table;
    QLabel* m_remedy = plainLabel();
    QPushButton* m_jump;
    QPushButton* m_details;
    QPushButton* m_acknowledge;
    Background m_writing;
};

} // namespace arcferry::ui
