#pragma once

#include "core/base/File.h"

namespace arcferry {

/// The folder that holds the scans, as <import date>/<run id>/<archive number>/<file>, and each run's record.
class PictureStore {
public:
    explicit PictureStore(Path root) : m_root(std::move(root)) {}

    /// Makes the folder and its marker, unless they are there.
    void create() const;
    /// Throws unless the marker is there: a share that is not mounted looks like an empty store.
    void checkMarker() const;

    const Path& root() const { return m_root; }
    Path stagingFolder(const std::string& runId) const { return m_root / ".staging" / runId; }
    Path recordFolder(const std::string& runId) const { return m_root / ".runs" / runId; }

    /// The file that a row's stored path names. A rule may have put a prefix before the path, or turned its slashes.
    Path fileAt(std::string_view storedPath) const { return m_root / belowRoot(storedPath); }
    static Path dayOf(const Path& scan) { return scan.parent_path().parent_path().parent_path(); }
    static std::string belowRoot(std::string_view storedPath);
    /// True for the store's own files and folders, which lie beside the days.
    static bool isOwnName(const std::string& name);

    /// Makes the run's staging and record folders. The file returned is for publish().
    File beginRun(const std::string& runId) const;
    /// Makes all that the run wrote durable, then gives the staged scans their place, `folder` below the root.
    void publish(File& begun, const std::string& runId, const std::string& folder) const;

    // These two check the marker last: in a share that has gone, they would find nothing to do and seem done.
    /// Removes whatever a run that never committed has left.
    void discard(const std::string& runId, const std::string& folder) const;
    /// Moves the scans of an undone run out of the store. It can be repeated.
    void withdraw(const std::string& folder, const Path& destination) const;

private:
    Path m_root;
};

} // namespace arcferry
