#include "core/formats/archive/ZipWriter.h"

#include "core/base/FileSystem.h"
#include "core/base/Result.h"
#include "core/base/Rights.h"
#include "core/formats/archive/Streams.h"

#include <QDateTime>

#include <isa-l/igzip_lib.h>

namespace arcferry {

namespace {

constexpr std::uint64_t SeeZip64 = 0xFFFFFFFF;
/// Deflating can make a member a little larger, and its header's length must be known before.
constexpr std::uint64_t LargeFrom = 0xF0000000;
constexpr std::uint64_t Zip64Version = 45;
constexpr std::size_t ChunkBytes = std::size_t{512} << 10U;
constexpr std::uint64_t WriteBackBytes = std::uint64_t{8} << 20U;

/// Each field is its width in bytes and its value.
std::string littleEndian(std::initializer_list<std::pair<std::size_t, std::uint64_t>> fields)
{
    std::string bytes;
    for (auto [width, value] : fields) {
        for (; width > 0; --width, value >>= 8U) {
            bytes += static_cast<char>(value & 0xFFU);
        }
    }
    return bytes;
}

std::uint32_t dosTime(const QDateTime& now)
{
    const QDate day = now.date();
    const QTime time = now.time();
    return static_cast<std::uint32_t>(std::max(day.year() - 1980, 0) << 25 | day.month() << 21 | day.day() << 16 |
                                      time.hour() << 11 | time.minute() << 5 | time.second() / 2);
}

File createAfresh(const Path& path)
{
    removeTree(path);
    return File::create(path);
}

class Deflater {
public:
    Deflater()
    {
        isal_deflate_init(m_stream.get());
        m_stream->level = 1;
        m_stream->level_buf = m_scratch.data();
        m_stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    }

    std::string_view pack(std::string_view chunk, bool last)
    {
        m_packed.clear();
        m_stream->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(chunk.data()));
        m_stream->avail_in = static_cast<std::uint32_t>(chunk.size());
        m_stream->end_of_stream = last ? 1 : 0;
        while (last ? m_stream->internal_state.state != ZSTATE_END : m_stream->avail_in > 0) {
            m_stream->next_out = m_output.data();
            m_stream->avail_out = static_cast<std::uint32_t>(m_output.size());
            isal_deflate(m_stream.get());
            m_packed.append(m_output.data(), m_stream->next_out);
        }
        return m_packed;
    }

private:
    std::unique_ptr<isal_zstream> m_stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> m_scratch = std::vector<std::uint8_t>(ISAL_DEF_LVL1_DEFAULT);
    std::vector<std::uint8_t> m_output = std::vector<std::uint8_t>(std::size_t{64} << 10U);
    std::string m_packed;
};

} // namespace

ZipWriter::ZipWriter(const Path& path)
    : m_path(path), m_partialPath(path.string() + ".part"), m_file(createAfresh(m_partialPath)),
      m_time(dosTime(QDateTime::currentDateTime()))
{
}

ZipWriter::~ZipWriter()
{
    std::ignore = attempt([this] { removeTree(m_partialPath); });
}

void ZipWriter::keepPrivate() const
{
    constexpr unsigned OwnerOnly = 0600;
    Ownership ownership = ownershipOf(m_partialPath);
    ownership.mode = OwnerOnly;
    // Some file systems for memory sticks have no rights to set.
    std::ignore = attempt([&] { restoreOwnership(m_partialPath, ownership); });
}

std::string ZipWriter::header(const Entry& entry, bool inDirectory) const
{
    constexpr std::uint64_t NamesAreUtf8 = 0x800;
    constexpr std::uint64_t MadeOnUnix = 0x300;
    constexpr std::uint64_t OrdinaryFile = 0100644U << 16U;
    const bool isLarge = entry.size >= LargeFrom;
    const bool isFar = inDirectory && entry.offset >= SeeZip64;
    const std::string wide = (isLarge ? littleEndian({{8, entry.size}, {8, entry.packedSize}}) : "") +
                             (isFar ? littleEndian({{8, entry.offset}}) : "");
    const std::string extra = wide.empty() ? "" : littleEndian({{2, 1}, {2, wide.size()}}) + wide;
    const std::string shared = littleEndian({{2, wide.empty() ? 20 : Zip64Version},
                                             {2, NamesAreUtf8},
                                             {2, entry.packing == Packing::Stored ? 0 : 8},
                                             {4, m_time},
                                             {4, entry.checksum},
                                             {4, isLarge ? SeeZip64 : entry.packedSize},
                                             {4, isLarge ? SeeZip64 : entry.size},
                                             {2, entry.name.size()},
                                             {2, extra.size()}});
    if (!inDirectory) {
        return "PK\3\4" + shared + entry.name + extra;
    }
    return "PK\1\2" + littleEndian({{2, MadeOnUnix + Zip64Version}}) + shared +
           littleEndian({{6, 0}, {4, OrdinaryFile}, {4, std::min(entry.offset, SeeZip64)}}) + entry.name + extra;
}

std::string ZipWriter::ending(std::uint64_t directorySize) const
{
    constexpr std::uint64_t MostMembers = 0xFFFF;
    const std::uint64_t count = m_entries.size();
    std::string bytes;
    if (count >= MostMembers || m_end + directorySize >= SeeZip64) {
        bytes = "PK\6\6" +
                littleEndian({{8, 44},
                              {2, Zip64Version},
                              {2, Zip64Version},
                              {8, 0},
                              {8, count},
                              {8, count},
                              {8, directorySize},
                              {8, m_end}}) +
                "PK\6\7" + littleEndian({{4, 0}, {8, m_end + directorySize}, {4, 1}});
    }
    const std::uint64_t shortCount = std::min(count, MostMembers);
    return bytes + "PK\5\6" +
           littleEndian(
               {{4, 0}, {2, shortCount}, {2, shortCount}, {4, directorySize}, {4, std::min(m_end, SeeZip64)}, {2, 0}});
}

/// The header is written last, when the checksum is known; with the first chunk if that is the only one.
void ZipWriter::writeMember(Entry& entry, ByteSource& bytes)
{
    thread_local std::string buffer;
    const std::size_t headerSize = header(entry, false).size();
    buffer.resize(std::max(buffer.size(), headerSize + ChunkBytes));
    const bool isOneWrite = entry.packing == Packing::Stored && entry.size < ChunkBytes;
    std::optional<Deflater> deflater =
        entry.packing == Packing::Deflated ? std::make_optional<Deflater>() : std::nullopt;
    std::uint64_t read = 0;
    bytes.forEachChunk(std::span(buffer).subspan(headerSize, ChunkBytes), [&](std::string_view chunk) {
        const bool last = chunk.size() < ChunkBytes;
        if ((read += chunk.size()) > entry.size || (last && read < entry.size)) {
            throw Failure({.code = FaultCode::FileChanged, .file = entry.name});
        }
        entry.checksum = crc32Of(chunk, entry.checksum);
        const std::string_view packed = deflater ? deflater->pack(chunk, last) : chunk;
        if (!isOneWrite) {
            m_file.writeAt(entry.offset + headerSize + entry.packedSize, packed);
        }
        entry.packedSize += packed.size();
    });
    header(entry, false).copy(buffer.data(), headerSize);
    m_file.writeAt(entry.offset, {buffer.data(), headerSize + (isOneWrite ? entry.size : 0)});
}

void ZipWriter::add(const std::string& name, ByteSource& bytes, std::uint64_t size, Packing packing)
{
    std::unique_lock lock(m_mutex);
    Entry entry{name, packing, size, 0, m_end};
    const std::size_t position = m_entries.size();
    m_entries.emplace_back();
    const std::uint64_t start = m_end + header(entry, false).size();
    // The next member can begin only where this one's length is known.
    if (packing == Packing::Stored) {
        m_end = start + size;
        lock.unlock();
    }
    writeMember(entry, bytes);
    // One stretch behind, which the other threads have filled by now. This leaves the last sync little to wait for.
    const std::uint64_t stretch = entry.offset / WriteBackBytes;
    if (const std::uint64_t passed = (start + entry.packedSize) / WriteBackBytes - stretch; passed > 0 && stretch > 0) {
        m_file.startWriteBack((stretch - 1) * WriteBackBytes, passed * WriteBackBytes);
    }
    if (lock.owns_lock()) {
        m_end = start + entry.packedSize;
    } else {
        lock.lock();
    }
    m_entries[position] = std::move(entry);
}

void ZipWriter::add(const std::string& name, std::string bytes, Packing packing)
{
    const std::size_t size = bytes.size();
    MemorySource source(std::move(bytes));
    add(name, source, size, packing);
}

void ZipWriter::finish()
{
    std::string directory;
    for (const Entry& entry : m_entries) {
        directory += header(entry, true);
    }
    m_file.writeAt(m_end, directory + ending(directory.size()));
    m_file.sync();
    m_file.close();
    moveDurably(m_partialPath, m_path);
}

} // namespace arcferry
