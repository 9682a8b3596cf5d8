#pragma once

#include "core/base/File.h"
#include "core/transport/LinkUrl.h"

#include <functional>
#include <optional>
#include <vector>

namespace arcferry {

class RunControl;

struct FarFile {
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< Only to be compared with itself.

    bool operator==(const FarFile&) const = default;
    std::string text() const { return std::to_string(size) + "-" + std::to_string(modified); }
};

/// The files in one folder at the other end. It throws LinkFailed for what may pass, and LinkRefused for what will not.
class Link {
public:
    virtual ~Link() = default;

    virtual std::vector<std::string> names() = 0;
    /// Nothing if there is no such file. "Could not look" throws.
    virtual std::optional<FarFile> look(const std::string& name) = 0;
    /// Makes the file if it is missing.
    virtual void append(const std::string& name, ByteSource& bytes) = 0;
    virtual void read(const std::string& name, std::uint64_t from,
                      const std::function<void(std::string_view)>& take) = 0;
    /// Onto whatever has the new name.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// If it is there.
    virtual void remove(const std::string& name) = 0;
};

// Relative paths start at `baseFolder`.
std::unique_ptr<Link> openFolderLink(const LinkUrl& url, const Path& baseFolder);
std::unique_ptr<Link> openServerLink(const LinkUrl& url, const Path& baseFolder, const RunControl& control);

} // namespace arcferry
