#pragma once

#include "core/base/FaultList.h"
#include "core/rules/AddedParents.h"
#include "core/rules/Plan.h"

namespace arcferry {

/// Parents are loaded first, so one look-up inside the transaction sees the packet's rows and the archive's alike.
class ReferenceCheck {
public:
    ReferenceCheck(const Plan& plan, RowLookup& target, FaultList& faults, const AddedParents* parents = nullptr)
        : m_plan(plan), m_target(target), m_faults(faults), m_parents(parents)
    {
    }

    /// Says, per row, whether it fails a reference that is an error.
    std::vector<bool> check(const Batch& batch);
    /// Once the table is loaded, settles the references to the table itself, whose parent may stand on a later line.
    void finish();

private:
    const Plan& m_plan;
    RowLookup& m_target;
    FaultList& m_faults;
    const AddedParents* m_parents;
    std::map<const Reference*, std::vector<Fault>> m_open;
};

} // namespace arcferry
