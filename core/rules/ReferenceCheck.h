#pragma once

#include "core/base/FaultList.h"
#include "core/rules/Plan.h"

namespace arcferry {

/// Looks up a batch's references and says, per row, whether it fails one that is an error. Parents are loaded first,
/// so one look-up inside the transaction sees the packet's rows and the archive's alike.
std::vector<bool> checkReferences(const Batch& batch, const Plan& plan, RowLookup& target, FaultList& faults);

} // namespace arcferry
