#include "core/jobs/views/PacketList.h"

#include "core/jobs/KeptPacket.h"
#include "core/jobs/send/Outbox.h"

#include <QObject>

#include <set>

namespace arcferry {

namespace {

using State = ListedPacket::State;

/// Goes through the runs from the newest, and knows what came after each.
class Lister {
public:
    Lister(const Site& site, Journal& journal) : m_site(site), m_journal(journal) {}

    void addFiles(const Path& folder, State state)
    {
        for (const PacketFile& packet : packetsIn(folder)) {
            const PacketName name = packet.name();
            const std::vector<JournalEntry> runs = m_journal.runsOfPacket(packet.fileName());
            if (!runs.empty() && runs.front().packet &&
                runs.front().packet->volumes.front().stamp == packet.volumes.front().stamp) {
                m_filesOfRuns[runs.front().report.id] = m_packets.size();
            }
            m_packets.push_back({state,
                                 {.packet = packet.fileName(),
                                  .sender = name.sender,
                                  .packetDate = name.date ? name.date->toString() : "",
                                  .outcome = Outcome::Waiting,
                                  .bytes = static_cast<std::int64_t>(packet.size())},
                                 packet.volumes.front().path});
        }
    }

    void addRun(const RunSummary& run)
    {
        const bool triedAgain = !m_names.insert(run.packet).second;
        const std::string day = run.sender + run.packetDate;
        if (const auto file = m_filesOfRuns.find(run.id); file != m_filesOfRuns.end() && !wentIn(run.outcome)) {
            ListedPacket& packet = m_packets[file->second];
            packet.run = run;
            packet.state = packet.state == State::SetAside
                               ? m_importedDays.contains(day) ? State::Superseded : State::SetAside
                           : hasFailed(run.outcome) ? State::Failed
                                                    : State::Waiting;
        } else if (wentIn(run.outcome)) {
            addImport(run, day);
        } else if (run.outcome == Outcome::Running) {
            m_running.push_back({State::Running, run});
        } else if (!triedAgain && hasFailed(run.outcome)) {
            m_packets.push_back(
                {m_importedDays.contains(day) || m_journal.wasWithdrawn(run.packet) ? State::Superseded : State::Failed,
                 run, fileElsewhere(run)});
        }
    }

    std::vector<ListedPacket> take()
    {
        std::erase_if(m_packets, [this](const ListedPacket& packet) {
            return !packet.file.empty() && std::ranges::any_of(m_running, [&](const ListedPacket& running) {
                return running.run.packet == packet.file.filename();
            });
        });
        m_packets.insert(m_packets.begin(), m_running.begin(), m_running.end());
        return std::move(m_packets);
    }

private:
    static bool hasFailed(Outcome outcome)
    {
        return outcome == Outcome::Refused || outcome == Outcome::Failed || outcome == Outcome::Postponed;
    }

    /// A packet that was dropped on the window, or named on the command line, can be tried again where it lies.
    Path fileElsewhere(const RunSummary& run) const
    {
        const std::vector<JournalEntry> runs = m_journal.runsOfPacket(run.packet);
        const std::optional<PacketFile> packet = runs.empty() ? std::nullopt : runs.front().packet;
        const Result<bool> isThere = attempt([&] { return packet && packet->isUntouched(); });
        return packet && isThere && *isThere ? packet->volumes.front().path : Path();
    }

    void addImport(const RunSummary& run, const std::string& day)
    {
        if (!run.undoneBy.empty()) {
            m_packets.push_back({State::Undone, run});
            return;
        }
        const std::optional<Path> held =
            run.outcome == Outcome::PartlyHeld ? firstPacketIn(m_site.path(&Settings::held) / run.id) : std::nullopt;
        m_packets.push_back({held                            ? State::Held
                             : m_correctedDays.contains(day) ? State::Superseded
                                                             : State::Imported,
                             run, held.value_or(Path())});
        m_importedDays.insert(day);
        if (run.replaced > 0) {
            m_correctedDays.insert(day);
        }
    }

    const Site& m_site;
    Journal& m_journal;
    std::vector<ListedPacket> m_packets;
    std::vector<ListedPacket> m_running;
    std::map<std::string, std::size_t> m_filesOfRuns;
    std::set<std::string> m_names;
    std::set<std::string> m_importedDays;
    std::set<std::string> m_correctedDays;
};

} // namespace

bool ListedPacket::canBeImported() const
{
    return !file.empty() || state == State::Undone;
}

bool ListedPacket::canBeSetAside() const
{
    return !file.empty() && (state == State::Waiting || state == State::Failed || state == State::Held);
}

bool ListedPacket::canBeUndone() const
{
    return state != State::Undone && wentIn(run.outcome);
}

std::string packetStateTitle(State state)
{
    const std::array titles{QObject::tr("Waiting"),
                            QObject::tr("Running"),
                            QObject::tr("Imported"),
                            QObject::tr("Failed"),
                            QObject::tr("Held"),
                            QObject::tr("Superseded"),
                            QObject::tr("Undone"),
                            QObject::tr("Set aside"),
                            QObject::tr("In the outbox"),
                            QObject::tr("Delivered"),
                            QObject::tr("Refused by the receiver"),
                            QObject::tr("Confirmed"),
                            QObject::tr("Withdrawn")};
    return titles.at(static_cast<std::size_t>(state)).toStdString();
}

ListedPacket listedExtraction(Journal& journal, const RunSummary& run)
{
    // In the order of an outgoing packet's states.
    constexpr std::array States{State::InOutbox, State::Delivered, State::Refused, State::Confirmed, State::Withdrawn};
    return {run.outcome == Outcome::Extracted ? States.at(static_cast<std::size_t>(outgoingState(journal, run.id)))
            : run.outcome == Outcome::Running ? State::Running
                                              : State::Failed,
            run};
}

std::vector<ListedPacket> listPackets(const Site& site)
{
    Journal journal(site.path(&Settings::journal));
    Lister lister(site, journal);
    lister.addFiles(site.path(&Settings::inbox), State::Waiting);
    const Path aside = site.path(&Settings::setAside);
    for (const Path& folder : ifPresent(foldersIn, aside)) {
        lister.addFiles(folder, State::SetAside);
    }
    for (const RunSummary& run : journal.imports()) {
        lister.addRun(run);
    }
    std::vector<ListedPacket> packets = lister.take();
    const auto firstRun =
        std::ranges::find_if(
            packets, [](const ListedPacket& packet) { return packet.file.empty() && packet.state != State::Running; }) -
        packets.begin();
    std::set<std::string> names;
    for (const RunSummary& run : journal.summaries("extract")) {
        // A packet that could not be built leaves its name to the next try.
        if (names.insert(run.packet).second || run.outcome == Outcome::Extracted) {
            packets.push_back(listedExtraction(journal, run));
        }
    }
    if (!names.empty()) {
        std::ranges::stable_sort(packets.begin() + firstRun, packets.end(), std::greater(),
                                 [](const ListedPacket& packet) -> const std::string& { return packet.run.started; });
    }
    return packets;
}

} // namespace arcferry
