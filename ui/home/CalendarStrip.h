#pragma once

#include "core/site/Calendar.h"

#include <QWidget>

namespace arcferry::ui {

/// The last days side by side, each with its state as a shape, a colour and a word. As many as fit are shown.
class CalendarStrip : public QWidget {
    Q_OBJECT

public:
    CalendarStrip();

    void setDays(std::vector<CalendarDay> days);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::span<const CalendarDay> shownDays() const;

    std::vector<CalendarDay> m_days;
};

} // namespace arcferry::ui
