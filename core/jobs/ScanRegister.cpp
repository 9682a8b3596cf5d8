#include "core/jobs/ScanRegister.h"

#include "core/base/FileSystem.h"
#include "core/store/ColdStore.h"
#include "core/store/PictureStore.h"

namespace arcferry {

ScanRegister::ScanRegister(LoadContext& context)
    : m_context(context), m_scans(context.packet.contents.scans()), m_claimingLines(m_scans.size())
{
}

std::string ScanRegister::storedPath(std::size_t scan) const
{
    return m_context.packet.storeFolder + "/" + m_scans[scan].name;
}

Result<ScanValues> ScanRegister::claim(const Origin& origin, std::string_view name)
{
    // Some senders list the path that the file had on their side.
    name.remove_prefix(name.find_last_of("/\\") + 1);
    const std::string path = std::string(origin.dossier).append("/").append(name);
    const std::optional<std::size_t> scan = m_context.packet.contents.findScan(path);
    if (!scan) {
        return Fault{.code = FaultCode::ScanMissing, .value = path};
    }
    if (m_claimingLines[*scan] != 0) {
        return Fault{
            .code = FaultCode::ScanListedTwice, .value = path, .details = {std::to_string(m_claimingLines[*scan])}};
    }
    m_claimingLines[*scan] = origin.line;
    return ScanValues{storedPath(*scan), m_scans[*scan].sha256, m_scans[*scan].size, *scan};
}

std::string_view ScanRegister::digestOf(const Origin& page) const
{
    return m_scans[page.scan].sha256;
}

std::string ScanRegister::storedDigest(std::string_view storedPath) const
{
    const Path file = PictureStore(m_context.storeRoot).fileAt(storedPath);
    if (m_context.unstoredScans != nullptr && m_context.unstoredScans->contains(file)) {
        return m_context.unstoredScans->at(file);
    }
    ColdStore::requireOnline(PictureStore::dayOf(file));
    return std::filesystem::is_regular_file(file) ? Sha256::ofFile(file) : "-";
}

void ScanRegister::keep(const Origin& page)
{
    m_context.keptScans[page.scan] = true;
    m_context.record.addScan(m_scans[page.scan].sha256, storedPath(page.scan));
    if (m_context.unstoredScans != nullptr) {
        (*m_context.unstoredScans)[m_context.storeRoot / storedPath(page.scan)] = m_scans[page.scan].sha256;
    }
}

void ScanRegister::reportUnlisted(const Rejections& rejected) const
{
    for (std::size_t scan = 0; scan < m_scans.size(); ++scan) {
        const std::string_view dossier = m_scans[scan].dossier();
        if (m_claimingLines[scan] == 0 && !m_context.heldDossiers.contains(dossier) && !rejected.mayInclude(dossier)) {
            m_context.faults.add(
                {.code = FaultCode::ScanUnlisted, .file = m_scans[scan].name, .dossier = std::string(dossier)});
        }
    }
}

} // namespace arcferry
