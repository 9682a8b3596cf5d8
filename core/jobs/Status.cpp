#include "core/jobs/Status.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/jobs/Recovery.h"

namespace arcferry {

namespace {

/// False if a job is running, whose runs are rightly unfinished.
bool settleUnfinished(const Site& site, std::vector<Fault>& faults)
{
    const auto settled = attempt([&] {
        Session session(site, lockSite(site, {}, RunControl()));
        for (const RunReport& run : recoverRuns(session)) {
            if (run.unfinished) {
                faults.push_back(run.faults.front());
            }
        }
    });
    if (!settled && settled.error().code == FaultCode::SiteBusy) {
        return false;
    }
    if (!settled) {
        faults.push_back(settled.error());
    }
    return true;
}

std::vector<Path> packetsBelow(const Path& folder)
{
    std::vector<Path> paths;
    for (const Path& inner : ifPresent(foldersIn, folder)) {
        std::ranges::transform(packetsIn(inner), std::back_inserter(paths),
                               [](const PacketFile& packet) { return packet.volumes.front().path; });
    }
    return paths;
}

WaitingPacket waitingPacket(const PacketFile& packet, Journal& journal)
{
    const std::vector<JournalEntry> runs = journal.runsOfPacket(packet.fileName());
    const bool tried = !runs.empty() && runs.front().packet.value_or(PacketFile()).volumes == packet.volumes;
    return {packet.fileName(), packet.size(), tried ? journal.find(runs.front().report.id) : std::nullopt};
}

std::vector<ListedPacket> openExtractions(Journal& journal)
{
    using enum ListedPacket::State;
    std::vector<ListedPacket> open;
    for (const RunSummary& run : journal.summaries("extract")) {
        const ListedPacket packet = listedExtraction(journal, run);
        // The receiver takes them in their order, so all before this one are settled.
        if (packet.state == Confirmed) {
            break;
        }
        if (packet.state == InOutbox || packet.state == Delivered || packet.state == Refused) {
            open.push_back(packet);
        }
    }
    return open;
}

TodayState stateOf(const SiteStatus& status, Journal& journal)
{
    const auto hasFailed = [](const WaitingPacket& packet) {
        return packet.lastRun && packet.lastRun->outcome != Outcome::Cancelled &&
               packet.lastRun->outcome != Outcome::Interrupted;
    };
    if (!status.faults.empty() || std::ranges::any_of(status.waiting, hasFailed) ||
        std::ranges::count(status.outgoing, ListedPacket::State::Refused, &ListedPacket::state) > 0) {
        return TodayState::NeedsAttention;
    }
    if (!status.waiting.empty()) {
        return TodayState::PacketsWaiting;
    }
    if (!status.heldPackets.empty()) {
        return TodayState::NeedsAttention;
    }
    return std::ranges::any_of(journal.runsOfDay(compactDay(localTime())),
                               [](const RunReport& run) { return run.stands() && run.job == "import"; })
               ? TodayState::Archived
               : TodayState::NothingArrived;
}

} // namespace

std::string_view todayStateName(TodayState state)
{
    constexpr std::array Names{"busy", "needs-attention", "packets-waiting", "archived", "nothing-arrived"};
    return Names.at(static_cast<std::size_t>(state));
}

std::string SiteStatus::headline() const
{
    switch (today) {
    case TodayState::Busy:
        return worded(QObject::tr("A job is running."));
    case TodayState::NeedsAttention:
        return worded(QObject::tr("Something needs your attention."));
    case TodayState::PacketsWaiting:
        return waiting.size() == 1 ? worded(QObject::tr("One packet is waiting."))
                                   : worded(QObject::tr("%1 packets are waiting."), waiting.size());
    case TodayState::Archived:
        return worded(QObject::tr("Today's packets are archived."));
    case TodayState::NothingArrived:
        break;
    }
    return worded(QObject::tr("No packet has been imported today, and none is waiting."));
}

SiteStatus readStatus(const Path& siteFolder, std::int64_t runCount)
{
    const Site site = Site::open(siteFolder);
    Journal journal(site.path(&Settings::journal));
    SiteStatus status{site.folder(), site.settings().target};
    // What a restored site's journal holds can be shown before its archive is in place.
    if (std::vector<Fault> ignored; needsLedgerReading(journal)) {
        settleUnfinished(site, ignored);
    }
    const bool busy = !journal.unfinished().empty() && !settleUnfinished(site, status.faults);
    status.runs = journal.latest(runCount);
    for (RunReport& run : status.runs) {
        run.outcome = run.outcome == Outcome::Running && !status.faults.empty() ? Outcome::Undecided : run.outcome;
    }
    for (const PacketFile& packet : packetsIn(site.path(&Settings::inbox))) {
        status.waiting.push_back(waitingPacket(packet, journal));
    }
    status.heldPackets = packetsBelow(site.path(&Settings::held));
    status.setAsidePackets = packetsBelow(site.path(&Settings::setAside));
    status.outgoing = openExtractions(journal);
    status.today = busy ? TodayState::Busy : stateOf(status, journal);
    return status;
}

} // namespace arcferry
