#pragma once

#include "core/base/RunControl.h"
#include "core/base/Workers.h"
#include "core/packet/Contents.h"

namespace arcferry {

struct UnpackTargets {
    Path textFolder;
    std::optional<Path> scanFolder; ///< Without one, scans are checked but not kept.
    /// Is told the bytes of text and of scans that are known to come, before they are written. It may throw.
    std::function<void(std::uint64_t textBytes, std::uint64_t scanBytes)> checkSpace;
};

/// Reads each member once: through its checks and SHA-256, into its folder.
class Unpacker {
public:
    Unpacker(Archive& archive, Contents& contents, UnpackTargets targets, FaultList& faults, RunControl& control);

    /// Returns when the text files are there. Where the archive allows it, the scans then follow in the background.
    void start();
    void waitForScans() { m_workers.finish(); }

private:
    class Lane;

    PacketEntry* admit(const Member& member);
    void unpackInOrder(const std::vector<PacketEntry*>* admitted);
    void startWriteBack();
    void startLanes(Workers& workers, std::deque<PacketEntry>& entries, std::size_t count);

    Archive& m_archive;
    Contents& m_contents;
    UnpackTargets m_targets;
    FaultList& m_faults;
    RunControl& m_control;
    std::uint64_t m_textBytes = 0;
    std::uint64_t m_scanBytes = 0;
    Workers m_workers;
    Workers m_writeBack; ///< Only a hint: the commit syncs again, and reports any error.
};

} // namespace arcferry
