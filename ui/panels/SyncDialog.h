#pragma once

#include "core/jobs/sync/SyncStates.h"
#include "ui/Console.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace arcferry::ui {

class Banner;
class GridEditor;
class HistoryView;

/// Edits the definition of a sync, in a form or as text. It deletes itself.
class SyncDialog : public QDialog {
    Q_OBJECT

public:
    /// A state without a name makes a new one.
    SyncDialog(Console& console, const SyncState& state, QWidget* parent);

private:
    QWidget* makeForm(bool mayEdit);
    void takeForm();
    void takeText();
    void save();

    Console& m_console;
    std::string m_opened;
    Banner* m_banner;
    QTabWidget* m_tabs;
    QLineEdit* m_name;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLineEdit* m_tables;
    QLineEdit* m_excluded;
    QLineEdit* m_times;
    QLineEdit* m_sweep;
    GridEditor* m_rules;
    QPlainTextEdit* m_text; ///< What is saved. The form rewrites it at each edit.
    HistoryView* m_history;
    bool m_isTakingForm = false;
    Background m_reading;
    Background m_saving;
};

} // namespace arcferry::ui
