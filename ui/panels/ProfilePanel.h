#pragma once

#include "ui/Page.h"

namespace arcferry::ui {

class ReportView;

/// Describes a file or a table before it is migrated.
class ProfilePanel : public Page {
    Q_OBJECT

public:
    explicit ProfilePanel(Console& console);

protected:
    void reload() override {}

private:
    void profile();

    QLineEdit* m_source;
    QLineEdit* m_table;
    QLineEdit* m_into;
    QLineEdit* m_encoding;
    ReportView* m_report;
};

} // namespace arcferry::ui
