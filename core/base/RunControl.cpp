#include "core/base/RunControl.h"

#include <algorithm>

namespace arcferry {

int Progress::thousandths() const
{
    // Loading a byte of text takes about as long as unpacking this many bytes of scans.
    constexpr std::int64_t TextWeight = 30;
    const std::int64_t all = std::max<std::int64_t>(allBytes + TextWeight * allTextBytes, 1);
    return stage == Stage::Commit || stage == Stage::Finish
               ? 1000
               : static_cast<int>(std::min(bytes + TextWeight * textBytes, all) * 1000 / all);
}

std::int64_t Progress::allRows() const
{
    constexpr double UsualRowBytes = 140;
    const double rowBytes =
        rows > 0 && textBytes > 0 ? static_cast<double>(textBytes) / static_cast<double>(rows) : UsualRowBytes;
    return rows + static_cast<std::int64_t>(static_cast<double>(std::max<std::int64_t>(allTextBytes - textBytes, 0)) /
                                            rowBytes);
}

Progress RunControl::progress() const
{
    const std::scoped_lock lock(m_mutex);
    Progress progress = m_slowlyChanging;
    progress.milliseconds =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_start).count();
    progress.bytes = m_bytes;
    progress.textBytes = m_textBytes;
    progress.rows = m_rows;
    progress.scans = m_scans;
    progress.cancelled = m_cancelled;
    return progress;
}

void RunControl::throwIfCancelled() const
{
    if (m_cancelled) {
        throw Failure({.code = FaultCode::Cancelled});
    }
}

void RunControl::beginPacket(const std::string& name, std::int64_t bytes, const std::string& job)
{
    m_bytes = m_textBytes = m_rows = m_scans = 0;
    {
        const std::scoped_lock lock(m_mutex);
        m_slowlyChanging = {.job = job, .packet = name, .packetBytes = bytes};
        m_start = std::chrono::steady_clock::now();
    }
    enter(Stage::Prepare);
}

void RunControl::enter(Stage stage)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_slowlyChanging.stage = stage;
    }
    if (m_hook) {
        m_hook(stage);
    }
}

void RunControl::expect(std::int64_t scans, std::uint64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_slowlyChanging.allScans += scans;
    m_slowlyChanging.allBytes += static_cast<std::int64_t>(bytes);
}

void RunControl::expectMember(std::uint64_t size, bool isScan)
{
    const std::scoped_lock lock(m_mutex);
    m_slowlyChanging.allBytes += static_cast<std::int64_t>(size);
    m_slowlyChanging.allScans += isScan ? 1 : 0;
    m_slowlyChanging.allTextBytes += isScan ? 0 : static_cast<std::int64_t>(size);
}

} // namespace arcferry
