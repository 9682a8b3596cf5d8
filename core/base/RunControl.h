#pragma once

#include "core/base/Fault.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace arcferry {

struct Progress {
    std::string packet;
    Stage stage = Stage::Prepare;
    int thousandths = 0;
    std::int64_t rows = 0;
    std::int64_t scans = 0;
};

/// The line between a running job and whoever watches it: cancel goes one way, progress the other. Watchers poll,
/// so a job never waits for a window or a terminal.
class RunControl {
public:
    /// Called on the job's thread as each stage begins.
    using StageHook = std::function<void(Stage)>;

    explicit RunControl(StageHook hook = {}) : m_hook(std::move(hook)) {}

    /// Safe in a signal handler.
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled; }
    Progress progress() const;

    void throwIfCancelled() const;
    void beginPacket(const std::string& name);
    void enter(Stage stage);
    /// Work is measured in bytes to unpack; a byte of text to load counts as several.
    void expectWork(std::uint64_t amount) { m_expected += amount; }
    void addWork(std::uint64_t amount) { m_done += amount; }
    void addRows(std::int64_t count) { m_rows += count; }
    void addScan() { ++m_scans; }

private:
    StageHook m_hook;
    std::atomic<bool> m_cancelled = false;
    std::atomic<Stage> m_stage = Stage::Prepare;
    std::atomic<std::uint64_t> m_expected = 0;
    std::atomic<std::uint64_t> m_done = 0;
    std::atomic<std::int64_t> m_rows = 0;
    std::atomic<std::int64_t> m_scans = 0;
    mutable std::mutex m_mutex;
    std::string m_packet;
};

/// Loading a byte of text takes about as long as unpacking this many bytes of scans.
inline constexpr std::uint64_t WorkPerTextByte = 40;

} // namespace arcferry
