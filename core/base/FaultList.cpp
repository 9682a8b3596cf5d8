#include "core/base/FaultList.h"

#include <algorithm>

namespace arcferry {

namespace {

void keepFirst(std::vector<Fault>& faults)
{
    std::ranges::stable_sort(faults, {}, [](const Fault& fault) { return std::tie(fault.file, fault.line); });
    faults.resize(std::min(faults.size(), FaultList::Kept));
}

} // namespace

void FaultList::add(Fault fault)
{
    const std::scoped_lock lock(m_mutex);
    if (m_watch) {
        m_watch(fault);
    }
    if (fault.warning) {
        ++m_warningCount;
        // By their arrival, since a correction of all rows brings as many as there are rows.
        if (m_warnings.size() < Kept) {
            m_warnings.push_back(std::move(fault));
        }
        return;
    }
    ++m_errorCount;
    if (fault.dossier) {
        m_dossiers.insert(*fault.dossier);
    } else {
        m_wholePacket = true;
    }
    m_errors.push_back(std::move(fault));
    if (m_errors.size() >= 2 * Kept) {
        keepFirst(m_errors);
    }
}

void FaultList::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_errors.clear();
    m_warnings.clear();
    m_dossiers.clear();
    m_errorCount = m_warningCount = 0;
    m_wholePacket = false;
}

void FaultList::addErrors(const FaultList& other)
{
    const std::scoped_lock lock(m_mutex, other.m_mutex);
    m_errors.insert(m_errors.end(), other.m_errors.begin(), other.m_errors.end());
    m_errorCount += other.m_errorCount;
    m_dossiers.insert(other.m_dossiers.begin(), other.m_dossiers.end());
    m_wholePacket = m_wholePacket || other.m_wholePacket;
}

std::size_t FaultList::errorCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_errorCount;
}

std::size_t FaultList::warningCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_warningCount;
}

std::vector<Fault> FaultList::kept() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Fault> faults = m_errors;
    std::vector<Fault> warnings = m_warnings;
    keepFirst(faults);
    keepFirst(warnings);
    faults.insert(faults.end(), warnings.begin(), warnings.end());
    faults.resize(std::min(faults.size(), Kept));
    return faults;
}

std::optional<DossierSet> FaultList::faultyDossiers() const
{
    const std::scoped_lock lock(m_mutex);
    return m_wholePacket ? std::nullopt : std::optional(m_dossiers);
}

} // namespace arcferry
