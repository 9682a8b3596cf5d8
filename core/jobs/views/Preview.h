#pragma once

#include "core/jobs/KeptPacket.h"

namespace arcferry {

struct Preview {
    std::vector<std::string> files;
    std::vector<std::string> columns;
    std::vector<std::int64_t> lines;
    std::vector<std::vector<std::optional<std::string>>> rows;
    std::vector<Fault> faults;
};

/// `rows` have been through the plan's rules.
Preview firstRows(RowSource& rows, const Plan& plan);

/// The first rows that a mapping makes of a packet, by the code that an import runs. Nothing is written.
/// Without a sample, the mapping is only checked. Throws BadMapping.
Preview previewMapping(const Site& site, const Mapping& mapping, const PacketSample* sample);

} // namespace arcferry
