#include "core/base/RunControl.h"

namespace arcferry {

Progress RunControl::progress() const
{
    const std::uint64_t expected = std::max<std::uint64_t>(m_expected, 1);
    const std::uint64_t done = m_stage >= Stage::Commit ? expected : std::min<std::uint64_t>(m_done, expected);
    const std::scoped_lock lock(m_mutex);
    return {m_packet, m_stage, static_cast<int>(done * 1000 / expected), m_rows, m_scans};
}

void RunControl::throwIfCancelled() const
{
    if (m_cancelled) {
        throw Failure({.code = FaultCode::Cancelled});
    }
}

void RunControl::beginPacket(const std::string& name)
{
    m_expected = m_done = 0;
    m_rows = m_scans = 0;
    {
        const std::scoped_lock lock(m_mutex);
        m_packet = name;
    }
    enter(Stage::Prepare);
}

void RunControl::enter(Stage stage)
{
    m_stage = stage;
    if (m_hook) {
        m_hook(stage);
    }
}

} // namespace arcferry
