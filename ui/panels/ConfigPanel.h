#pragma once

#include "ui/Page.h"

namespace arcferry::ui {

class Banner;
class GridEditor;
class HistoryView;

/// Every setting of the site. They are read-only for a user who may not write their file.
class ConfigPanel : public Page {
    Q_OBJECT

public:
    explicit ConfigPanel(Console& console);

    bool hasEdits() const { return m_edited; }
    /// Goes on with what has been typed there and is not saved.
    void takeEditsOf(const ConfigPanel& other);

protected:
    void reload() override;

private:
    QWidget* sectionForm(std::string_view section, std::initializer_list<QWidget*> foot);
    QWidget* editorFor(const SettingKey& key);
    QPushButton* trialButton(const char* id, const QString& text, std::string (*trial)(const Site&));
    void showSettings();
    void takeSenders();
    void noteEdit();
    void discardEdits();
    void save(const std::string& text);
    void importHolidays();

    Settings m_settings;
    std::string m_savedText;
    bool m_edited = false;
    bool m_showsStored = false;
    bool m_editable = false;
    std::vector<std::function<void()>> m_showValues;
    std::vector<QWidget*> m_editors;
    Banner* m_banner;
    GridEditor* m_senders;
    HistoryView* m_history;
    QLabel* m_holidays = hintLabel();
    QLabel* m_access = hintLabel();
    QPushButton* m_save;
    QPushButton* m_revert;
    Background m_reading;
    Background m_testing;
    Background m_opening;
    Background m_importing;
    Background m_saving;
};

} // namespace arcferry::ui
