#pragma once

#include "ui/Console.h"

#include <QDialog>
#include <QJsonObject>

class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace arcferry::ui {

class Banner;
class ColumnsTab;
class HistoryView;
class PreviewPane;

/// Edits one mapping. Its text is what counts: each tab shows a part of that and writes it back, and every change is
/// checked against the live table and previewed. It deletes itself.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `proposal`, the mapping is new, and that is its first text.
    MappingDialog(Console& console, Path file, const std::string& proposal, QWidget* parent);

    /// Asks first if there are changes.
    void reject() override;

private:
    void addTabs();
    void load(const std::string& proposal);
    void makeReadOnly();
    void showTab();
    void setText(const std::string& text);
    void check();
    void showMistake(const Fault& fault);
    void save();

    Console& m_console;
    Path m_file;
    std::string m_savedText;
    std::string m_text;
    QJsonObject m_draft;
    bool m_writable = false;
    QTabWidget* m_tabs;
    ColumnsTab* m_columns;
    QPlainTextEdit* m_plain;
    HistoryView* m_history;
    PreviewPane* m_preview;
    Banner* m_verdict;
    QPushButton* m_save;
    QTimer m_typing;
    Background m_loading;
    Background m_checking;
    Background m_saving;
};

} // namespace arcferry::ui
