#pragma once

#include "core/jobs/LoadContext.h"

namespace arcferry {

/// The names of the packet's files that a mapping reads, joined ones too.
std::vector<std::string> filesFor(const Mapping& mapping, const Contents& contents);

/// The rows that a packet has for a mapping: those of all its files, joined as the mapping says.
std::unique_ptr<RowSource> openPacketRows(const Mapping& mapping, LoadContext& context, Intake& intake);

/// Throws if a row went missing between the file and the table, which would be a fault of ours.
TableReport packetTableReport(const Plan& plan, const LoadContext& context, const Intake& intake,
                              const RowCounts& loaded);

} // namespace arcferry
