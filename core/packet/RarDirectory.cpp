#include "core/packet/RarDirectory.h"

#include "core/formats/archive/ByteCursor.h"

#include <sys/stat.h>

namespace arcferry {

namespace {

/// One header and the data after it.
struct Block {
    std::uint64_t size = 0;
    std::optional<bool> moreVolumes; ///< Set for the end block.
};

/// A member, or the part of one that lies in this volume.
struct Part {
    Member member;
    CheckedSource::Expected checksum;
    bool continued = false;
    bool continues = false;
};

/// RAR 4 gives a name in the local encoding, then as UTF-16 that is packed against the first.
std::string unpackedName(std::string_view local, ByteCursor packed)
{
    std::u16string name;
    const auto high = static_cast<char16_t>(packed.number(1) << 8U);
    const auto append = [&name](std::uint64_t character) { name += static_cast<char16_t>(character); };
    std::uint64_t kinds = 0;
    for (unsigned step = 0; packed.left() > 0; ++step) {
        kinds = step % 4 == 0 ? packed.number(1) : kinds << 2U;
        const std::uint64_t kind = (kinds >> 6U) & 3U;
        if (kind < 3) {
            append(kind == 2 ? packed.number(2) : packed.number(1) | (kind == 1 ? high : 0U));
            continue;
        }
        const std::uint64_t run = packed.number(1);
        const std::uint64_t shift = hasFlag(run, 0x80) ? packed.number(1) : 0;
        for (std::uint64_t count = (run & 0x7FU) + 2; count > 0 && name.size() < local.size(); --count) {
            append(((static_cast<unsigned char>(local[name.size()]) + shift) & 0xFFU) |
                   (hasFlag(run, 0x80) ? high : 0U));
        }
    }
    return QString::fromStdU16String(name).toStdString();
}

class Walker {
public:
    explicit Walker(const ArchiveOptions& options) : m_options(options) {}

    RarDirectory walk(const std::vector<Path>& volumes)
    {
        for (const Path& volume : volumes) {
            if (!walkVolume(File::open(volume)) && !m_openMember) {
                return std::move(m_directory);
            }
        }
        throwIncomplete();
    }

private:
    /// True if another volume follows.
    bool walkVolume(const File& file)
    {
        const bool version5 = bytesAt(file, 0, 8) == std::string_view("Rar!\x1a\x07\x01\0", 8);
        const std::uint64_t size = file.size();
        for (std::uint64_t position = version5 ? 8 : 7;;) {
            const Block block = version5 ? block5(file, position) : block4(file, position);
            if (block.size > size - position) {
                throwIncomplete();
            }
            position += block.size;
            if (block.moreVolumes) {
                // libarchive would stop at the end block of a RAR 4 volume that ends between two members.
                const bool hideEnd = !version5 && *block.moreVolumes && !m_openMember;
                m_directory.volumeSizes.push_back(position - (hideEnd ? block.size : 0));
                return *block.moreVolumes;
            }
        }
    }

    static std::string bytesAt(const File& file, std::uint64_t position, std::size_t count)
    {
        std::string bytes = file.readAt(position, count);
        if (bytes.size() < count || bytes.find_first_not_of('\0') == std::string::npos) {
            throwIncomplete();
        }
        return bytes;
    }

    /// A header with nothing but reserved space after it may itself be only half there.
    [[noreturn]] static void failHeader(const File& file, std::uint64_t end)
    {
        bytesAt(file, end, 7);
        throwBadHeader();
    }

    static std::uint64_t blockSize(std::uint64_t header, std::uint64_t data)
    {
        return header + std::min<std::uint64_t>(data, INT64_MAX);
    }

    Block block4(const File& file, std::uint64_t position)
    {
        enum Type { Main = 0x73, FileHeader = 0x74, Service = 0x7A, End = 0x7B };
        constexpr std::size_t StartSize = 7;
        const std::string start = bytesAt(file, position, StartSize);
        ByteCursor fields(start);
        const std::uint64_t crc16 = fields.number(2);
        const std::uint64_t type = fields.number(1);
        const std::uint64_t flags = fields.number(2);
        const std::string header = bytesAt(file, position, std::max<std::uint64_t>(fields.number(2), StartSize));
        if ((crc32Of(std::string_view(header).substr(2)) & 0xFFFFU) != crc16) {
            failHeader(file, position + header.size());
        }
        const std::string_view body = std::string_view(header).substr(StartSize);
        std::uint64_t data = hasFlag(flags, 0x8000) ? ByteCursor(body).number(4) : 0;
        if ((type == Main && hasFlag(flags, 0x80)) || (type == FileHeader && hasFlag(flags, 0x4))) {
            throwEncrypted();
        }
        if (type == Main) {
            m_directory.solidVersion4 = hasFlag(flags, 0x8);
        } else if (type == FileHeader || type == Service) {
            Part part = part4(ByteCursor(body), flags, data);
            if (type == FileHeader) {
                add(std::move(part));
            }
        }
        return {blockSize(header.size(), data), type == End ? std::optional(hasFlag(flags, 0x1)) : std::nullopt};
    }

    Part part4(ByteCursor fields, std::uint64_t flags, std::uint64_t& packedSize) const
    {
        constexpr std::uint64_t Unix = 3;
        packedSize = fields.number(4);
        std::uint64_t size = fields.number(4);
        const std::uint64_t system = fields.number(1);
        const auto crc32 = static_cast<std::uint32_t>(fields.number(4));
        fields.take(6);
        const std::uint64_t nameLength = fields.number(2);
        const std::uint64_t attributes = fields.number(4);
        if (hasFlag(flags, 0x100)) {
            packedSize |= fields.number(4) << 32U;
            size |= fields.number(4) << 32U;
        }
        Member member = member4(fields.take(nameLength), hasFlag(flags, 0x200));
        member.size = size;
        member.kind = hasFlag(flags, 0xE0)                                 ? Member::Kind::Folder
                      : system == Unix && (attributes & S_IFMT) == S_IFLNK ? Member::Kind::Link
                                                                           : Member::Kind::File;
        return {member, {member.name, size, crc32}, hasFlag(flags, 0x1), hasFlag(flags, 0x2)};
    }

    Member member4(std::string_view name, bool unicode) const
    {
        const std::size_t end = name.find('\0');
        if (!unicode || end == std::string_view::npos) {
            return memberNamed(name, unicode ? "UTF-8" : m_options.nameEncoding);
        }
        return memberNamed(unpackedName(name.substr(0, end), ByteCursor(name.substr(end + 1))), "UTF-8");
    }

    Block block5(const File& file, std::uint64_t position)
    {
        enum Type { FileHeader = 2, Encryption = 4, End = 5 };
        const std::string start = bytesAt(file, position, 7);
        ByteCursor prefix(start);
        const std::uint64_t crc32 = prefix.number(4);
        const std::uint64_t length = prefix.varint();
        const std::size_t prefixSize = start.size() - prefix.left();
        const std::string header = bytesAt(file, position, prefixSize + length);
        if (crc32Of(std::string_view(header).substr(4)) != crc32) {
            failHeader(file, position + header.size());
        }
        ByteCursor fields(std::string_view(header).substr(prefixSize));
        const std::uint64_t type = fields.varint();
        const std::uint64_t flags = fields.varint();
        const std::uint64_t extraSize = hasFlag(flags, 0x1) ? fields.varint() : 0;
        const std::uint64_t data = hasFlag(flags, 0x2) ? fields.varint() : 0;
        if (type == Encryption) {
            throwEncrypted();
        }
        if (type == FileHeader) {
            Part part = part5(fields, flags);
            fields.take(fields.left() - extraSize);
            readExtras5(fields, part);
            add(std::move(part));
        }
        return {blockSize(header.size(), data),
                type == End ? std::optional(hasFlag(fields.varint(), 0x1)) : std::nullopt};
    }

    static Part part5(ByteCursor& fields, std::uint64_t blockFlags)
    {
        const std::uint64_t flags = fields.varint();
        const std::uint64_t size = fields.varint();
        fields.varint();
        fields.take(hasFlag(flags, 0x2) ? 4 : 0);
        const auto crc32 =
            hasFlag(flags, 0x4) ? std::optional(static_cast<std::uint32_t>(fields.number(4))) : std::nullopt;
        fields.varint();
        fields.varint();
        Member member = memberNamed(fields.take(fields.varint()), "UTF-8");
        member.size = size;
        member.kind = hasFlag(flags, 0x1) ? Member::Kind::Folder : Member::Kind::File;
        return {member, {member.name, size, crc32}, hasFlag(blockFlags, 0x8), hasFlag(blockFlags, 0x10)};
    }

    static void readExtras5(ByteCursor& extras, Part& part)
    {
        enum Type { Encryption = 1, Hash = 2, Redirection = 5 };
        while (extras.left() > 0) {
            ByteCursor extra(extras.take(extras.varint()));
            const std::uint64_t type = extra.varint();
            if (type == Encryption) {
                throwEncrypted();
            } else if (type == Hash && extra.varint() == 0) {
                part.checksum.blake2 = extra.take(32);
            } else if (type == Redirection) {
                part.member.kind = Member::Kind::Link;
            }
        }
    }

    void add(Part part)
    {
        if (part.continued != m_openMember) {
            throwIncomplete();
        }
        m_openMember = part.continues;
        // The last part of a member carries the checksum of the whole.
        if (!part.continues) {
            m_directory.members.push_back(std::move(part.member));
            m_directory.checksums.push_back(std::move(part.checksum));
            checkMemberCount(m_directory.members.size(), m_options);
        }
    }

    const ArchiveOptions& m_options;
    RarDirectory m_directory;
    bool m_openMember = false;
};

} // namespace

RarDirectory readRarDirectory(const std::vector<Path>& volumes, const ArchiveOptions& options)
{
    return Walker(options).walk(volumes);
}

} // namespace arcferry
