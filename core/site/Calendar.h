#pragma once

#include "core/site/Journal.h"
#include "core/site/Site.h"

#include <QDateTime>

namespace arcferry {

struct CalendarDay {
    /// With several senders, the later in this order stands for the day.
    enum class State { Open, Holiday, Empty, Imported, Waiting, Missing, Failed };

    QDate date;
    State state = State::Open; ///< Open: nothing has come, and nothing is due.
    std::string holiday;
    std::vector<std::string> missingSenders;
};

std::string dayStateTitle(CalendarDay::State state);

/// The last `count` days up to that of `now`, by the dates of their packets. A working day is missing for a sender
/// who has sent in the month before it, once the site's time for it has passed.
std::vector<CalendarDay> calendarDays(const Site& site, Journal& journal, const QDateTime& now, int count);

} // namespace arcferry
