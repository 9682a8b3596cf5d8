#pragma once

#include "core/jobs/audit/Audit.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestSite.h"

namespace arcferry::test {

/// A site that has imported two packets: A1 and A2 with three pages, then the loan L1 with one.
class FilledSite : public TestSite {
public:
    explicit FilledSite(const SetupOptions& options = {}) : TestSite(options)
    {
        TestPacket()
            .addContribution("A1", "100.10")
            .addContribution("A2", "0.20")
            .addPages("A1", 2)
            .addPages("A2", 1)
            .write(inbox());
        TestPacket{"20140610"}.addLoan("L1").addPages("L1", 1).write(inbox());
        runs = import().runs;
    }

    JobResult audit(const AuditOptions& options = {}) const
    {
        RunControl control;
        return auditArchive(folder(), options, control);
    }

    std::string day() const { return runs.at(0).id.substr(0, 8); }
    Path scan(const std::string& name = "A1/01-1.jpg") const
    {
        return folder() / "store" / day() / runs.at(0).id / name;
    }

    std::vector<RunReport> runs;
};

} // namespace arcferry::test
