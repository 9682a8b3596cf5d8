#include "ui/home/Card.h"

#include <QPainter>

namespace arcferry::ui {

Card::Card(const char* id, const QString& question)
{
    setObjectName(id);
    m_answer->setObjectName("answer");
    m_detail->setObjectName("detail");
    for (QLabel* label : {m_answer, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QWidget* texts = stacked({hintLabel(question), m_answer, m_detail});
    texts->layout()->setSpacing(0);
    QHBoxLayout* layout = row({m_icon, texts});
    layout->setContentsMargins(12, 5, 8, 5);
    layout->setSpacing(12);
    layout->setStretchFactor(texts, 1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Card::answer(Tone tone, const QString& text, const QString& detail)
{
    m_icon->setPixmap(toneIcon(tone).pixmap(fontMetrics().height() * 2));
    m_answer->setText(text);
    m_detail->setText(detail);
    setToolTip(plainToolTip(detail));
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 0.5));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace arcferry::ui
