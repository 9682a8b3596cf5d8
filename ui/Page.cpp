#include "ui/Page.h"

namespace arcferry::ui {

Page::Page(Console& console) : m_console(console)
{
    connect(&console, &Console::changed, this, [this] {
        if (isVisible()) {
            reload();
        }
    });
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
