#pragma once

#include "core/jobs/audit/AuditedRun.h"
#include "core/jobs/audit/Findings.h"

#include <unordered_map>

namespace arcferry {

class PacketSample;

/// Compares some of a run's records, field by field, with what its kept packet gives under the mapping of that day.
class SampleAudit {
public:
    SampleAudit(Session& session, const AuditedRun& run, Findings& findings, const RunControl& control)
        : m_session(session), m_run(run), m_findings(findings), m_control(control)
    {
    }

    void beginTable(std::size_t index, const RowCounts& counts, std::int64_t wanted);
    /// A row that is not intact is always taken, so that the audit can say what it held.
    void offer(Row row, bool isIntact);
    void compare();

private:
    struct Chosen {
        std::size_t row = 0;
        bool isIntact = true;
    };
    struct Table {
        std::size_t index = 0;
        Batch rows;
        std::unordered_map<RowDigest, Chosen, RowDigest::Hash> byKey;
    };

    void compareAll(const Path& packet);
    void compareTable(Table& table, const PacketSample& packet, const Path& mappings);

    Session& m_session;
    const AuditedRun& m_run;
    Findings& m_findings;
    const RunControl& m_control;
    std::vector<Table> m_tables;
    std::int64_t m_stride = 0;
    std::int64_t m_untilNext = 0;
};

} // namespace arcferry
