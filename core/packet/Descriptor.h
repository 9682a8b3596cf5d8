#pragma once

#include "core/packet/Contents.h"

#include <map>

// The two members that only our own sender writes.
namespace arcferry {

/// What packet.toml says.
struct Descriptor {
    struct Text {
        std::optional<std::int64_t> rows;
        /// From this line on, the rows are new values of some that were sent before.
        std::optional<std::int64_t> changedFrom;
        std::map<std::string, Decimal> totals; ///< By field.
    };

    std::optional<std::string> encoding;
    std::string sender;
    std::int64_t number = 0; ///< In the sender's sequence, from 1. 0: it has none.
    std::int64_t after = 0;  ///< The number of the packet that it follows. Any between the two are withdrawn.
    std::vector<std::string> withdrawn; ///< Their names.
    std::map<std::string, Text> texts;  ///< By the file's name, which is in lower case once it is read.

    /// In any letter case; empty if the file is not described.
    Text of(std::string_view file) const;
    static Descriptor parse(std::string_view text);
    std::string toToml() const;
};

/// Empty if the packet has none. `folder` holds the unpacked text files.
Descriptor readDescriptor(const Contents& contents, const Path& folder);
/// The same without unpacking. It is empty too where that cannot be done quickly, or at all.
Descriptor peekDescriptor(const std::vector<Path>& volumes, const ArchiveOptions& options);
/// If the packet has a manifest, it must list exactly the other members, with their digests.
void checkManifest(const Contents& contents, const Path& folder, FaultList& faults);

} // namespace arcferry
