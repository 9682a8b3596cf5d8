#include "ui/home/CalendarStrip.h"

#include "ui/widgets/Controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace arcferry::ui {

namespace {

using State = CalendarDay::State;

std::optional<Tone> toneOf(State state)
{
    const std::array<std::optional<Tone>, 7> tones{std::nullopt, std::nullopt,  Tone::Neutral, Tone::Good,
                                                   Tone::Busy,   Tone::Warning, Tone::Bad};
    return tones.at(static_cast<std::size_t>(state));
}

QString description(const CalendarDay& day)
{
    const QStringList parts{day.date.toString(Qt::ISODate), toQString(day.holiday), toQString(dayStateTitle(day.state)),
                            toQString(joined(day.missingSenders, ", "))};
    return parts.join(u' ').simplified();
}

} // namespace

CalendarStrip::CalendarStrip()
{
    setObjectName("calendar");
    setAccessibleName(tr("The last days"));
    setFixedHeight(fontMetrics().height() * 7 / 2);
}

void CalendarStrip::setDays(std::vector<CalendarDay> days)
{
    m_days = std::move(days);
    QStringList lines;
    std::ranges::transform(m_days, std::back_inserter(lines), description);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

std::span<const CalendarDay> CalendarStrip::shownDays() const
{
    const auto fitting = static_cast<std::size_t>(std::max(1, width() * 2 / (fontMetrics().height() * 8)));
    return std::span(m_days).last(std::min(fitting, m_days.size()));
}

void CalendarStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::span<const CalendarDay> days = shownDays();
    const qreal step = width() / static_cast<qreal>(std::max<std::size_t>(days.size(), 1));
    const qreal line = fontMetrics().height();
    for (const CalendarDay& day : days) {
        const QRectF box(step * static_cast<qreal>(&day - days.data()) + 1.5, 1.5, step - 4, height() - 3);
        const std::optional<Tone> tone = toneOf(day.state);
        const bool isToday = &day == &days.back();
        painter.setPen(isToday ? QPen(palette().highlight(), 2) : QPen(palette().mid(), 0.5));
        painter.setBrush(tone ? toneTint(*tone) : day.state == State::Holiday ? palette().window() : palette().base());
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(tone || isToday ? palette().text().color() : palette().placeholderText().color());
        const QString date =
            isToday ? tr("Today") : QLocale().toString(day.date, tr("ddd d", "a day in the calendar strip"));
        painter.drawText(box.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop, date);
        painter.drawText(box.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                         day.state == State::Open ? "" : toQString(dayStateTitle(day.state)));
        if (tone) {
            paintTone(painter, QRectF(box.center() - QPointF(line, line) * 0.55, QSizeF(line, line) * 1.1), *tone);
        }
    }
}

bool CalendarStrip::event(QEvent* event)
{
    if (const std::span<const CalendarDay> days = shownDays(); event->type() == QEvent::ToolTip && !days.empty()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto index = static_cast<std::size_t>(std::clamp(help->x(), 0, width() - 1) * std::ssize(days) / width());
        QToolTip::showText(help->globalPos(), plainToolTip(description(days[index])), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace arcferry::ui
