#pragma once

#include "ui/Page.h"

class QCheckBox;
class QDateEdit;

namespace arcferry::ui {

class ReportView;

/// Starts an audit, and shows the report of each that was made.
class AuditPanel : public Page {
    Q_OBJECT

public:
    explicit AuditPanel(Console& console);

protected:
    void reload() override;

private:
    enum Scope { Everything, Days, OneRun };

    void showScope();
    void audit(bool restore);
    void showChoice();

    std::vector<RunReport> m_audits;
    QComboBox* m_scope;
    QDateEdit* m_from;
    QDateEdit* m_to;
    QLineEdit* m_run;
    QCheckBox* m_deep;
    TextTable* m_table;
    ReportView* m_report;
    Background m_reading;
};

} // namespace arcferry::ui
