#include "core/jobs/audit/SampleAudit.h"

#include "core/jobs/KeptPacket.h"
#include "core/store/ColdStore.h"

#include <QRandomGenerator>

namespace arcferry {

void SampleAudit::beginTable(std::size_t index, const RowCounts& counts, std::int64_t wanted)
{
    const RecordedTable& table = m_run.record.tables()[index];
    const bool isSampled =
        wanted > 0 && m_run.entry.kind == LedgerEntry::Kind::Import && table.role == RecordedTable::Role::Records;
    // From a random start, so that each audit looks at other rows.
    m_stride = isSampled ? std::max<std::int64_t>(counts.brought() / wanted, 1) : 0;
    m_untilNext = QRandomGenerator::global()->bounded(qint64{std::max<std::int64_t>(m_stride, 1)});
    m_tables.push_back({index, {.width = table.view.columns.size()}});
}

void SampleAudit::offer(Row row, bool isIntact)
{
    Table& table = m_tables.back();
    if (m_stride > 0 && (m_untilNext++ % m_stride == 0 || (!isIntact && table.rows.size() < FaultList::Kept))) {
        table.byKey[RowDigest::of(row, m_run.record.tables()[table.index].view.key)] = {table.rows.size(), isIntact};
        table.rows.appendCopy(row, {});
    }
}

void SampleAudit::compare()
{
    std::erase_if(m_tables, [](const Table& table) { return table.byKey.empty(); });
    if (m_tables.empty()) {
        return;
    }
    const Path folder = m_session.site.path(&Settings::done) / m_run.entry.runId;
    const std::optional<Path> offline = ColdStore::offlineRootOf(folder);
    const std::optional<Path> packet = offline ? std::nullopt : keptPacket(m_session.site, m_run.entry.runId);
    if (offline) {
        m_findings.noteOffline(*offline);
    } else if (!packet) {
        m_findings.faults.add(
            {.code = FaultCode::KeptPacketMissing, .file = folder, .value = m_run.entry.runId, .warning = true});
    } else if (const auto compared = attempt([&] { compareAll(*packet); });
               !compared && compared.error().blame() == Blame::Data) {
        m_findings.report(AuditCheck::Sample, {.code = FaultCode::KeptPacketDiffers,
                                               .file = *packet,
                                               .value = m_run.entry.runId,
                                               .details = {compared.error().message()}});
    } else if (!compared && compared.error().blame() != Blame::Setup) {
        throw Failure(compared.error());
    }
    // These include the rows whose mapping of that day no longer suits the table.
    for (const Table& table : m_tables) {
        m_findings.skipped(AuditCheck::Sample, table.byKey.size());
    }
}

void SampleAudit::compareAll(const Path& packet)
{
    const PacketSample sample(packet, m_run.settingsAtImport(m_session.site.settings()));
    const ScratchFolder mappings;
    for (const auto& [name, text] : m_run.record.mappingFiles()) {
        // A code list may lie outside the mappings' folder, and is then read where it is.
        if (const Path file = (mappings.path() / name).lexically_normal();
            file.string().starts_with(mappings.path().string() + "/")) {
            std::filesystem::create_directories(file.parent_path());
            replaceFile(file, text);
        }
    }
    for (Table& table : m_tables) {
        compareTable(table, sample, mappings.path());
    }
}

void SampleAudit::compareTable(Table& table, const PacketSample& packet, const Path& mappings)
{
    const RecordedTable& recorded = m_run.record.tables()[table.index];
    const TableView& view = recorded.view;
    const Path file = mappings / (recorded.mapping + ".toml");
    const Mapping mapping = parseMapping(readFile(file), file);
    const RunReport run = m_run.report();
    const Result<Date, FaultCode> day = Date::parse(run.packetDate);
    Plan plan = makePlan(mapping, view.table, *m_session.target,
                         {run.id, run.packet, run.sender, day ? std::optional(*day) : std::nullopt,
                          *Date::parse(run.started), run.user});
    plan.checksKeys = false;
    plan.checks.clear();
    // What a code list in a table gives may rightly have changed since, and so may the table's types.
    const bool isRepeatable =
        std::ranges::all_of(mapping.lists, &std::string::empty, &CodeListSource::table) &&
        std::ranges::equal(
            view.columns, plan.target.columns, {}, [](const Column& column) { return column.type.toString(); },
            [](const Column& column) { return column.type.toString(); });
    const auto compareRow = [&](Row sent, const Chosen& chosen) {
        m_findings.checked(AuditCheck::Sample);
        const Row stored = table.rows.row(chosen.row);
        for (const std::size_t column : recorded.compared) {
            if (sent[column] != stored[column] && (isRepeatable || !chosen.isIntact)) {
                m_findings.report(AuditCheck::Sample,
                                  {.code = FaultCode::FieldAltered,
                                   .file = view.table,
                                   .column = view.columns[column].name,
                                   .value = std::string(stored[column].value_or("NULL")),
                                   .details = {std::string(sent[column].value_or("NULL")), cellsText(stored, view.key)},
                                   .sensitive = plan.rules[column].sensitive});
            }
        }
    };
    packet.map(m_session.site, plan, *m_session.target, [&](RowSource& rows) {
        while (const std::optional<Batch> batch = table.byKey.empty() ? std::nullopt : rows.next()) {
            m_control.throwIfCancelled();
            for (const Row row : batch->rows()) {
                if (const auto chosen = table.byKey.extract(RowDigest::of(row, view.key))) {
                    compareRow(row, chosen.mapped());
                }
            }
        }
    });
    if (isRepeatable && !table.byKey.empty()) {
        throw Failure({.code = FaultCode::BadDescriptor,
                       .value = worded(QObject::tr("It lacks the row %1."),
                                       cellsText(table.rows.row(table.byKey.begin()->second.row), view.key))});
    }
}

} // namespace arcferry
