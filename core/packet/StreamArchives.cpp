#include "core/packet/StreamArchives.h"

#include "core/packet/ByteCursor.h"
#include "core/packet/LibArchive.h"
#include "core/packet/Streams.h"

#include <archive.h>
#include <archive_entry.h>

namespace arcferry {

namespace {

void visitEntries(LibArchiveReader& reader, const Archive::Visit& visit)
{
    while (archive_entry* entry = reader.nextEntry()) {
        const char* name = archive_entry_pathname(entry);
        Member member = memberNamed(name != nullptr ? name : "", "UTF-8");
        member.nameIsValid = member.nameIsValid && name != nullptr && !reader.nameWasDoubtful();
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
        // The first header says where the last one ends. The writer fills it in when everything else is written.
        constexpr std::size_t StartSize = 32;
        const std::string start = m_file.readAt(0, StartSize);
        if (start.size() < StartSize) {
            throwIncomplete();
        }
        ByteCursor fields(std::string_view(start).substr(8));
        const std::uint64_t crc32 = fields.number(4);
        const std::uint64_t offset = fields.number(8);
        if (crc32 == 0 || offset + fields.number(8) > m_file.size() - StartSize) {
            throwIncomplete();
        }
    }

    void forEach(const Visit& visit) override
    {
        LibArchiveReader reader(m_file, archive_read_support_format_7zip);
        visitEntries(reader, visit);
    }

private:
    File m_file;
};

class TarArchive : public Archive {
public:
    TarArchive(const Path& path, const ArchiveOptions& options)
        : m_file(File::open(path)), m_nameEncoding(options.nameEncoding)
    {
    }

    /// The compression is a layer of its own, so that it can be read on to its checksum after the last member.
    void forEach(const Visit& visit) override
    {
        if (m_file.readAt(0, 2) == "\x1f\x8b") {
            // libarchive 3.6 does not verify gzip's checksum.
            Inflater inflater;
            inflater.start(m_file, Inflater::Wrapping::Gzip, {});
            readTar(inflater, visit);
            return;
        }
        LibArchiveReader outer(m_file, LibArchiveReader::Length::Unchecked, [](archive* handle) {
            archive_read_support_filter_all(handle);
            archive_read_support_format_raw(handle);
        });
        outer.nextEntry();
        readTar(outer, visit);
    }

private:
    void readTar(ByteSource& bytes, const Visit& visit) const
    {
        constexpr std::uint64_t BlockSize = 512;
        LibArchiveReader tar(bytes, LibArchiveReader::Length::Unchecked, [this](archive* handle) {
            archive_read_support_format_tar(handle);
            archive_read_set_format_option(handle, "tar", "hdrcharset", m_nameEncoding.c_str());
        });
        visitEntries(tar, visit);
        // Cut between two members, a tar reads like a whole one. Only its closing block of zeros tells them apart.
        if (tar.position() + bytes.drain() < tar.headerPosition() + BlockSize) {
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
