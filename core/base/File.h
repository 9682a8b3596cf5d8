#pragma once

#include "core/base/ByteSource.h"

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace arcferry {

using Path = std::filesystem::path;

[[noreturn]] void throwFileError(const Path& path, int error = errno);

/// An open file. Every method throws a Failure that names the path.
class File : public ByteSource {
public:
    static File open(const Path& path);
    /// Fails if the name is taken: nothing that we store is ever overwritten.
    static File create(const Path& path);
    static File append(const Path& path);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File() override;

    std::size_t read(std::span<char> buffer) override;
    /// Safe on several threads at once. Fewer bytes than asked for means that the file ends.
    std::size_t readAt(std::uint64_t offset, std::span<char> buffer) const;
    std::string readAt(std::uint64_t offset, std::size_t count) const;
    std::uint64_t size() const;

    void write(std::string_view bytes);
    /// Safe on several threads at once.
    void writeAt(std::uint64_t offset, std::string_view bytes) const;
    /// Has the disk begin on a part of the file, without waiting for it.
    void startWriteBack(std::uint64_t offset, std::uint64_t count) const;
    /// Once the file is synced, this makes the next read come from the disk.
    void forgetCache() const;
    void sync();
    /// Makes everything durable that was written to this file's file system.
    void syncFileSystem();
    /// Takes the exclusive lock, which ends with the process at the latest. False if another holds it.
    bool tryLock();
    /// Reports the write errors that network shares hold back until now. The destructor cannot.
    void close();

private:
    friend class BulkWriter;
    File(Path path, int flags);

    Path m_path;
    int m_descriptor = -1;
};

/// Memory that BulkWriter can hand to the disk without a copy.
class BulkBuffer {
public:
    static constexpr std::size_t Alignment = 4096;
    static constexpr std::size_t Size = std::size_t{1} << 20U;

    std::span<char> bytes() { return m_block->bytes; }

private:
    struct alignas(Alignment) Block {
        char bytes[Size];
    };
    std::unique_ptr<Block> m_block = std::make_unique_for_overwrite<Block>();
};

/// Writes a new file that nobody will read soon. Large ones bypass the page cache: that saves a copy, leaves little
/// for the final sync to wait for, and keeps a day's scans from evicting the database.
class BulkWriter {
public:
    /// Below this, waiting for the disk costs more than the copy does.
    static constexpr std::size_t DirectFrom = std::size_t{64} << 10U;

    explicit BulkWriter(const Path& path) : m_file(File::create(path)) {}

    /// Writes the first `count` bytes of the buffer. Only the last call may leave it partly filled.
    void write(BulkBuffer& buffer, std::size_t count);
    void close();

private:
    File m_file;
    std::uint64_t m_size = 0;
    bool m_direct = false;
};

} // namespace arcferry
