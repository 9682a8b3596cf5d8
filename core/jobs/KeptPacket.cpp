#include "core/jobs/KeptPacket.h"

#include "core/base/Clock.h"
#include "core/jobs/PacketRows.h"
#include "core/jobs/ScanRegister.h"
#include "core/packet/Inbox.h"
#include "core/store/ColdStore.h"

namespace arcferry {

namespace {

ContentRules anyTextFile(const Settings& settings, const Path& packet)
{
    return {[](std::string_view) { return true; },
            archiveOptions(settings, PacketName::of(packet.filename().string()).sender), maxUnpackedBytes(settings)};
}

} // namespace

std::optional<Path> firstPacketIn(const Path& folder)
{
    const std::vector<PacketFile> packets = ifPresent(packetsIn, folder);
    return packets.empty() ? std::nullopt : std::optional(packets.front().volumes.front().path);
}

std::optional<Path> keptPacket(const Site& site, const std::string& runId)
{
    ColdStore::requireOnline(site.path(&Settings::done) / runId);
    return runId.empty() ? std::nullopt : firstPacketIn(site.path(&Settings::done) / runId);
}

PacketSample::PacketSample(const Path& packet, const Settings& settings)
    : m_name(packet.filename()), m_contents(anyTextFile(settings, packet), m_ignoredFaults)
{
    const std::unique_ptr<Archive> archive =
        openArchive(packetsAt({packet}).front().paths(), anyTextFile(settings, packet).archive);
    archive->forEach([this](const Member& member, ByteSource& bytes) {
        PacketEntry* entry = m_contents.admit(member);
        if (entry != nullptr && entry->isScan()) {
            entry->sha256 = std::string(64, '0');
        } else if (entry != nullptr) {
            writeNewFile(folder() / entry->name, bytes);
        }
    });
    m_descriptor = readDescriptor(m_contents, folder());
    m_encoding = m_descriptor.encoding.value_or(settings.ofSender(PacketName::of(m_name).sender).encoding);
}

std::vector<Fault> PacketSample::map(const Site& site, const Plan& plan, Database& target,
                                     const std::function<void(RowSource&)>& take) const
{
    const UnpackedPacket unpacked{m_contents,
                                  folder(),
                                  m_descriptor,
                                  m_encoding,
                                  maxLineBytes(site.settings()),
                                  compactDay(localTime()) + "/run"};
    const std::vector<Mapping> mappings;
    const RunValues values;
    const Corrections corrections;
    const DossierSet held;
    RunRecordWriter record(std::nullopt);
    RunControl control;
    LoadContext context{unpacked, mappings, target, site.path(&Settings::store), values, corrections, record,
                        control,  held,     false};
    Intake intake = context.newIntake();
    ScanRegister scans(context);
    const std::unique_ptr<RowSource> rows = openPacketRows(*plan.mapping, context, intake);
    Mapper mapper(*rows, plan, intake, &scans);
    take(mapper);
    return context.faults.kept();
}

} // namespace arcferry
