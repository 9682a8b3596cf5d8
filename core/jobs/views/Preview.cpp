#include "core/jobs/views/Preview.h"

#include "core/base/Clock.h"
#include "core/jobs/PacketRows.h"
#include "core/jobs/ScanRegister.h"
#include "core/packet/Inbox.h"

namespace arcferry {

namespace {

constexpr std::size_t RowsShown = 200;

ContentRules anyTextFile(const Settings& settings, const Path& packet)
{
    return {[](std::string_view) { return true; },
            archiveOptions(settings, PacketName::of(packet.filename().string()).sender), maxUnpackedBytes(settings)};
}

void addRows(Preview& preview, const Batch& batch)
{
    for (std::size_t row = 0; row < batch.size() && preview.rows.size() < RowsShown; ++row) {
        preview.lines.push_back(batch.origins[row].line);
        preview.rows.emplace_back(batch.row(row).begin(), batch.row(row).end());
    }
}

} // namespace

Preview firstRows(RowSource& rows, const Plan& plan)
{
    Preview preview{.columns = plan.target.namesOf(plan.target.allColumns())};
    while (const std::optional<Batch> batch = preview.rows.size() < RowsShown ? rows.next() : std::nullopt) {
        addRows(preview, *batch);
    }
    return preview;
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

Preview previewMapping(const Site& site, const Mapping& mapping, const PacketSample* sample)
{
    const std::unique_ptr<Database> target = site.openTarget();
    const std::string packet = sample != nullptr ? sample->name() : "";
    const PacketName name = PacketName::of(packet);
    const RunValues values{"run", packet, name.sender, name.date, *Date::parse(localTime()), userName()};
    std::vector<Plan> plans;
    for (const std::string& table : mapping.tables()) {
        plans.push_back(makePlan(mapping, table, *target, values));
    }
    if (sample == nullptr || plans.empty()) {
        return {};
    }
    Preview preview;
    preview.faults =
        sample->map(site, plans.front(), *target, [&](RowSource& rows) { preview = firstRows(rows, plans.front()); });
    preview.files = filesFor(mapping, sample->contents());
    return preview;
}

} // namespace arcferry
