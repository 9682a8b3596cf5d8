#pragma once

#include "core/jobs/Import.h"
#include "core/rules/Mapping.h"

namespace arcferry {

/// Imports one packet as one run.
RunReport importPacket(Session& session, const PacketFile& packet, const std::vector<Mapping>& mappings,
                       const ImportOptions& options, RunControl& control);

/// The start of a report on a packet: what its name and size say.
void describePacket(RunReport& report, const PacketFile& packet);

} // namespace arcferry
