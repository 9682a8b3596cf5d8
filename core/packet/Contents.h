#pragma once

#include "core/base/FaultList.h"
#include "core/packet/Archive.h"
#include "core/rows/Date.h"

#include <deque>
#include <unordered_map>

namespace arcferry {

inline constexpr std::string_view DescriptorName = "packet.toml";
inline constexpr std::string_view ManifestName = "manifest-sha256.txt";

/// A member that is part of the packet: a text file or a scan.
struct PacketEntry {
    std::string name; ///< Below the wrapper folder: "ScanFiles.txt", or "<archive number>/<file>".
    std::string wrapper;
    std::size_t member = 0; ///< Its position in the archive.
    std::uint64_t size = 0;
    std::string sha256; ///< Known once it is unpacked.

    std::string_view dossier() const { return std::string_view(name).substr(0, name.find('/')); }
    bool isScan() const { return name.find('/') != std::string::npos; }
};

/// Of all names and digests: the same for a re-packed copy, whatever its container and order.
std::string packetDigest(std::string_view sender, std::string_view date, std::vector<const PacketEntry*> members);
/// True for the parts of a path that a file manager has left behind, such as Thumbs.db.
bool isLitter(const std::vector<std::string_view>& parts);
/// True if a receiver takes "<dossier>/<name>" for a scan.
bool isScanName(std::string_view dossier, std::string_view name);

struct ContentRules {
    std::function<bool(std::string_view fileName)> isMapped;
    ArchiveOptions archive;
    std::uint64_t maxUnpackedBytes = 0;
};

/// Sorts an archive's members into text files, scans, litter and faults.
class Contents {
public:
    Contents(ContentRules rules, FaultList& faults) : m_rules(std::move(rules)), m_faults(faults) {}

    /// Says how many members will come, where that is known.
    void reserve(std::size_t count) { m_positions.reserve(count); }
    /// Takes the next member. Null if it is not to be unpacked. Throws past a limit.
    PacketEntry* admit(const Member& member);
    /// After the last member: all must lie at the top, or in one and the same folder.
    void checkWrapper();

    std::deque<PacketEntry>& texts() { return m_texts; }
    std::deque<PacketEntry>& scans() { return m_scans; }
    const std::deque<PacketEntry>& texts() const { return m_texts; }
    const std::deque<PacketEntry>& scans() const { return m_scans; }
    /// In any letter case.
    const PacketEntry* text(std::string_view name) const;
    /// The scan's position in scans(). The ending matches in any letter case.
    std::optional<std::size_t> findScan(std::string_view name) const;
    /// The latest day that the name of a text file ends in.
    std::optional<Date> dateOfFiles() const;
    std::string digest(std::string_view sender, std::string_view date) const;

private:
    std::optional<FaultCode> objection(const Member& member, const std::vector<std::string_view>& parts) const;

    ContentRules m_rules;
    FaultList& m_faults;
    std::deque<PacketEntry> m_texts;
    std::deque<PacketEntry> m_scans;
    std::unordered_map<std::string, std::size_t> m_positions;
    std::size_t m_memberCount = 0;
    std::uint64_t m_unpackedBytes = 0;
};

} // namespace arcferry
