#include "core/jobs/PageCounts.h"

#include <QObject>

#include <unordered_set>

namespace arcferry {

namespace {

std::vector<std::size_t> groupColumnsOf(const Plan& plan)
{
    std::vector<std::size_t> columns{plan.dossierColumn.value_or(0)};
    if (plan.paperColumn) {
        columns.push_back(*plan.paperColumn);
    }
    return columns;
}

} // namespace

std::vector<std::size_t> PageCounts::Place::groupColumns() const
{
    return groupColumnsOf(*plan);
}

PageCounts::PageCounts(std::deque<ScanList>& summaries, std::deque<ScanList>& details, FaultList& faults)
    : m_details(details), m_faults(faults)
{
    std::unordered_map<RowDigest, std::size_t, RowDigest::Hash> positions;
    const auto gather = [&](ScanList& list, void (PageCounts::*add)(Group&, const Place&)) {
        const std::vector<std::size_t> columns = groupColumnsOf(list.plan);
        if (columns.size() != groupColumnsOf(summaries.front().plan).size()) {
            failMapping(
                list.plan.mapping->tablePlace,
                QObject::tr(
                    "The summary and the list of pages must both have a column with role = \"paper\", or neither.")
                    .toStdString());
        }
        for (Batch& batch : list.batches) {
            for (std::size_t row = 0; row < batch.size(); ++row) {
                const auto [position, isNew] =
                    positions.try_emplace(RowDigest::of(batch.row(row), columns), m_groups.size());
                (this->*add)(isNew ? m_groups.emplace_back() : m_groups[position->second], {&list.plan, &batch, row});
            }
        }
    };
    for (ScanList& list : summaries) {
        gather(list, &PageCounts::addSummary);
    }
    for (ScanList& list : details) {
        gather(list, &PageCounts::addPage);
    }
}

void PageCounts::addSummary(Group& group, const Place& place)
{
    if (const Place& first = group.summary; first.plan != nullptr) {
        report(place,
               {.code = FaultCode::DuplicateKey,
                .value = place.groupText(),
                .details = {std::to_string(first.origin().line), first.batch->file}},
               place.plan->dossierColumn);
    } else {
        group.summary = place;
    }
}

void PageCounts::addPage(Group& group, const Place& place)
{
    if (group.pages++ == 0) {
        group.firstPage = place;
    }
    const Plan* summary = group.summary.plan;
    if (summary == nullptr || !summary->businessColumn || !place.plan->businessColumn) {
        return;
    }
    const Cell& own = place.cells()[*place.plan->businessColumn];
    if (const Cell& other = group.summary.cells()[*summary->businessColumn]; own != other) {
        report(place,
               {.code = FaultCode::SummaryDiffers,
                .value = std::string(own.value_or("")),
                .details = {std::string(other.value_or(""))}},
               place.plan->businessColumn);
    }
}

void PageCounts::report(const Place& place, Fault fault, std::optional<std::size_t> column) const
{
    m_faults.add(place.plan->fault(std::move(fault), place.batch->file, place.origin(), column));
}

void PageCounts::check(const Rejections& rejected) const
{
    for (const auto& [summary, firstPage, pages] : m_groups) {
        if (rejected.mayInclude((summary.plan != nullptr ? summary : firstPage).origin().dossier)) {
            continue;
        }
        if (summary.plan == nullptr) {
            report(firstPage, {.code = FaultCode::NoSummary, .value = firstPage.groupText()},
                   firstPage.groupColumns().back());
            continue;
        }
        const std::string_view declared = summary.cells()[summary.plan->pagesColumn.value_or(0)].value_or("");
        if (const Result<Decimal, FaultCode> count = Decimal::parse(declared); !count || *count != Decimal(pages)) {
            report(summary,
                   {.code = FaultCode::PageCount,
                    .value = std::string(declared),
                    .details = {summary.groupText(), std::to_string(pages)}},
                   summary.plan->pagesColumn);
        }
    }
}

/// Per probe, how many of its pages the table holds that the packet does not bring again.
std::vector<std::int64_t> PageCounts::archivedOnly(const ScanList& detail, std::span<const Row> probes,
                                                   RowLookup& target)
{
    const TableView& table = detail.plan.target;
    TableView view{table.table};
    for (const std::size_t column : groupColumnsOf(detail.plan)) {
        view.key.push_back(view.columns.size());
        view.columns.push_back(table.columns[column]);
    }
    std::ranges::copy(table.keyView().columns, std::back_inserter(view.columns));
    std::unordered_set<RowDigest, RowDigest::Hash> brought;
    std::vector<std::int64_t> counts(probes.size());
    TextBuffer buffer;
    target.find(view, probes, [&](std::size_t probe, Row stored) {
        // Filled only now, since most packets bring nothing but new dossiers.
        for (const Batch& batch : brought.empty() ? std::span(detail.batches) : std::span<const Batch>()) {
            std::ranges::transform(batch.rows(), std::inserter(brought, brought.end()),
                                   [&](Row row) { return RowDigest::of(row, table.key); });
        }
        counts[probe] +=
            brought.contains(RowDigest::of(Row(respelt(view, stored, buffer)).last(table.key.size()))) ? 0 : 1;
    });
    return counts;
}

void PageCounts::addArchivedPages(RowLookup& target)
{
    std::erase_if(m_groups, [](const Group& group) { return group.summary.plan == nullptr; });
    Batch keys;
    for (const Group& group : m_groups) {
        const std::vector<std::size_t> columns = group.summary.groupColumns();
        keys.width = columns.size();
        keys.origins.emplace_back();
        std::ranges::transform(columns, std::back_inserter(keys.cells),
                               [&](std::size_t column) { return group.summary.cells()[column]; });
    }
    for (const ScanList& detail : m_details) {
        const std::vector<std::int64_t> counts = archivedOnly(detail, keys.rows(), target);
        for (std::size_t at = 0; at < counts.size(); ++at) {
            m_groups[at].pages += counts[at];
        }
    }
    for (const auto& [summary, firstPage, pages] : m_groups) {
        const std::size_t column = summary.plan->pagesColumn.value_or(0);
        const ColumnType& type = summary.plan->target.columns[column].type;
        if (const auto text = type.fit(Decimal(pages), summary.batch->text)) {
            summary.batch->cells[summary.row * summary.batch->width + column] = *text;
        } else {
            report(summary, {.code = text.error(), .value = std::to_string(pages), .details = {type.toString()}},
                   column);
        }
    }
}

} // namespace arcferry
