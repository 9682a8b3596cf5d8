#pragma once

#include "ui/Page.h"

class QCheckBox;
class QDateEdit;

namespace arcferry::ui {

/// Searches the log by day, packet, severity and text.
class LogPanel : public Page {
    Q_OBJECT

public:
    explicit LogPanel(Console& console);

protected:
    void reload() override;

private:
    std::vector<LogLine> m_lines;
    QCheckBox* m_byDay;
    QDateEdit* m_day;
    QLineEdit* m_packet;
    QComboBox* m_severity;
    QLineEdit* m_text;
    TextTable* m_table;
    QLabel* m_found = hintLabel();
    QTimer m_typing;
    Background m_reading;
};

} // namespace arcferry::ui
