#pragma once

#include "core/jobs/LoadContext.h"

#include <unordered_map>

namespace arcferry {

/// The rows of a scan list that go to one table, after the rules. They stay in memory: the limit on members bounds
/// them.
struct ScanList {
    Plan plan;
    Intake intake;
    std::vector<Batch> batches;
};

/// Sets the summary beside the list of pages, per dossier and kind of paper.
class PageCounts {
public:
    PageCounts(std::deque<ScanList>& summaries, std::deque<ScanList>& details, FaultList& faults);

    /// Reports each disagreement, but for dossiers whose rows may be among the `rejected`.
    void check(const Rejections& rejected) const;
    /// The packet's summary counts the pages that it brings. This makes it count those in the archive too.
    void addArchivedPages(RowLookup& target);

private:
    struct Place {
        const Plan* plan = nullptr;
        Batch* batch = nullptr;
        std::size_t row = 0;

        Row cells() const { return batch->row(row); }
        const Origin& origin() const { return batch->origins[row]; }
        std::vector<std::size_t> groupColumns() const;
        std::string groupText() const { return cellsText(cells(), groupColumns()); }
    };
    struct Group {
        Place summary;
        Place firstPage;
        std::int64_t pages = 0;
    };

    void addSummary(Group& group, const Place& place);
    void addPage(Group& group, const Place& place);
    void report(const Place& place, Fault fault, std::optional<std::size_t> column) const;
    static std::vector<std::int64_t> archivedOnly(const ScanList& detail, std::span<const Row> probes,
                                                  RowLookup& target);

    std::deque<ScanList>& m_details;
    FaultList& m_faults;
    std::vector<Group> m_groups;
};

} // namespace arcferry
