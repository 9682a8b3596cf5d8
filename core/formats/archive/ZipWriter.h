#pragma once

#include "core/base/File.h"

#include <mutex>
#include <vector>

namespace arcferry {

/// Writes a zip file. It gets its name only in finish(), whole and durable, so nobody ever picks up half of one.
/// Sizes and checksums stand in each member's own header, without which streaming readers refuse a stored member.
class ZipWriter {
public:
    enum class Packing { Stored, Deflated };

    explicit ZipWriter(const Path& path);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    /// Removes a file that was not finished.
    ~ZipWriter();

    /// Nobody but its owner can read the file.
    void keepPrivate() const;
    /// Several threads can store members side by side. Throws FileChanged unless there are `size` bytes.
    void add(const std::string& name, ByteSource& bytes, std::uint64_t size, Packing packing);
    void add(const std::string& name, std::string bytes, Packing packing);
    void finish();

private:
    struct Entry {
        std::string name;
        Packing packing = Packing::Stored;
        std::uint64_t size = 0;
        std::uint64_t packedSize = 0;
        std::uint64_t offset = 0;
        std::uint32_t checksum = 0;
    };

    std::string header(const Entry& entry, bool inDirectory) const;
    std::string ending(std::uint64_t directorySize) const;
    void writeMember(Entry& entry, ByteSource& bytes);

    Path m_path;
    Path m_partialPath;
    File m_file;
    std::uint32_t m_time;
    std::mutex m_mutex;
    std::vector<Entry> m_entries;
    std::uint64_t m_end = 0;
};

} // namespace arcferry
