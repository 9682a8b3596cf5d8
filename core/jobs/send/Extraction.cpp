#include "core/jobs/send/Extraction.h"

#include "core/base/Digest.h"
#include "core/base/Text.h"
#include "core/jobs/Run.h"
#include "core/jobs/send/OutgoingScans.h"
#include "core/site/SpaceCheck.h"

namespace arcferry {

namespace {

using Kind = LedgerEntry::Kind;

class Extraction {
public:
    Extraction(Session& session, const Sending& sending, const Outbox& outbox, const std::optional<Date>& day,
               RunControl& control)
        : m_session(session), m_sending(sending), m_outbox(outbox), m_control(control),
          m_run(session, control, "extract", false), m_report(m_run.report()), m_now(*Date::parse(m_report.started)),
          m_day(day), m_withdrawn(day ? std::vector<LedgerEntry>() : outbox.toWithdraw()),
          m_shadows(session.site.path(&Settings::shadows) / ("sent-" + sending.sender)),
          m_midfiles(session.site.path(&Settings::midfiles) / "extract")
    {
        m_report.packet = outbox.nextName(day.value_or(m_now.midnight()));
        m_report.sender = sending.sender;
        m_report.packetDate = day.value_or(m_now.midnight()).toString();
        m_report.packetNumber = outbox.nextNumber();
    }

    RunReport execute()
    {
        m_run.execute([this] { extract(); });
        if (!m_report.unfinished) {
            // What stays only takes room.
            std::ignore = attempt([this] { tidy(); });
        }
        return m_report;
    }

private:
    std::string lastRun() const { return m_outbox.packets().empty() ? "none" : m_outbox.packets().back().run.runId; }

    void prepare(ExtractContext& context) const
    {
        for (const OutgoingPacket& packet : m_outbox.packets()) {
            context.runs.push_back(packet.run);
            context.runs.back().kind =
                packet.state == OutgoingPacket::State::Withdrawn ? Kind::Withdrawal : Kind::Extract;
            if (m_day && packet.run.packetDate == m_report.packetDate) {
                context.dueRuns.push_back(packet.run);
            }
        }
        std::ranges::copy(m_withdrawn, std::back_inserter(context.dueRuns));
        removeTree(m_midfiles);
        for (const Path& folder : {m_midfiles, context.shadowsAfter, m_outbox.buildingFolder(m_report.id)}) {
            makeFoldersDurably(folder);
        }
    }

    /// The mappings that have an input, of one kind.
    std::vector<const Mapping*> mappingsOf(Mapping::Kind kind) const
    {
        std::vector<const Mapping*> found;
        for (const auto& [name, input] : m_sending.inputs) {
            const auto mapping = std::ranges::find(m_mappings, name, &Mapping::name);
            if (mapping == m_mappings.end() ||
                (mapping->kind == kind && kind != Mapping::Kind::Records && !found.empty())) {
                throw Failure(
                    {.code = FaultCode::BadSettings,
                     .file = input.place.file,
                     .line = input.place.line,
                     .value =
                         worded(QObject::tr("%1 is none of the site's mappings, or a second list of scans."), name)});
            }
            if (mapping->kind == kind) {
                found.push_back(&*mapping);
            }
        }
        return found;
    }

    void extract()
    {
        m_control.enter(Stage::Extract);
        m_mappings = loadMappings(m_session.site.path(&Settings::mappings));
        const std::unique_ptr<Database> source = m_session.site.openDatabase(m_sending.source, {.readsQueries = true});
        RunRecordWriter record(m_run.recordFolder());
        ExtractContext context{m_session,
                               m_sending,
                               *source,
                               record,
                               m_control,
                               m_now,
                               m_day.value_or(m_now.midnight()),
                               m_day.has_value(),
                               m_midfiles,
                               m_shadows / lastRun(),
                               m_shadows / m_report.id};
        prepare(context);
        source->beginReading();
        for (const Mapping* mapping : mappingsOf(Mapping::Kind::Records)) {
            readRecords(*mapping, context);
        }
        std::optional<OutgoingScans> scans;
        const std::vector<const Mapping*> summaries = mappingsOf(Mapping::Kind::ScanSummary);
        for (const Mapping* pages : mappingsOf(Mapping::Kind::ScanDetail)) {
            scans.emplace(*pages, summaries.empty() ? nullptr : summaries.front(), context);
        }
        source->rollBack();
        if (context.faults.errorCount() == 0) {
            pack(scans, context);
        }
        conclude(context);
    }

    void readRecords(const Mapping& mapping, ExtractContext& context)
    {
        InputPass pass(mapping, m_sending.inputs.at(mapping.name), context);
        const std::optional<std::size_t> dossier = pass.fieldWith(MappedColumn::Role::Dossier);
        pass.beginRecord();
        pass.read([&](Row row, const RowDigest& key) {
            const bool isOfDay = pass.isOfDay(row);
            if (const RowDigest values = pass.digestOf(row); pass.see(row, key, values, isOfDay)) {
                pass.write(row);
                pass.record(row, values);
            }
            if (isOfDay && dossier) {
                context.dossiersOfDay.emplace(row[*dossier].value_or(""));
            }
        });
        m_report.tables.push_back(pass.finish(m_descriptor));
    }

    /// Refuses here what a receiver with the same limits would.
    void checkRoom(const OutgoingScans& scans) const
    {
        const Settings& settings = m_session.site.settings();
        checkMemberCount(scans.count() + m_sending.inputs.size() + 2, archiveOptions(settings, m_sending.sender));
        if (scans.bytes() > maxUnpackedBytes(settings)) {
            throw Failure({.code = FaultCode::TooLarge, .value = sizeText(maxUnpackedBytes(settings))});
        }
        SpaceCheck(m_midfiles, m_outbox.buildingFolder(m_report.id), std::nullopt)(0, scans.bytes());
    }

    void pack(std::optional<OutgoingScans>& scans, ExtractContext& context)
    {
        m_control.enter(Stage::Pack);
        const Path path = m_outbox.buildingFolder(m_report.id) / m_report.packet;
        ZipWriter zip(path);
        std::vector<PacketEntry> members;
        if (scans) {
            checkRoom(*scans);
            scans->pack(zip, members);
            scans->finish(m_descriptor, m_report.tables);
        }
        if (context.faults.errorCount() > 0) {
            return;
        }
        for (const auto& [name, text] : m_descriptor.texts) {
            File file = File::open(m_midfiles / name);
            zip.add(name, file, file.size(), ZipWriter::Packing::Deflated);
            members.push_back({.name = name, .sha256 = Sha256::ofFile(m_midfiles / name)});
        }
        if (!m_sending.oldForm) {
            describe(zip, members);
        }
        zip.finish();
        std::vector<const PacketEntry*> all;
        std::ranges::transform(members, std::back_inserter(all), [](const PacketEntry& member) { return &member; });
        m_report.packetDigest = packetDigest(m_sending.sender, m_report.packetDate, all);
        m_report.bytes = static_cast<std::int64_t>(File::open(path).size());
    }

    void describe(ZipWriter& zip, std::vector<PacketEntry>& members)
    {
        m_descriptor.sender = m_sending.sender;
        m_descriptor.number = m_report.packetNumber;
        for (const OutgoingPacket& packet : m_outbox.packets()) {
            if (packet.state == OutgoingPacket::State::Withdrawn ||
                std::ranges::count(m_withdrawn, packet.run.runId, &LedgerEntry::runId) > 0) {
                m_descriptor.withdrawn.push_back(packet.run.packet);
            } else {
                // A packet in the old form is in no sequence.
                m_descriptor.after = packet.run.packetAfter < 0 ? m_descriptor.after : packet.run.packetNumber;
                m_descriptor.withdrawn.clear();
            }
        }
        const auto add = [&](std::string_view name, const std::string& text) {
            zip.add(std::string(name), text, ZipWriter::Packing::Deflated);
            members.push_back({.name = std::string(name), .sha256 = Sha256::of(text)});
        };
        add(DescriptorName, m_descriptor.toToml());
        std::string manifest;
        for (const PacketEntry& member : members) {
            manifest += manifestLine(member.sha256, member.name);
        }
        add(ManifestName, manifest);
    }

    void conclude(ExtractContext& context)
    {
        m_report.setFaults(context.faults);
        if (context.faults.errorCount() > 0) {
            m_report.outcome = Outcome::Refused;
            return;
        }
        for (const LedgerEntry& run : m_withdrawn) {
            m_session.ledger.add({.runId = run.runId + "-w",
                                  .kind = Kind::Withdrawal,
                                  .time = m_report.started,
                                  .sender = run.sender,
                                  .packet = run.packet,
                                  .undoes = run.runId});
            m_report.addFault(
                {.code = FaultCode::Withdrawn, .file = run.packet, .value = m_report.packet, .warning = true});
        }
        const auto sent = [](const RowCounts& counts) { return counts.added + counts.replaced; };
        m_run.commit(Outcome::Extracted,
                     {.kind = Kind::Extract,
                      .sender = m_sending.sender,
                      .packet = m_report.packet,
                      .packetDate = m_report.packetDate,
                      .packetDigest = m_report.packetDigest,
                      .rows = sent(m_report.rows()),
                      .scans = sent(m_report.scans()),
                      .packetNumber = m_report.packetNumber,
                      .packetAfter = m_sending.oldForm ? -1 : m_descriptor.after},
                     context.record);
    }

    /// Only the shadows of the last run that committed are needed.
    void tidy() const
    {
        removeTree(m_midfiles);
        for (const Path& folder : foldersIn(m_shadows)) {
            if (folder.filename() != (m_report.outcome == Outcome::Extracted ? m_report.id : lastRun())) {
                removeTree(folder);
            }
        }
    }

    Session& m_session;
    const Sending& m_sending;
    const Outbox& m_outbox;
    RunControl& m_control;
    Run m_run;
    RunReport& m_report;
    Date m_now;
    std::optional<Date> m_day;
    std::vector<LedgerEntry> m_withdrawn;
    Path m_shadows;
    Path m_midfiles;
    std::vector<Mapping> m_mappings;
    Descriptor m_descriptor;
};

} // namespace

RunReport extractPacket(Session& session, const Sending& sending, const Outbox& outbox, const std::optional<Date>& day,
                        RunControl& control)
{
    return Extraction(session, sending, outbox, day, control).execute();
}

} // namespace arcferry
