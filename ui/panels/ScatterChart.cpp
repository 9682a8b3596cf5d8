#include "ui/panels/ScatterChart.h"

#include "ui/widgets/Controls.h"

#include <QPainter>

#include <cmath>

namespace arcferry::ui {

namespace {

/// The next round number, so that an axis and its half both read well.
qreal roundedUp(qreal value)
{
    const qreal unit = std::pow(10, std::floor(std::log10(std::max(value, 10.0))));
    return std::max(1.0, std::ceil(value / unit / 2)) * unit * 2;
}

} // namespace

ScatterChart::ScatterChart(const QString& title, std::function<QString(std::int64_t)> label) : m_label(std::move(label))
{
    setAccessibleName(title);
    setMinimumSize(fontMetrics().height() * 12, fontMetrics().height() * 6);
}

void ScatterChart::setPoints(QList<QPointF> points)
{
    m_points = std::move(points);
    setAccessibleDescription(tr("Runs: %1").arg(m_points.size()));
    update();
}

void ScatterChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const qreal line = fontMetrics().height();
    painter.drawText(rect().adjusted(8, 4, 0, 0), Qt::AlignTop, accessibleName());
    QPointF most(0, 200);
    for (const QPointF& point : m_points) {
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    }
    most = {roundedUp(most.x()), roundedUp(most.y())};
    const QRectF plot = QRectF(rect()).adjusted(line * 4.5, line * 2, -line * 2.5, -line * 1.5);
    for (const qreal share : {0.0, 0.5, 1.0}) {
        const QPointF at(plot.left() + plot.width() * share, plot.bottom() - plot.height() * share);
        painter.setPen(QPen(palette().mid(), 0.5));
        painter.drawLines(
            {QLineF(plot.left(), at.y(), plot.right(), at.y()), QLineF(at.x(), plot.top(), at.x(), plot.bottom())});
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, at.y() - line / 2, plot.left() - 5, line), Qt::AlignRight,
                         durationText(std::llround(most.y() * share)));
        painter.drawText(QRectF(at.x() - line * 3, plot.bottom() + 3, line * 6, line), Qt::AlignHCenter,
                         share > 0 ? m_label(std::llround(most.x() * share)) : "");
    }
    // Stamped, since drawing thousands of smooth circles takes longer than a frame.
    QPixmap dot(QSize(8, 8) * devicePixelRatio());
    dot.setDevicePixelRatio(devicePixelRatio());
    dot.fill(Qt::transparent);
    QPainter dotPainter(&dot);
    dotPainter.setRenderHint(QPainter::Antialiasing);
    dotPainter.setOpacity(0.7);
    dotPainter.setPen(QPen(toneColor(Tone::Busy), 7, Qt::SolidLine, Qt::RoundCap));
    dotPainter.drawPoint(4, 4);
    dotPainter.end();
    for (const QPointF& point : m_points) {
        painter.drawPixmap(QPointF(plot.left() + plot.width() * point.x() / most.x() - 4,
                                   plot.bottom() - plot.height() * point.y() / most.y() - 4),
                           dot);
    }
}

} // namespace arcferry::ui
