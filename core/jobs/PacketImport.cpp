#include "core/jobs/PacketImport.h"

#include "core/base/Clock.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"
#include "core/jobs/HeldPacket.h"
#include "core/jobs/LaterPackets.h"
#include "core/jobs/PacketLoad.h"
#include "core/jobs/Run.h"
#include "core/jobs/Sequence.h"
#include "core/packet/Unpacker.h"
#include "core/site/Logs.h"
#include "core/site/SpaceCheck.h"

namespace arcferry {

namespace {

class PacketImport {
public:
    PacketImport(Session& session, const PacketFile& packet, const std::vector<Mapping>& mappings,
                 const ImportOptions& options, RunControl& control)
        : m_session(session), m_settings(session.site.settings()), m_packet(packet), m_name(packet.name()),
          m_mappings(mappings), m_options(options), m_control(control),
          m_run(session, control, "import", options.dryRun), m_report(m_run.report()),
          m_contents(contentRules(), m_unpackFaults)
    {
        describePacket(m_report, packet);
        m_run.entry().packet = packet;
        m_run.entry().storeFolder = compactDay(m_report.started) + "/" + m_report.id;
    }

    RunReport execute()
    {
        return m_run.execute([this] {
            try {
                unpackAndLoad();
            } catch (const Failure& failure) {
                throwIfArriving(failure.fault());
                throw;
            }
        });
    }

private:
    ContentRules contentRules() const
    {
        const auto isMapped = [this](std::string_view name) {
            return std::ranges::any_of(m_mappings, [name](const Mapping& mapping) {
                return std::ranges::any_of(mapping.inputs(),
                                           [name](const Input* input) { return input->matches(name); });
            });
        };
        return {isMapped, archiveOptions(m_settings, m_name.sender), maxUnpackedBytes(m_settings)};
    }

    /// An archive without its end is no fault while it is recent, and nothing is while the file still changes.
    void throwIfArriving(const Fault& fault) const
    {
        const bool recent = std::abs(m_packet.secondsSinceChange()) < m_settings.arrivingMinutes * 60;
        if ((fault.code == FaultCode::ArchiveIncomplete && recent) ||
            (fault.blame() == Blame::Data && !m_packet.isUntouched())) {
            throw Failure({.code = FaultCode::Arriving});
        }
    }

    UnpackTargets prepareFolders()
    {
        if (m_options.dryRun) {
            return {m_scratch.emplace().path(), std::nullopt, [](std::uint64_t, std::uint64_t) {}};
        }
        const Path midfiles = m_session.site.path(&Settings::midfiles) / m_report.id;
        makeFolder(midfiles.parent_path());
        makeFolder(midfiles);
        return {midfiles, stagingFolder(),
                SpaceCheck(midfiles.parent_path(), m_session.store.root(), m_session.target->localFolder())};
    }

    Path stagingFolder() const { return m_session.store.stagingFolder(m_report.id); }

    void unpackAndLoad()
    {
        if (m_packet.lacksVolume) {
            throwIncomplete();
        }
        m_control.enter(Stage::Unpack);
        const std::unique_ptr<Archive> archive =
            openArchive(m_packet.paths(), archiveOptions(m_settings, m_name.sender));
        const UnpackTargets targets = prepareFolders();
        Unpacker unpacker(*archive, m_contents, targets, m_unpackFaults, m_control);
        unpacker.start();
        takeDateFromFiles();
        logStart();
        m_descriptor = readDescriptor(m_contents, targets.textFolder);
        m_report.packetNumber = m_descriptor.number;
        m_report.withdraws = m_descriptor.withdrawn;
        if (const auto turn = attempt([this] {
                checkTurn(m_descriptor, m_name.sender,
                          m_descriptor.number > 0 ? m_session.standingRuns() : std::vector<LedgerEntry>(),
                          m_options.acceptGap);
            });
            !turn) {
            return passOver(turn.error(), unpacker);
        }
        m_control.enter(Stage::Load);
        load({.contents = m_contents,
              .textFolder = targets.textFolder,
              .descriptor = m_descriptor,
              .encoding = m_settings.ofSender(m_name.sender).encoding,
              .maxLineBytes = maxLineBytes(m_settings),
              .storeFolder = m_run.entry().storeFolder,
              .waitForScans = [&unpacker] { unpacker.waitForScans(); }});
    }

    /// A repeat is out of turn too, and is told by its digest.
    void passOver(const Fault& fault, Unpacker& unpacker)
    {
        if (fault.code != FaultCode::SequenceGap) {
            unpacker.waitForScans();
        }
        if (fault.code == FaultCode::SequenceGap || !isImportedAlready()) {
            throw Failure(fault);
        }
    }

    /// Not earlier, or each look at a packet that is still arriving would leave a line.
    void logStart() const
    {
        if (!m_options.dryRun) {
            m_session.log({logLine(Severity::Info, m_report,
                                   worded(QObject::tr("%1 is importing the packet. Text files: %2. Scans: %3."),
                                          userName(), m_contents.texts().size(), m_contents.scans().size()))});
        }
    }

    /// For a packet that was renamed. Its day decides whose values are the newer ones.
    void takeDateFromFiles()
    {
        if (!m_name.date) {
            m_name.date = m_contents.dateOfFiles();
            m_report.packetDate = m_name.date ? m_name.date->toString() : "";
        }
    }

    /// Each pass that finds faulty dossiers is rolled back, and the next runs without them.
    void load(const UnpackedPacket& packet)
    {
        const RunValues values{m_report.id, m_report.packet, m_name.sender, m_name.date, *Date::parse(m_report.started),
                               userName()};
        LaterPackets later(m_session, m_name, m_descriptor.number);
        const Corrections corrections{m_options.supersede, std::bind_front(&LaterPackets::newerValues, &later),
                                      [this](const std::string& file) { return m_descriptor.of(file).changedFrom; }};
        if (m_options.holdBad && !m_options.dryRun) {
            m_session.target->mark();
        }
        for (bool first = true;; first = false) {
            RunRecordWriter record(m_run.recordFolder());
            LoadContext pass{packet,
                             m_mappings,
                             *m_session.target,
                             m_session.store.root(),
                             values,
                             corrections,
                             record,
                             m_control,
                             m_held,
                             !m_options.holdBad,
                             m_options.dryRun ? &m_session.unstoredScans : nullptr};
            loadPacket(pass);
            if (first && isImportedAlready()) {
                return;
            }
            if (first) {
                checkManifest(m_contents, packet.textFolder, pass.faults);
                pass.faults.addErrors(m_unpackFaults);
            }
            if (pass.faults.errorCount() == 0 || !holdFaultyDossiers(pass.faults)) {
                conclude(pass);
                return;
            }
            m_session.target->rollBackToMark();
        }
    }

    bool isImportedAlready()
    {
        m_report.packetDigest = m_contents.digest(m_name.sender, m_report.packetDate);
        const std::optional<std::string> earlier = m_session.ledger.standingRunOf(m_report.packetDigest);
        // A member that was turned away is in no digest, so such a packet is not the same one.
        if (!earlier || m_unpackFaults.errorCount() > 0) {
            return false;
        }
        m_report.outcome = Outcome::AlreadyImported;
        m_report.earlierRun = *earlier;
        return true;
    }

    bool holdFaultyDossiers(const FaultList& faults)
    {
        std::optional<DossierSet> dossiers = m_options.holdBad ? faults.faultyDossiers() : std::nullopt;
        if (!dossiers || std::ranges::includes(m_held, *dossiers)) {
            return false;
        }
        m_held.merge(*dossiers);
        m_heldFaults.addErrors(faults);
        return true;
    }

    void conclude(LoadContext& pass)
    {
        if (!m_packet.isUntouched()) {
            throw Failure({.code = FaultCode::Arriving});
        }
        const bool refused = pass.faults.errorCount() > 0;
        pass.faults.addErrors(m_heldFaults);
        m_report.tables = pass.tables;
        m_report.setFaults(pass.faults);
        if (refused) {
            m_report.outcome = Outcome::Refused;
            return;
        }
        m_report.heldDossiers = std::ssize(m_held);
        for (std::size_t scan = 0; scan < pass.keptScans.size(); ++scan) {
            m_report.scanBytes += pass.keptScans[scan] ? static_cast<std::int64_t>(m_contents.scans()[scan].size) : 0;
        }
        pass.record.note("encoding", toQString(pass.packet.encoding));
        pass.record.note("name_encoding", toQString(m_settings.ofSender(m_name.sender).nameEncoding));
        if (!m_options.dryRun) {
            keepHeldPart(pass);
            dropUnusedScans(pass.keptScans);
        }
        m_run.commit(m_held.empty() ? Outcome::Imported : Outcome::PartlyHeld,
                     {.sender = m_name.sender,
                      .packet = m_report.packet,
                      .packetDate = m_report.packetDate,
                      .packetDigest = m_held.empty() ? m_report.packetDigest : "",
                      .folder = m_run.entry().storeFolder,
                      .rows = m_report.rows().read - m_report.rows().held,
                      .scans = m_report.scans().read - m_report.scans().held,
                      .packetNumber = m_descriptor.number,
                      .packetAfter = m_descriptor.after},
                     pass.record);
    }

    void keepHeldPart(const LoadContext& pass)
    {
        if (!m_held.empty()) {
            const std::string stem = m_report.packet.substr(0, m_report.packet.find('.'));
            m_report.heldPacket = m_session.site.path(&Settings::held) / m_report.id /
                                  (stem + (stem.ends_with("_held") ? "" : "_held") + ".zip");
            writeHeldPacket(m_report.heldPacket, pass, stagingFolder());
        }
    }

    /// Scans that were there already, or are held or filtered, must not end up in the store without a row.
    void dropUnusedScans(const std::vector<bool>& kept) const
    {
        DossierSet thinned;
        for (std::size_t scan = 0; scan < kept.size(); ++scan) {
            if (!kept[scan]) {
                removeTree(stagingFolder() / m_contents.scans()[scan].name);
                thinned.emplace(m_contents.scans()[scan].dossier());
            }
        }
        for (const std::string& dossier : thinned) {
            removeFolderIfEmpty(stagingFolder() / dossier);
        }
    }

    Session& m_session;
    const Settings& m_settings;
    const PacketFile& m_packet;
    PacketName m_name;
    const std::vector<Mapping>& m_mappings;
    const ImportOptions& m_options;
    RunControl& m_control;
    Run m_run;
    RunReport& m_report;
    FaultList m_unpackFaults;
    Contents m_contents;
    std::optional<ScratchFolder> m_scratch;
    Descriptor m_descriptor;
    DossierSet m_held;
    FaultList m_heldFaults;
};

} // namespace

void describePacket(RunReport& report, const PacketFile& packet)
{
    const PacketName name = packet.name();
    report.packet = toQString(packet.fileName()).toStdString();
    report.sender = name.sender;
    report.packetDate = name.date ? name.date->toString() : "";
    report.bytes = static_cast<std::int64_t>(packet.size());
}

RunReport importPacket(Session& session, const PacketFile& packet, const std::vector<Mapping>& mappings,
                       const ImportOptions& options, RunControl& control)
{
    return PacketImport(session, packet, mappings, options, control).execute();
}

} // namespace arcferry
