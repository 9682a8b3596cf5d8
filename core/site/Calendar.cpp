#include "core/site/Calendar.h"

#include "core/base/Text.h"
#include "core/site/Holidays.h"

namespace arcferry {

namespace {

using State = CalendarDay::State;
using SenderDays = std::map<std::string, std::map<QDate, State>>;

constexpr int DaysASenderStaysActive = 30;

QDate dateIn(const std::string& text)
{
    return QDate::fromString(toQString(text), Qt::ISODate);
}

SenderDays statesOfPackets(const Site& site, Journal& journal, QDate from)
{
    SenderDays senders;
    const std::vector<RunSummary> runs = journal.imports(from.toString(Qt::ISODate).toStdString());
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        std::map<QDate, State>& days = senders[run->sender];
        const QDate date = dateIn(run->packetDate);
        if (run->outcome == Outcome::Imported && run->undoneBy.empty()) {
            days[date] = run->rows + run->scans > 0 || days[date] == State::Imported ? State::Imported : State::Empty;
        } else if (run->outcome == Outcome::AlreadyImported) {
            days[date] = days[date] == State::Failed ? State::Imported : days[date];
        } else if (run->undoneBy.empty() &&
                   (run->outcome == Outcome::Refused || run->outcome == Outcome::Failed ||
                    run->outcome == Outcome::Postponed || run->outcome == Outcome::PartlyHeld)) {
            days[date] = journal.wasWithdrawn(run->packet) ? State::Imported : State::Failed;
        }
    }
    for (const PacketFile& packet : packetsIn(site.path(&Settings::inbox))) {
        if (const PacketName name = packet.name(); name.date) {
            State& state = senders[name.sender][dateIn(name.date->toString())];
            state = std::max(state, State::Waiting);
        }
    }
    return senders;
}

bool hasSentLately(const std::map<QDate, State>& days, QDate day)
{
    return days.lower_bound(day.addDays(-DaysASenderStaysActive)) != days.lower_bound(day);
}

} // namespace

std::string dayStateTitle(State state)
{
    const std::array titles{QObject::tr("Not due"),  QObject::tr("Holiday"), QObject::tr("Empty"),
                            QObject::tr("Imported"), QObject::tr("Waiting"), QObject::tr("Missing"),
                            QObject::tr("Failed")};
    return titles.at(static_cast<std::size_t>(state)).toStdString();
}

std::vector<CalendarDay> calendarDays(const Site& site, Journal& journal, const QDateTime& now, int count)
{
    const QDate first = now.date().addDays(1 - count);
    const Holidays holidays(site.path(&Settings::holidays));
    const SenderDays senders = statesOfPackets(site, journal, first.addDays(-DaysASenderStaysActive));
    const std::int64_t hours = site.settings().missingAfterHours;
    std::vector<CalendarDay> days;
    for (QDate date = first; date <= now.date(); date = date.addDays(1)) {
        CalendarDay& day = days.emplace_back(
            CalendarDay{date, holidays.isWorkingDay(date) ? State::Open : State::Holiday, holidays.nameOf(date)});
        const bool due = day.state == State::Open && hours > 0 && date.startOfDay().addSecs(hours * 3600) <= now;
        for (const auto& [sender, states] : senders) {
            State state = states.contains(date) ? states.at(date) : State::Open;
            if (state == State::Open && due && hasSentLately(states, date)) {
                state = State::Missing;
                day.missingSenders.push_back(sender);
            }
            day.state = std::max(day.state, state);
        }
    }
    return days;
}

} // namespace arcferry
