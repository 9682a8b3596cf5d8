#pragma once

#include <QWidget>

#include <functional>

namespace arcferry::ui {

/// A dot for each run: how long it took, against some measure of its size.
class ScatterChart : public QWidget {
    Q_OBJECT

public:
    /// `label` words a value of the horizontal axis.
    ScatterChart(const QString& title, std::function<QString(std::int64_t)> label);

    /// Each is a size and a time in milliseconds.
    void setPoints(QList<QPointF> points);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<QString(std::int64_t)> m_label;
    QList<QPointF> m_points;
};

} // namespace arcferry::ui
