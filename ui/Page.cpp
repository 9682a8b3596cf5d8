#include "ui/Page.h"

namespace arcferry::ui {

Page::Page(Console& console) : m_console(console)
{
    connect(&console, &Console::changed, this, [this] {
        if (isVisible()) {
            reload();
        }
    });
    connect(&console, &Console::progressed, this, &Page::enableJobButtons);
}

QPushButton* Page::jobButton(const char* id, const QString& text, const std::function<void()>& start,
                             const std::function<bool()>& applies)
{
    m_jobButtons.emplace_back(button(id, text, this, start), applies);
    enableJobButtons();
    return m_jobButtons.back().first;
}

void Page::enableJobButtons()
{
    for (const auto& [starter, applies] : m_jobButtons) {
        starter->setEnabled(!m_console.hasOwnJob() && (!applies || applies()));
    }
}

void Page::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void Page::setParts(std::initializer_list<std::variant<QWidget*, QLayout*>> parts, int margin)
{
    setLayout(row({stacked(parts)}));
    layout()->setContentsMargins(margin, margin, margin, margin);
}

} // namespace arcferry::ui
