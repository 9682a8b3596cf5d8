#pragma once

#include "core/base/Fault.h"

#include <functional>
#include <mutex>
#include <set>

namespace arcferry {

using DossierSet = std::set<std::string, std::less<>>;

/// Gathers a run's faults from any thread. It counts all of them and keeps the first, by file and line.
class FaultList {
public:
    static constexpr std::size_t Kept = 1000;

    FaultList() = default;
    /// `watch` is shown every fault, also those that are not kept.
    explicit FaultList(std::function<void(const Fault&)> watch) : m_watch(std::move(watch)) {}

    void add(Fault fault);
    void clear();
    void addErrors(const FaultList& other);

    std::size_t errorCount() const;
    std::size_t warningCount() const;
    /// Errors, then warnings.
    std::vector<Fault> kept() const;
    /// The dossiers that the errors belong to; nothing if some error concerns the packet as a whole.
    std::optional<DossierSet> faultyDossiers() const;

private:
    std::function<void(const Fault&)> m_watch;
    mutable std::mutex m_mutex;
    std::vector<Fault> m_errors;
    std::vector<Fault> m_warnings;
    std::size_t m_errorCount = 0;
    std::size_t m_warningCount = 0;
    DossierSet m_dossiers;
    bool m_wholePacket = false;
};

} // namespace arcferry
