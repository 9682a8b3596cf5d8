#pragma once

#include "core/base/RunControl.h"
#include "core/formats/archive/Members.h"

#include <map>

namespace arcferry {

/// The zip file of a workbook. Its faults speak of a workbook, not of an archive.
class Package {
public:
    struct Part {
        std::string name;
        std::uint64_t size = 0;
        std::unique_ptr<ByteSource> bytes;
    };

    /// The file may be removed once this is made. Reading a part ends when `control` is cancelled.
    Package(const Path& path, const RunControl& control);

    /// Names match in any letter case.
    bool has(const std::string& name) const;
    /// Throws WorkbookTooLarge, before anything is unpacked, above `maxBytes` and for a zip bomb.
    Part open(const std::string& name, std::uint64_t maxBytes = UINT64_MAX) const;

private:
    const RunControl& m_control;
    std::uint64_t m_fileSize;
    std::unique_ptr<Archive> m_zip;
    std::map<std::string, std::size_t> m_members;
};

[[noreturn]] void throwWorkbookDamaged(const std::string& detail);
[[noreturn]] void throwPartTooLarge(const std::string& part, std::uint64_t limit);

} // namespace arcferry
