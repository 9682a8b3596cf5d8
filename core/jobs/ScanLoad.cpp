#include "core/jobs/ScanLoad.h"

#include "core/jobs/PacketRows.h"
#include "core/jobs/PageCounts.h"
#include "core/jobs/ScanRegister.h"
#include "core/jobs/StoredRows.h"

#include <unordered_set>

namespace arcferry {

namespace {

/// Deals a mapping's rows out to its tables. A row that has no table stays on the account of `intake`.
std::map<std::string, std::vector<Batch>> routed(const Mapping& mapping, std::vector<Batch> batches, Intake& intake)
{
    std::map<std::string, std::vector<Batch>> tables;
    if (!mapping.route) {
        tables[mapping.table] = std::move(batches);
        return tables;
    }
    for (const Batch& batch : batches) {
        std::map<std::string, Batch> parts;
        for (std::size_t row = 0; row < batch.size(); ++row) {
            const std::string_view value = batch.row(row)[mapping.route->field].value_or("");
            const auto route = mapping.route->tables.find(value);
            const std::string& table = route != mapping.route->tables.end() ? route->second : mapping.table;
            if (table.empty()) {
                intake.holdOrReject({.code = FaultCode::NoRoute,
                                     .file = batch.file,
                                     .line = batch.origins[row].line,
                                     .column = mapping.input.layout.fields[mapping.route->field],
                                     .value = std::string(value),
                                     .dossier = std::string(batch.origins[row].dossier)});
            } else {
                parts.try_emplace(table, Batch{batch.file, batch.width})
                    .first->second.appendCopy(batch.row(row), batch.origins[row]);
            }
        }
        for (auto& [table, part] : parts) {
            tables[table].push_back(std::move(part));
        }
    }
    return tables;
}

class ScanLoad {
public:
    explicit ScanLoad(LoadContext& context) : m_context(context), m_register(context) {}

    void run(const Rejections& rejectedRecords)
    {
        // All that can be done without the scans' digests comes first, while the scans are still being unpacked.
        std::deque<ScanList> summaries = read(Mapping::Kind::ScanSummary);
        std::deque<ScanList> details = read(Mapping::Kind::ScanDetail);
        applyRules(summaries);
        checkDossiers(summaries, rejectedRecords);
        m_context.packet.waitForScans();
        m_context.control.enter(Stage::Check);
        applyRules(details);
        if (!m_context.gaveUp()) {
            checkDossiers(details, rejectedRecords);
            m_register.reportUnlisted(rejectionsOf(details));
            checkPageCounts(summaries, details);
        }
        load(summaries, nullptr);
        load(details, &m_register);
    }

private:
    std::deque<ScanList> read(Mapping::Kind kind)
    {
        std::deque<ScanList> lists;
        for (const Mapping& mapping : m_context.mappings) {
            if (mapping.kind != kind) {
                continue;
            }
            Intake unrouted = m_context.newIntake();
            auto tables = routed(mapping, readAll(*openPacketRows(mapping, m_context, unrouted)), unrouted);
            for (const std::string& table : mapping.tables()) {
                ScanList& list = lists.emplace_back(ScanList{makePlan(mapping, table, m_context.target, m_context.run),
                                                             m_context.newIntake(), std::move(tables[table])});
                // Rows that never reached a table are counted with the first.
                list.intake.rejections = unrouted.rejections;
                list.intake.counts = std::exchange(unrouted.counts, {});
                list.intake.counts.read = list.intake.counts.accounted();
                for (const Batch& batch : list.batches) {
                    list.intake.counts.read += std::ssize(batch.origins);
                }
            }
        }
        return lists;
    }

    void applyRules(std::deque<ScanList>& lists)
    {
        for (ScanList& list : lists) {
            BatchSource source(std::move(list.batches));
            Mapper mapper(source, list.plan, list.intake, &m_register);
            list.batches = readAll(mapper);
        }
    }

    static Rejections rejectionsOf(const std::deque<ScanList>& lists)
    {
        Rejections all;
        for (const ScanList& list : lists) {
            all.add(list.intake.rejections);
        }
        return all;
    }

    /// Names each unknown dossier once, at its first row.
    void checkDossiers(const std::deque<ScanList>& lists, const Rejections& rejectedRecords)
    {
        std::unordered_map<std::string_view, std::function<Fault()>> firstRows;
        std::vector<std::string_view> dossiers;
        for (const ScanList& list : lists) {
            for (const Batch& batch : list.batches) {
                for (std::size_t row = 0; row < batch.size(); ++row) {
                    const std::string_view dossier = batch.row(row)[list.plan.dossierColumn.value_or(0)].value_or("");
                    if (m_checkedDossiers.insert(dossier).second &&
                        !rejectedRecords.mayInclude(batch.origins[row].dossier)) {
                        dossiers.push_back(dossier);
                        firstRows[dossier] = [&list, &batch, row, dossier] {
                            return list.plan.fault({.code = FaultCode::UnknownDossier, .value = std::string(dossier)},
                                                   batch.file, batch.origins[row], list.plan.dossierColumn);
                        };
                    }
                }
            }
        }
        if (dossiers.empty() || m_context.gaveUp()) {
            return;
        }
        for (const std::string_view unknown :
             missingFrom(dossierViews(m_context.mappings, false, m_context.target), dossiers, m_context.target)) {
            m_context.faults.add(firstRows[unknown]());
        }
    }

    void checkPageCounts(std::deque<ScanList>& summaries, std::deque<ScanList>& details)
    {
        if (summaries.empty()) {
            return;
        }
        Rejections rejected = rejectionsOf(summaries);
        rejected.add(rejectionsOf(details));
        PageCounts counts(summaries, details, m_context.faults);
        counts.check(rejected);
        counts.addArchivedPages(m_context.target);
    }

    void load(std::deque<ScanList>& lists, PageKeeper* pages)
    {
        for (ScanList& list : lists) {
            if (list.intake.counts.read == 0 &&
                (list.plan.mapping->route || filesFor(*list.plan.mapping, m_context.packet.contents).empty())) {
                continue;
            }
            TableSink sink(list.plan, m_context.target, m_context.corrections, m_context.record, m_context.faults,
                           pages);
            for (Batch& batch : list.batches) {
                m_context.control.throwIfCancelled();
                sink.write(std::move(batch));
            }
            sink.finish();
            m_context.tables.push_back(packetTableReport(list.plan, m_context, list.intake, sink.counts()));
        }
    }

    LoadContext& m_context;
    ScanRegister m_register;
    std::unordered_set<std::string_view> m_checkedDossiers;
};

} // namespace

void loadScanLists(LoadContext& context, const Rejections& rejectedRecords)
{
    ScanLoad(context).run(rejectedRecords);
}

} // namespace arcferry
