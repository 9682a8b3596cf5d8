#pragma once

#include "core/base/FaultList.h"
#include "core/site/RunReport.h"

#include <array>
#include <atomic>

namespace arcferry {

enum class AuditCheck {
    // Authenticity
    Records,
    Rows,
    Scans,
    Sample,
    Packets,
    // Integrity
    Counts,
    Totals,
    References,
    Consistency,
    // Usability
    Decoding,
    // Security
    Permissions,
    Malware,
};

inline constexpr std::array<std::string_view, 12> AuditCheckNames{
    "records", "rows",       "scans",       "sample",   "packets",     "counts",
    "totals",  "references", "consistency", "decoding", "permissions", "malware"};

/// What an audit's checks have looked at and found. Any thread can add to it.
class Findings {
public:
    void checked(AuditCheck check, std::size_t count = 1) { tally(check).checked += static_cast<std::int64_t>(count); }
    void skipped(AuditCheck check, std::size_t count = 1) { tally(check).skipped += static_cast<std::int64_t>(count); }

    void report(AuditCheck check, Fault fault)
    {
        ++tally(check).faults;
        faults.add(std::move(fault));
    }

    /// Once for each store.
    void noteOffline(const Path& coldStore)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_offline.insert(coldStore).second) {
            faults.add({.code = FaultCode::ColdOffline, .value = coldStore, .warning = true});
        }
    }

    bool metOfflineStore() const { return !m_offline.empty(); }

    CheckReport reportOn(AuditCheck check)
    {
        const Tally& own = tally(check);
        return {std::string(AuditCheckNames.at(static_cast<std::size_t>(check))), own.checked, own.skipped, own.faults,
                own.checked + own.faults > 0};
    }

    FaultList faults;

private:
    struct Tally {
        std::atomic<std::int64_t> checked;
        std::atomic<std::int64_t> skipped;
        std::atomic<std::int64_t> faults;
    };

    Tally& tally(AuditCheck check) { return m_tallies.at(static_cast<std::size_t>(check)); }

    std::array<Tally, AuditCheckNames.size()> m_tallies;
    std::mutex m_mutex;
    std::set<Path> m_offline;
};

} // namespace arcferry
