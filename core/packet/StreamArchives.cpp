#include "core/packet/StreamArchives.h"

#include "core/base/Text.h"
#include "core/formats/archive/ByteCursor.h"
#include "core/formats/archive/Streams.h"
#include "core/packet/LibArchive.h"

#include <archive.h>
#include <archive_entry.h>

#include <QObject>

namespace arcferry {

namespace {

/// Some uploads reserve the whole file first. What has not arrived yet then reads as zeros, and so as damage.
void readUnlessReserved(const File& file, const std::function<void()>& read)
{
    constexpr std::size_t Tail = 16;
    try {
        read();
    } catch (const Failure& failure) {
        if (failure.fault().code == FaultCode::ArchiveDamaged &&
            file.readAt(file.size() - std::min<std::uint64_t>(file.size(), Tail), Tail) == std::string(Tail, '\0')) {
            throwIncomplete();
        }
        throw;
    }
}

void visitEntries(LibArchiveReader& reader, const std::string& nameEncoding, const Archive::Visit& visit)
{
    while (archive_entry* entry = reader.nextEntry()) {
        const char* name = archive_entry_pathname(entry) != nullptr ? archive_entry_pathname(entry) : "";
        Member member = memberNamed(name, reader.isPax() ? "UTF-8" : nameEncoding);
        // Packers put a name that they cannot convert into a pax header as it is.
        if (!member.nameIsValid) {
            member = memberNamed(name, nameEncoding);
        }
        member.size = static_cast<std::uint64_t>(archive_entry_size(entry));
        const bool isFile = archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
        member.kind = archive_entry_filetype(entry) == AE_IFDIR ? Member::Kind::Folder
                      : isFile                                  ? Member::Kind::File
                                                                : Member::Kind::Link;
        visit(member, reader);
    }
}

class SevenZipArchive : public Archive {
public:
    explicit SevenZipArchive(const Path& path) : m_file(File::open(path))
    {
        readUnlessReserved(m_file, [this] { checkHeaders(); });
    }

    void forEach(const Visit& visit) override
    {
        LibArchiveReader reader(m_file, archive_read_support_format_7zip);
        visitEntries(reader, "UTF-8", visit);
    }

private:
    /// libarchive takes zeros in place of either header for an archive without members.
    void checkHeaders() const
    {
        // The first header says where the last one ends. The writer fills it in when everything else is written.
        constexpr std::size_t StartSize = 32;
        const std::string start = m_file.readAt(0, StartSize);
        if (start.size() < StartSize) {
            throwIncomplete();
        }
        ByteCursor fields(std::string_view(start).substr(8));
        const std::uint64_t crc32 = fields.number(4);
        if (crc32 != crc32Of(std::string_view(start).substr(12))) {
            crc32 == 0 ? throwIncomplete() : throwBadHeader();
        }
        const std::uint64_t offset = fields.number(8);
        const std::uint64_t size = fields.number(8);
        if (offset > m_file.size() - StartSize) {
            throwIncomplete();
        }
        FileRange last(m_file, StartSize + offset, size);
        CheckedSource(last, {.size = size, .crc32 = static_cast<std::uint32_t>(fields.number(4))}).drain();
    }

    File m_file;
};

class TarArchive : public Archive {
public:
    TarArchive(const Path& path, const ArchiveOptions& options)
        : m_file(File::open(path)), m_nameEncoding(options.nameEncoding)
    {
    }

    void forEach(const Visit& visit) override
    {
        // A plain tar ends in zeros when it is whole, too.
        if (m_file.readAt(TarMagicAt, TarMagic.size()) == TarMagic) {
            readTar(m_file, visit);
        } else {
            readUnlessReserved(m_file, [&] { readCompressed(visit); });
        }
    }

private:
    /// The compression is a layer of its own, so that it can be read on to its checksum after the last member.
    void readCompressed(const Archive::Visit& visit)
    {
        if (m_file.readAt(0, 2) == "\x1f\x8b") {
            // libarchive 3.6 does not verify gzip's checksum.
            Inflater inflater;
            inflater.start(m_file, Inflater::Wrapping::Gzip, {});
            readTar(inflater, visit);
            return;
        }
        LibArchiveReader outer(m_file, LibArchiveReader::Length::Unchecked, [](archive* handle) {
            // Not all that it knows: for some it would start other programs on the sender's bytes.
            for (const auto support :
                 {archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_lzma,
                  archive_read_support_filter_lzip, archive_read_support_filter_zstd, archive_read_support_filter_lz4,
                  archive_read_support_filter_compress}) {
                support(handle);
            }
            archive_read_support_format_raw(handle);
        });
        outer.nextEntry();
        readTar(outer, visit);
    }

    void readTar(ByteSource& bytes, const Visit& visit) const
    {
        constexpr std::uint64_t BlockSize = 512;
        LibArchiveReader tar(bytes, LibArchiveReader::Length::Unchecked, archive_read_support_format_tar);
        visitEntries(tar, m_nameEncoding, visit);
        // A few kilobytes of compressed zeros would take hours to read.
        const std::uint64_t mostPadding = std::max(std::uint64_t{64} << 20U, m_file.size());
        const std::uint64_t padding = bytes.drain(mostPadding);
        if (padding > mostPadding) {
            throwDamaged(worded(QObject::tr("more than %1 follow its end"), sizeText(mostPadding)));
        }
        // Cut between two members, a tar reads like a whole one. Only its closing block of zeros tells them apart.
        if (tar.position() + padding < tar.headerPosition() + BlockSize) {
            throwIncomplete();
        }
    }

    File m_file;
    std::string m_nameEncoding;
};

} // namespace

std::unique_ptr<Archive> openSevenZip(const Path& path)
{
    return std::make_unique<SevenZipArchive>(path);
}

std::unique_ptr<Archive> openTar(const Path& path, const ArchiveOptions& options)
{
    return std::make_unique<TarArchive>(path, options);
}

} // namespace arcferry
