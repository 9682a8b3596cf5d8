#pragma once

#include "core/base/Fault.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>

namespace arcferry {

struct Progress {
    std::string job;
    std::string packet;
    Stage stage = Stage::Prepare;
    std::int64_t milliseconds = 0;
    std::int64_t packetBytes = 0;
    std::int64_t bytes = 0; ///< Unpacked, packed, sent or copied so far.
    std::int64_t allBytes = 0;
    std::int64_t scans = 0;
    std::int64_t allScans = 0;
    std::int64_t textBytes = 0; ///< Read by the rules so far.
    std::int64_t allTextBytes = 0;
    std::int64_t rows = 0;
    bool cancelled = false;

    int thousandths() const;
    /// Judged by the rows in the text that has been read.
    std::int64_t allRows() const;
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
    void beginPacket(const std::string& name, std::int64_t bytes, const std::string& job = {});
    void enter(Stage stage);
    void expectMember(std::uint64_t size, bool isScan);
    void expect(std::int64_t scans, std::uint64_t bytes);
    void addBytes(std::size_t count) { m_bytes += static_cast<std::int64_t>(count); }
    void addTextRead(std::size_t count) { m_textBytes += static_cast<std::int64_t>(count); }
    void addRows(std::int64_t count) { m_rows += count; }
    void addScan() { ++m_scans; }

private:
    StageHook m_hook;
    std::atomic<bool> m_cancelled = false;
    std::atomic<std::int64_t> m_bytes = 0;
    std::atomic<std::int64_t> m_textBytes = 0;
    std::atomic<std::int64_t> m_rows = 0;
    std::atomic<std::int64_t> m_scans = 0;
    mutable std::mutex m_mutex;
    Progress m_slowlyChanging;
    std::chrono::steady_clock::time_point m_start;
};

} // namespace arcferry
