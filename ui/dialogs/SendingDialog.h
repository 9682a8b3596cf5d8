#pragma once

#include "ui/dialogs/DefinitionDialog.h"

class QCheckBox;

namespace arcferry::ui {

class GridEditor;

/// What the site extracts, and where it sends that.
class SendingDialog : public DefinitionDialog {
    Q_OBJECT

public:
    /// Opens it once the file has been read.
    static void openOver(QWidget* parent, Console& console, Background& reading);

private:
    struct Stored;

    SendingDialog(Console& console, const Stored& stored, QWidget* parent);

    std::string textOfForm() const override;
    void showInForm(const std::string& text) override;
    Saver saver() const override;

    QLineEdit* m_sender;
    QLineEdit* m_source;
    QLineEdit* m_scans;
    QLineEdit* m_to;
    QLineEdit* m_times;
    QLineEdit* m_sweep;
    QLineEdit* m_keep;
    QCheckBox* m_oldForm;
    GridEditor* m_inputs;
};

} // namespace arcferry::ui
