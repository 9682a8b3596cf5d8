#pragma once

#include "core/base/FileSystem.h"
#include "core/jobs/LoadContext.h"
#include "core/site/Site.h"

namespace arcferry {

/// A packet's text files, unpacked into a temporary folder to be looked at. Its scans are only listed.
class PacketSample {
public:
    PacketSample(const Path& packet, const Settings& settings);

    const std::string& name() const { return m_name; }
    const Path& folder() const { return m_folder.path(); }
    const Contents& contents() const { return m_contents; }
    const std::string& encoding() const { return m_encoding; }
    /// Gives `take` the rows that a plan makes of it, by the code that an import runs. Returns their faults.
    std::vector<Fault> map(const Site& site, const Plan& plan, Database& target,
                           const std::function<void(RowSource&)>& take) const;

private:
    std::string m_name;
    std::string m_encoding;
    Descriptor m_descriptor;
    ScratchFolder m_folder;
    FaultList m_ignoredFaults;
    Contents m_contents;
};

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
