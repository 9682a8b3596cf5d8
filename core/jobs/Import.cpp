#include "core/jobs/Import.h"

#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/Aftermath.h"
#include "core/jobs/PacketImport.h"
#include "core/jobs/Pull.h"
#include "core/jobs/Run.h"
#include "core/jobs/Sequence.h"
#include "core/site/Logs.h"

namespace arcferry {

namespace {

bool isInInbox(const Session& session, const PacketFile& packet)
{
    return isSameFile(packet.volumes.front().path.parent_path(), session.site.path(&Settings::inbox));
}

/// Keeps each sender's packets in their order.
class ImportQueue {
public:
    ImportQueue(Session& session, const ImportOptions& options, RunControl& control, std::vector<RunReport>& runs)
        : m_session(session), m_options(options), m_control(control), m_runs(runs),
          m_mappings(loadMappings(session.site.path(&Settings::mappings)))
    {
    }

    void takeAll(std::vector<PacketFile> packets)
    {
        const std::map<std::string, std::string> withdrawn = sortByNumbers(packets, m_session.site.settings());
        for (const PacketFile& packet : packets) {
            if (const auto successor = withdrawn.find(packet.fileName()); successor != withdrawn.end()) {
                RunReport& report =
                    m_runs.emplace_back(RunReport{.outcome = Outcome::Withdrawn, .dryRun = m_options.dryRun});
                describePacket(report, packet);
                report.addFault({.code = FaultCode::Withdrawn, .value = successor->second, .warning = true});
                dropWithdrawn(packet);
            } else if (!take(packet)) {
                break;
            }
        }
    }

private:
    void dropWithdrawn(const PacketFile& packet)
    {
        if (!m_options.dryRun && isInInbox(m_session, packet) && packet.isUntouched()) {
            m_session.log({logLine(
                Severity::Warning, m_runs.back(),
                worded(QObject::tr("The withdrawn packet is now in %1."), moveAside(m_session, packet).string()))});
        }
    }

    /// False when there is no use in going on.
    bool take(const PacketFile& packet)
    {
        std::vector<Stuck>& stuck = m_stuck[packet.name().sender];
        const auto blocking =
            std::ranges::find_if_not(stuck, [&](const Stuck& earlier) { return mayPass(packet, earlier); });
        if (blocking != stuck.end()) {
            RunReport& report = m_runs.emplace_back(RunReport{.outcome = Outcome::Waiting, .dryRun = m_options.dryRun});
            describePacket(report, packet);
            report.addFault({.code = FaultCode::HeldBack, .value = blocking->packet.fileName()});
            return true;
        }
        // Its sender may have taken it back since the inbox was listed.
        if (!isPresent(packet.volumes.front().path)) {
            return true;
        }
        const bool refusedBefore = wasRefusedBefore(packet);
        RunReport& report = m_runs.emplace_back(importPacket(m_session, packet, m_mappings, m_options, m_control));
        report.refusedBefore = refusedBefore;
        if (report.unfinished || report.outcome == Outcome::Cancelled) {
            return false;
        }
        if (report.outcome == Outcome::Withdrawn) {
            dropWithdrawn(packet);
        } else if (!isArchived(report.outcome)) {
            stuck.push_back({packet, m_runs.size() - 1});
        } else if (report.outcome != Outcome::AlreadyImported) {
            for (const Stuck& earlier : std::exchange(stuck, {})) {
                replace(earlier, report.packet);
            }
        }
        return true;
    }

    struct Stuck {
        PacketFile packet;
        std::size_t run;
    };

    /// The same day's next packet may pass a refused one, since it is how a sender mends it.
    bool mayPass(const PacketFile& packet, const Stuck& earlier) const
    {
        return m_runs[earlier.run].outcome == Outcome::Refused && packet.name().date == earlier.packet.name().date;
    }

    bool wasRefusedBefore(const PacketFile& packet) const
    {
        return std::ranges::any_of(m_session.journal.runsOfPacket(packet.fileName()), [](const JournalEntry& entry) {
            return entry.report.outcome == Outcome::Refused && entry.packet && entry.packet->isUntouched();
        });
    }

    void replace(const Stuck& refused, const std::string& successor)
    {
        if (m_options.dryRun || !isInInbox(m_session, refused.packet)) {
            return;
        }
        const Fault note{.code = FaultCode::Replaced,
                         .value = successor,
                         .details = {moveAside(m_session, refused.packet)},
                         .warning = true};
        m_runs[refused.run].addFault(note);
        m_session.log({logLine(Severity::Warning, m_runs[refused.run], note.sentence())});
    }

    Session& m_session;
    const ImportOptions& m_options;
    RunControl& m_control;
    std::vector<RunReport>& m_runs;
    std::vector<Mapping> m_mappings;
    std::map<std::string, std::vector<Stuck>> m_stuck;
};

/// The packets that were asked for, without those that recovery has just finished and put away.
std::vector<PacketFile> chosenPackets(const Session& session, std::vector<Path> files,
                                      const std::vector<RunReport>& recovered)
{
    if (files.empty()) {
        return packetsIn(session.site.path(&Settings::inbox));
    }
    std::erase_if(files, [&](const Path& file) {
        return !isPresent(file) && std::ranges::any_of(recovered, [&](const RunReport& run) {
            return isArchived(run.outcome) && run.packet == file.filename();
        });
    });
    return packetsAt(files);
}

} // namespace

JobResult importPackets(const Path& siteFolder, const ImportOptions& options, RunControl& control)
{
    return runJob(siteFolder, {.dryRun = options.dryRun}, control, [&](Session& session, JobResult& result) {
        const bool pulls = !session.site.settings().pullFrom.empty() && options.packets.empty() && !options.dryRun;
        // What is here already is imported even while the server is out of reach.
        auto pulled = attempt([&] {
            if (pulls) {
                Pull(session, control).fetch();
            }
        });
        {
            const std::vector<PacketFile> packets = chosenPackets(session, options.packets, result.runs);
            ImportQueue queue(session, options, control, result.runs);
            const DryRunScope scope(session, options.dryRun);
            queue.takeAll(packets);
        }
        if (pulls && pulled && !control.cancelled()) {
            pulled = attempt([&] { Pull(session, control).answer(); });
        }
        if (!pulled) {
            throw Failure(pulled.error());
        }
    });
}

JobResult setPacketAside(const Path& siteFolder, const Path& packet, RunControl& control)
{
    return runJob(siteFolder, {}, control, [&](Session& session, JobResult&) {
        const Path named = packet.has_parent_path() ? packet : session.site.path(&Settings::inbox) / packet;
        const PacketFile file = packetsAt({named}).front();
        if (!isInInbox(session, file) && !isHeld(session.site, file)) {
            refuseCall(worded(QObject::tr("%1 is neither in the inbox nor held."), packet.string()));
        }
        const std::string text = worded(QObject::tr("%1 set the packet %2 aside, in %3."), userName(), file.fileName(),
                                        moveAside(session, file).string());
        session.log({logLine(Severity::Warning, {.packet = file.fileName()}, text)});
    });
}

} // namespace arcferry
