#pragma once

#include "core/base/BoundedQueue.h"
#include "core/base/FaultList.h"
#include "core/base/Workers.h"
#include "core/database/Database.h"
#include "core/rules/ReferenceCheck.h"
#include "core/site/RunReport.h"

namespace arcferry {

/// What a run allows a row that differs from the archived one.
struct Corrections {
    bool supersede = false;
    /// The fault, without its place, if a later packet has given this row its values.
    std::function<std::optional<Fault>(const TableView&, Row)> newerValues;
    /// The line of a file from which its sender has declared the rows as changed, if it has.
    std::function<std::optional<std::int64_t>(const std::string& file)> changedFrom;
};

/// The pages of a list, for the sink that loads it.
class PageKeeper {
public:
    virtual ~PageKeeper() = default;
    virtual std::string_view digestOf(const Origin& page) const = 0;
    /// Of the file that a stored path names; for a table that has no column for it.
    virtual std::string storedDigest(std::string_view storedPath) const = 0;
    /// The page's row was written, so its scan belongs in the store.
    virtual void keep(const Origin& page) = 0;
};

/// Compares rows with the table, and adds, skips, replaces or refuses each. All that it does goes into the record.
class TableSink : public RowSink {
public:
    TableSink(const Plan& plan, Database& target, const Corrections& corrections, RunRecordWriter& record,
              FaultList& faults, PageKeeper* pages = nullptr, AddedParents* parents = nullptr);

    ~TableSink() override;

    void write(Batch batch) override;
    /// After the last batch, and before the counts or the record are used.
    void finish();

    const RowCounts& counts() const { return m_counts; }
    /// True once a row has turned out not to be new.
    bool metStoredRows() const { return m_metStoredRows; }
    /// Of all rows that came, in whatever order.
    const RowDigest& contentDigest() const { return m_content; }
    const DossierSet& rejectedDossiers() const { return m_rejectedDossiers; }

private:
    enum class State : std::uint8_t { New, Unchanged, Differs, Rejected };
    struct Work;

    void writeWaiting();
    void compareWithStored(Work& work);
    std::vector<Fault> differences(Work& work, std::size_t row, Row stored);
    void decideOnDifferences(Work& work);
    void apply(Work& work, State state);
    void account(const Work& work);

    const Plan& m_plan;
    Database& m_target;
    const Corrections& m_corrections;
    RunRecordWriter& m_record;
    FaultList& m_faults;
    PageKeeper* m_pages;
    AddedParents* m_parents;
    ReferenceCheck m_references;
    RowCounts m_counts;
    RowDigest m_content;
    DossierSet m_rejectedDossiers;
    bool m_expectsNewRows = true;
    bool m_metStoredRows = false;
    std::vector<Work> m_waiting;
    std::vector<Row> m_waitingRows;
    std::unique_ptr<BoundedQueue<Work>> m_written;
    Workers m_accountant;
};

RecordedTable::Role roleOf(const Mapping& mapping);
/// Throws unless every row that was read is accounted for.
TableReport tableReport(const Plan& plan, std::vector<std::string> files, const RowCounts& counts,
                        const Totals& totals);

} // namespace arcferry
