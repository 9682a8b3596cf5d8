#pragma once

#include "ui/Console.h"
#include "ui/widgets/TextTable.h"

namespace arcferry::ui {

/// A part of the window that shows something of the site. It reads the site again when that has changed, but only
/// while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Console& console);

protected:
    virtual void reload() = 0;
    void showEvent(QShowEvent* event) override;

    Console& console() const { return m_console; }
    /// Lays the page out with its parts one above the other.
    void setParts(std::initializer_list<std::variant<QWidget*, QLayout*>> parts, int margin = 0);
    /// A button that starts a job. It is enabled while none of ours runs and `applies`, if given, holds.
    QPushButton* jobButton(const char* id, const QString& text, const std::function<void()>& start,
                           const std::function<bool()>& applies = {});
    void enableJobButtons();

private:
    std::vector<std::pair<QPushButton*, std::function<bool()>>> m_jobButtons;
    Console& m_console;
};

} // namespace arcferry::ui
