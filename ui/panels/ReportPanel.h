#pragma once

#include "ui/Page.h"

class QComboBox;
class QDateEdit;
class QLineEdit;

namespace arcferry::ui {

class ReportView;

/// The monthly register and the hand-over receipts, and the exports of dossiers and tables.
class ReportPanel : public Page {
    Q_OBJECT

public:
    explicit ReportPanel(Console& console);

protected:
    void reload() override;

private:
    enum Kind { Register, Receipt };

    QWidget* makeExports();
    void showReport();
    void exportDossiers();
    void exportTable();

    QComboBox* m_kind;
    QDateEdit* m_month;
    QComboBox* m_packet;
    ReportView* m_report;
    QLineEdit* m_dossiers;
    QComboBox* m_table;
    std::optional<std::string> m_lastRun;
    Background m_reading;
};

} // namespace arcferry::ui
