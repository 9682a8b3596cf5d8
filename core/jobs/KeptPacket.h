#pragma once

#include "core/base/FileSystem.h"
#include "core/jobs/LoadContext.h"
#include "core/site/Site.h"

namespace arcferry {

std::optional<Path> firstPacketIn(const Path& folder);
/// The kept copy of the packet that a run imported, if it is there.
std::optional<Path> keptPacket(const Site& site, const std::string& runId);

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

} // namespace arcferry
