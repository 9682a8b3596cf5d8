#pragma once

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/jobs/Schedule.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"

namespace arcferry::test {

/// A time in June 2014, whose 9th is a Monday.
inline QDateTime june(int day, const char* time = "00:00")
{
    return {QDate(2014, 6, 1).addDays(day - 1), QTime::fromString(time, u"HH:mm")};
}

inline TestPacket packetOf(const std::string& day, const std::string& amount = "100.00")
{
    return TestPacket{day}.addContribution("D02" + day + "0000001", amount);
}

inline constexpr const char* IdNumber = "990101199003071237";

/// It is refused, with an ID number as the offending value.
inline TestPacket packetWithIdAsAmount()
{
    return packetOf("20140609", std::string(IdNumber) + "x");
}

/// A site whose timer is made anew for each look, as both programs do it.
class TimedSite : public TestSite {
public:
    explicit TimedSite(const Settings& settings = {}) : TestSite({.others = settings}) {}

    Site site() const { return Site::open(folder()); }
    Schedule schedule() const { return Schedule(folder()); }
    Journal journal() const { return Journal(folder() / "journal.db"); }

    /// "idle" if no import was due, and else the outcomes and faults of the one that ran.
    QString tick(const QDateTime& now) const
    {
        if (!schedule().isImportDue(now)) {
            return "idle";
        }
        RunControl control;
        const JobResult result = schedule().import(now, control);
        QStringList words;
        for (const RunReport& run : result.runs) {
            words << toQString(outcomeName(run.outcome));
        }
        for (const Fault& fault : result.faults) {
            words << toQString(fault.name());
        }
        return words.isEmpty() ? "nothing" : words.join(u' ');
    }

    /// The packets of the open alerts, newest first.
    QStringList alertedPackets() const
    {
        QStringList packets;
        for (const Alert& alert : journal().openAlerts()) {
            packets << toQString(alert.packet);
        }
        return packets;
    }
};

} // namespace arcferry::test
