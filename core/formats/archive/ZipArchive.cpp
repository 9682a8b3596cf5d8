#include "core/formats/archive/ZipArchive.h"

#include "core/base/Text.h"
#include "core/formats/archive/ByteCursor.h"
#include "core/formats/archive/Streams.h"

#include <sys/stat.h>

namespace arcferry {

namespace {

constexpr std::uint64_t SeeZip64 = 0xFFFFFFFF;
constexpr std::uint64_t Stored = 0;
constexpr std::uint64_t Deflated = 8;
constexpr std::uint64_t MaxDirectoryBytesPerMember = 1024;

struct Directory {
    std::uint64_t count = 0;
    std::uint64_t size = 0;
    std::uint64_t offset = 0;
};

struct Location {
    std::uint64_t header = 0;
    std::uint64_t packedSize = 0;
    std::uint32_t crc32 = 0;
    std::uint32_t nameCrc32 = 0;
    std::uint16_t nameLength = 0;
    bool deflated = false;
};

/// The directory that the end record at `position` describes, if it really ends there.
std::optional<Directory> directoryBefore(const File& file, std::uint64_t position, std::string_view record)
{
    constexpr std::size_t LocatorSize = 20;
    constexpr std::size_t Zip64RecordSize = 56;
    ByteCursor end(record.substr(10));
    Directory directory{end.number(2), end.number(4), end.number(4)};
    const std::string locator = position < LocatorSize ? "" : file.readAt(position - LocatorSize, LocatorSize);
    if (locator.starts_with("PK\6\7")) {
        position = std::min(position, ByteCursor(std::string_view(locator).substr(8)).number(8));
        const std::string wide = file.readAt(position, Zip64RecordSize);
        if (!wide.starts_with("PK\6\6") || wide.size() < Zip64RecordSize) {
            return std::nullopt;
        }
        ByteCursor fields(std::string_view(wide).substr(32));
        directory = {fields.number(8), fields.number(8), fields.number(8)};
    }
    return directory.size <= position && directory.offset == position - directory.size ? std::optional(directory)
                                                                                       : std::nullopt;
}

Directory findDirectory(const File& file)
{
    constexpr std::size_t EndRecordSize = 22;
    const std::uint64_t start = file.size() - std::min<std::uint64_t>(file.size(), EndRecordSize + UINT16_MAX);
    const std::string tail = file.readAt(start, EndRecordSize + UINT16_MAX);
    for (std::size_t at = tail.rfind("PK\5\6"); at != std::string::npos;
         at = at == 0 ? std::string::npos : tail.rfind("PK\5\6", at - 1)) {
        const std::string_view record = std::string_view(tail).substr(at, EndRecordSize);
        if (const auto directory =
                record.size() == EndRecordSize ? directoryBefore(file, start + at, record) : std::nullopt) {
            return *directory;
        }
    }
    throwIncomplete();
}

class ZipArchive : public Archive {
public:
    ZipArchive(const Path& path, const ArchiveOptions& options) : m_file(File::open(path))
    {
        const Directory directory = findDirectory(m_file);
        checkMemberCount(std::max(directory.count, directory.size / MaxDirectoryBytesPerMember), options);
        const std::string bytes = m_file.readAt(directory.offset, directory.size);
        // Read to the end, not by the count: some writers let that wrap at 65,536.
        for (ByteCursor entries(bytes); entries.left() > 0;) {
            readEntry(entries, options.nameEncoding);
            checkMemberCount(m_members.size(), options);
        }
        if (m_members.size() % 65'536 != directory.count % 65'536 && directory.count != UINT16_MAX) {
            throwBadHeader();
        }
    }

    const std::vector<Member>* listing() const override { return &m_members; }
    std::unique_ptr<MemberReader> reader() const override { return std::make_unique<Reader>(*this); }

    void forEach(const Visit& visit) override
    {
        Reader members(*this);
        for (std::size_t index = 0; index < m_members.size(); ++index) {
            visit(m_members[index], members.open(index));
        }
    }

private:
    class Reader : public MemberReader {
    public:
        explicit Reader(const ZipArchive& zip) : m_zip(zip) {}

        ByteSource& open(std::size_t index) override
        {
            const Location& location = m_zip.m_locations[index];
            const Member& member = m_zip.m_members[index];
            ByteSource* bytes = &m_packed.emplace(m_zip.m_file, m_zip.dataOffset(location), location.packedSize);
            if (location.deflated) {
                m_inflater.start(*bytes, Inflater::Wrapping::None, member.name, {{location.packedSize, member.size}});
                bytes = &m_inflater;
            }
            return m_checked.emplace(*bytes, CheckedSource::Expected{member.name, member.size, location.crc32});
        }

    private:
        const ZipArchive& m_zip;
        std::optional<FileRange> m_packed;
        Inflater m_inflater;
        std::optional<CheckedSource> m_checked;
    };

    std::uint64_t dataOffset(const Location& location) const
    {
        constexpr std::size_t HeaderSize = 30;
        const std::string header = m_file.readAt(std::min(location.header, m_size), HeaderSize + location.nameLength);
        // No checksum covers a name, but it is there twice.
        if (!header.starts_with("PK\3\4") || header.size() < HeaderSize ||
            crc32Of(std::string_view(header).substr(HeaderSize)) != location.nameCrc32) {
            throwBadHeader();
        }
        ByteCursor lengths(std::string_view(header).substr(26));
        const std::uint64_t nameLength = lengths.number(2);
        return location.header + HeaderSize + nameLength + lengths.number(2);
    }

    void readEntry(ByteCursor& entry, const std::string& nameEncoding)
    {
        constexpr std::uint64_t Encrypted = 0x1;
        constexpr std::uint64_t Utf8Name = 0x800;
        if (entry.take(8).substr(0, 4) != "PK\1\2") {
            throwBadHeader();
        }
        const std::uint64_t flags = entry.number(2);
        const std::uint64_t method = entry.number(2);
        entry.take(4);
        Location location{.crc32 = static_cast<std::uint32_t>(entry.number(4)), .deflated = method == Deflated};
        location.packedSize = entry.number(4);
        const std::uint64_t size = entry.number(4);
        const std::array lengths{entry.number(2), entry.number(2), entry.number(2)};
        entry.take(4);
        const std::uint64_t unixType = (entry.number(4) >> 16U) & S_IFMT;
        location.header = entry.number(4);
        const std::string_view name = entry.take(lengths[0]);
        location.nameCrc32 = crc32Of(name);
        location.nameLength = static_cast<std::uint16_t>(name.size());
        Member member = memberNamed(name, hasFlag(flags, Utf8Name) ? "UTF-8" : nameEncoding);
        member.size = size;
        readExtras(ByteCursor(entry.take(lengths[1])), name, member, location);
        entry.take(lengths[2]);
        if (hasFlag(flags, Encrypted)) {
            throwEncrypted();
        }
        if (method != Stored && method != Deflated) {
            throwUnsupported(worded(QObject::tr("zip method %1"), method), member.name);
        }
        member.kind = unixType == S_IFLNK   ? Member::Kind::Link
                      : unixType == S_IFDIR ? Member::Kind::Folder
                                            : member.kind;
        // Folders are passed over unread, so a file that damage has made one would be lost without a word.
        if (member.kind == Member::Kind::Folder && location.crc32 != 0) {
            throwBadHeader();
        }
        m_members.push_back(std::move(member));
        m_locations.push_back(location);
    }

    static void readExtras(ByteCursor extras, std::string_view rawName, Member& member, Location& location)
    {
        constexpr std::uint64_t Zip64Sizes = 0x0001;
        constexpr std::uint64_t UnicodeName = 0x7075;
        while (extras.left() >= 4) {
            const std::uint64_t id = extras.number(2);
            ByteCursor extra(extras.take(extras.number(2)));
            if (id == Zip64Sizes) {
                for (std::uint64_t* field : {&member.size, &location.packedSize, &location.header}) {
                    *field = *field == SeeZip64 ? extra.number(8) : *field;
                }
            } else if (id == UnicodeName && extra.number(1) == 1 && extra.number(4) == crc32Of(rawName) &&
                       extra.left() > 0) {
                const std::uint64_t size = member.size;
                member = memberNamed(extra.take(extra.left()), "UTF-8");
                member.size = size;
            }
        }
    }

    File m_file;
    std::uint64_t m_size = m_file.size();
    std::vector<Member> m_members;
    std::vector<Location> m_locations;
};

} // namespace

std::unique_ptr<Archive> openZip(const Path& path, const ArchiveOptions& options)
{
    return std::make_unique<ZipArchive>(path, options);
}

} // namespace arcferry
