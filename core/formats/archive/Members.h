#pragma once

#include "core/base/Fault.h"
#include "core/base/File.h"

#include <functional>
#include <vector>

namespace arcferry {

struct Member {
    enum class Kind { File, Folder, Link };

    std::string name; ///< UTF-8, with "/" between its parts and none at the end.
    Kind kind = Kind::File;
    std::uint64_t size = 0;
    bool nameIsValid = true; ///< False if the name's bytes did not fit the encoding.
};

/// Reads the members of an archive that allows it in any order. One serves one thread.
class MemberReader {
public:
    virtual ~MemberReader() = default;
    /// Valid until the next call.
    virtual ByteSource& open(std::size_t index) = 0;
};

/// An archive file of any kind. A member's checksum is verified as its last byte is read. Damage throws
/// ArchiveDamaged, and a missing end or volume ArchiveIncomplete.
class Archive {
public:
    using Visit = std::function<void(const Member&, ByteSource&)>;

    virtual ~Archive() = default;
    /// Null if the members are known only as they are read.
    virtual const std::vector<Member>* listing() const { return nullptr; }
    /// Null if the members can only be read in their order.
    virtual std::unique_ptr<MemberReader> reader() const { return nullptr; }
    virtual void forEach(const Visit& visit) = 0;
};

struct ArchiveOptions {
    std::string nameEncoding = "UTF-8"; ///< For names that the archive does not declare as Unicode.
    std::string unpacker = "unar";
    std::size_t maxMembers = 500'000;
};

// For the kinds of archive.
Member memberNamed(std::string_view bytes, const std::string& encoding);
void checkMemberCount(std::uint64_t count, const ArchiveOptions& options);
[[noreturn]] void throwIncomplete();
[[noreturn]] void throwDamaged(const std::string& detail, const std::string& member = {});
[[noreturn]] void throwUnsupported(const std::string& detail, const std::string& member = {});
[[noreturn]] void throwEncrypted();

} // namespace arcferry
