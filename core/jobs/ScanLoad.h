#pragma once

#include "core/jobs/LoadContext.h"

namespace arcferry {

/// Checks that summary, list of pages, files and dossiers agree, and loads the two lists. The records must be loaded
/// already; `rejectedRecords` are those that were not.
void loadScanLists(LoadContext& context, const Rejections& rejectedRecords);

} // namespace arcferry
