#pragma once

#include "core/rules/Mapping.h"
#include "ui/Page.h"

class QDateEdit;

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
    void offerReceipts(const std::vector<RunSummary>& imports);
    void offerTables(const std::vector<Mapping>& mappings);
    void showReport();
    void exportDossiers();
    void exportTable();

    QComboBox* m_kind;
    QDateEdit* m_month;
    QComboBox* m_packet;
    ReportView* m_report;
    QLineEdit* m_dossiers;
    QComboBox* m_table;
    std::optional<std::string> m_shownImports;
    TitledValues m_shownTables;
    Background m_reading;
};

} // namespace arcferry::ui
