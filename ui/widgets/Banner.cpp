#include "ui/widgets/Banner.h"

#include <QAccessible>
#include <QPainter>

namespace arcferry::ui {

Banner::Banner(bool closable)
    : m_action(button("bannerAction", {}, this, [this] {
          // A copy, since the action may put up the next message.
          const std::function<void()> act = m_act;
          act();
      }))
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* layout = row({m_icon, m_text, m_action});
    if (closable) {
        layout->addWidget(button("bannerClose", tr("Close"), this, [this] { hide(); }));
    }
    layout->setStretchFactor(m_text, 1);
    layout->setContentsMargins(10, 5, 8, 5);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& action, std::function<void()> act)
{
    m_tone = tone;
    m_icon->setPixmap(toneIcon(tone).pixmap(fontMetrics().height()));
    m_text->setText(text);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    m_act = std::move(act);
    setAccessibleName(text);
    show();
    update();
    QAccessibleEvent announcement(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&announcement);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toneColor(m_tone));
    painter.setBrush(toneTint(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace arcferry::ui
