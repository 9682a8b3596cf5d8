#include "core/formats/archive/Members.h"

#include "core/base/Decoder.h"
#include "core/base/Text.h"

#include <QObject>

namespace arcferry {

Member memberNamed(std::string_view bytes, const std::string& encoding)
{
    Member member;
    if (std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
        member.name = bytes;
    } else {
        Decoder decoder(encoding);
        decoder.decode(bytes, true, member.name);
        member.nameIsValid = !decoder.sawBadBytes();
    }
    // Only after decoding: the second byte of a Chinese character may equal a backslash. Bad bytes are spelt with one.
    if (member.nameIsValid) {
        std::ranges::replace(member.name, '\\', '/');
    }
    if (member.name.ends_with('/')) {
        member.name.pop_back();
        member.kind = Member::Kind::Folder;
    }
    return member;
}

void checkMemberCount(std::uint64_t count, const ArchiveOptions& options)
{
    if (count > options.maxMembers) {
        throw Failure({.code = FaultCode::TooManyMembers, .value = std::to_string(options.maxMembers)});
    }
}

void throwIncomplete()
{
    throw Failure({.code = FaultCode::ArchiveIncomplete});
}

void throwDamaged(const std::string& detail, const std::string& member)
{
    throw Failure({.code = FaultCode::ArchiveDamaged, .file = member, .value = detail});
}

void throwUnsupported(const std::string& detail, const std::string& member)
{
    throw Failure({.code = FaultCode::ArchiveUnsupported, .file = member, .value = detail});
}

void throwEncrypted()
{
    throwUnsupported(worded(QObject::tr("it has a password")));
}

} // namespace arcferry
