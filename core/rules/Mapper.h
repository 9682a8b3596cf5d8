#pragma once

#include "core/rules/Aggregator.h"
#include "core/rules/Intake.h"
#include "core/rules/Plan.h"

namespace arcferry {

/// Finds the scans that a list of pages names.
class ScanFinder {
public:
    virtual ~ScanFinder() = default;
    /// Marks the scan as listed. The fault, if any, lacks its place.
    virtual Result<ScanValues> claim(const Origin& origin, std::string_view name) = 0;
};

/// The rules: turns a source's rows into the target's, and lets only those pass that fit their columns and checks.
class Mapper : public RowSource {
public:
    /// `scans` is needed for a list of pages only.
    Mapper(RowSource& source, const Plan& plan, Intake& intake, ScanFinder* scans = nullptr);
    ~Mapper() override;

    std::optional<Batch> next() override;

private:
    /// The row being worked on.
    struct Current {
        const std::string& file;
        Origin origin;
        RowContext context;
        bool faulty = false;
    };
    class SeenKeys;

    std::optional<Batch> nextGroups();
    bool admit(Current& row);
    void aggregate(Current& row);
    void emitRow(Current& row, Batch& output);
    void fillCells(Current& row, bool withAggregates);
    Cell cellFor(Current& row, std::size_t column);
    void runChecks(Current& row);
    void checkKey(Current& row);
    void reject(const Current& row);
    void report(Current& row, Fault fault, std::optional<std::size_t> column);
    template<typename Work> void guarded(Current& row, std::optional<std::size_t> column, Work work);

    RowSource& m_source;
    const Plan& m_plan;
    Intake& m_intake;
    ScanFinder* m_scans;
    Aggregator m_aggregator;
    std::unique_ptr<SeenKeys> m_keys;
    std::optional<Aggregator::Group> m_nextGroup;
    ScanValues m_scan;
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_failedColumns;
    bool m_sourceEnded = false;
};

} // namespace arcferry
