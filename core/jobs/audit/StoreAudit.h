#pragma once

#include "core/jobs/audit/Audit.h"
#include "core/jobs/audit/AuditedRun.h"
#include "core/jobs/audit/Findings.h"
#include "core/store/ColdStore.h"

namespace arcferry {

/// The checks that read the picture store. Only findStrays() uses the database.
class StoreAudit {
public:
    StoreAudit(Session& session, const AuditOptions& options, Findings& findings, RunControl& control)
        : m_session(session), m_options(options), m_findings(findings), m_control(control)
    {
    }

    void check(const AuditedRun& run);
    /// What lies in the store outside the folders of the runs that stand.
    void findStrays();

private:
    /// Each scan that is lost or altered, by its path below the store.
    using Damage = std::map<std::string, FaultCode>;

    Damage hashScans(const FileDigests& scans);
    void restore(const AuditedRun& run, const FileDigests& scans, Damage& damage);
    void checkKeptPacket(const AuditedRun& run);
    void checkRights(const Path& path);
    void reportStray(const Path& path);

    Session& m_session;
    const AuditOptions& m_options;
    Findings& m_findings;
    RunControl& m_control;
};

} // namespace arcferry
