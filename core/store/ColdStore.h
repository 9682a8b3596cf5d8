#pragma once

#include "core/base/Digest.h"
#include "core/base/File.h"

#include <optional>

namespace arcferry {

class RunControl;

/// The second store, on cheaper disks. A folder that has moved there leaves a link under its old name, so every path
/// into it still opens. At each moment that name leads to a whole copy.
class ColdStore {
public:
    /// Several archives can share a root, each below its `identity`.
    ColdStore(Path root, std::string identity) : m_root(std::move(root)), m_identity(std::move(identity)) {}

    /// By its marker: a disk that is not mounted looks like an empty folder.
    bool isOnline() const;
    void create() const;
    /// `kind` keeps scans and packets apart. `digests` are by the paths below `folder`; a file without one is only
    /// compared with its copy. Gives the bytes moved.
    std::uint64_t moveIn(const Path& folder, const std::string& kind, const FileDigests& digests,
                         RunControl& control) const;
    /// Points a link that leads to an offline store at this one, if the folder is here: the store has been moved.
    void adopt(const Path& link, const std::string& kind) const;
    /// Puts a copy in the link's place. The cold one stays, since a copy of the site may have links to it too.
    static std::uint64_t recall(const Path& link, const FileDigests& digests, RunControl& control);
    /// Removes what a move that died has left among the folders in `parent`.
    static void tidy(const Path& parent);

    /// The root of the cold store that `name` is a link into, if that is offline.
    static std::optional<Path> offlineRootOf(const Path& name);
    /// Throws ColdOffline.
    static void requireOnline(const Path& name);

private:
    Path m_root;
    std::string m_identity;
};

} // namespace arcferry
