#pragma once

#include "core/site/Versions.h"
#include "ui/Console.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace arcferry::ui {

class Banner;
class HistoryView;

/// Edits a file that defines a job, in a form or as text, and shows its versions. It deletes itself.
class DefinitionDialog : public QDialog {
    Q_OBJECT

protected:
    /// Called on another thread, with the text that the dialog began with and the one to be saved.
    using Saver = std::function<void(const Site&, const std::string& opened, const std::string& text)>;

    DefinitionDialog(Console& console, std::string opened, bool mayEdit, QWidget* parent);

    /// Puts the form in place, and shows the text in it.
    void begin(QWidget* form, const std::function<Path(const Site&)>& file);
    /// Each with the hint that it shows while it is empty.
    QFormLayout* formOf(std::initializer_list<std::pair<QLineEdit*, QString>> lines);
    /// The form has been edited.
    void takeForm();

    /// Calls `trial` on another thread, and shows what it says or throws.
    void test(const std::function<std::string(const Site&, const std::string& text)>& trial);

    virtual std::string textOfForm() const = 0;
    /// Throws Failure if the text has a mistake.
    virtual void showInForm(const std::string& text) = 0;
    virtual Saver saver() const = 0;

    static std::string cellIn(const QJsonObject& item, const char* key);
    /// Parted by commas, Chinese ones too.
    static std::vector<std::string> namesIn(const std::string& text);
    /// Nothing for no text. Text that is no number gives a negative one, which saving refuses.
    static std::optional<std::int64_t> countIn(const std::string& text);

private:
    void takeText();
    void save();

    Console& m_console;
    std::string m_opened;
    bool m_mayEdit;
    Banner* m_banner;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_text; ///< What is saved. The form rewrites it at each edit.
    HistoryView* m_history;
    bool m_isTakingForm = false;
    Background m_reading;
    Background m_testing;
    Background m_saving;
};

} // namespace arcferry::ui
