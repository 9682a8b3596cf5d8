#pragma once

#include "core/jobs/LoadContext.h"

namespace arcferry {

/// One pass: loads the packet's records, parents first, then its scan lists. Faults gather in the context.
void loadPacket(LoadContext& context);

} // namespace arcferry
