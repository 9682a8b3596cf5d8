#pragma once

#include "core/jobs/sync/SyncStates.h"
#include "ui/dialogs/DefinitionDialog.h"

namespace arcferry::ui {

class GridEditor;

class SyncDialog : public DefinitionDialog {
    Q_OBJECT

public:
    /// A state without a name makes a new one.
    SyncDialog(Console& console, const SyncState& state, QWidget* parent);

private:
    std::string textOfForm() const override;
    void showInForm(const std::string& text) override;
    Saver saver() const override;

    QLineEdit* m_name;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLineEdit* m_tables;
    QLineEdit* m_excluded;
    QLineEdit* m_times;
    QLineEdit* m_sweep;
    GridEditor* m_rules;
};

} // namespace arcferry::ui
