#include "core/base/File.h"

#include "core/base/Fault.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <utility>

namespace arcferry {

namespace {

template<typename Call> std::size_t checked(const Path& path, Call call)
{
    while (true) {
        if (const auto result = call(); result >= 0) {
            return static_cast<std::size_t>(result);
        }
        if (errno != EINTR) {
            throwFileError(path);
        }
    }
}

std::size_t roundedUp(std::size_t count)
{
    return (count + BulkBuffer::Alignment - 1) / BulkBuffer::Alignment * BulkBuffer::Alignment;
}

} // namespace

void throwFileError(const Path& path, int error)
{
    const std::string reason = std::generic_category().message(error);
    throw Failure({.code = FaultCode::FileError, .file = path, .value = reason});
}

File::File(Path path, int flags) : m_path(std::move(path))
{
    m_descriptor = static_cast<int>(checked(m_path, [&] { return ::open(m_path.c_str(), flags | O_CLOEXEC, 0666); }));
}

File File::open(const Path& path)
{
    return {path, O_RDONLY};
}

File File::create(const Path& path)
{
    return {path, O_WRONLY | O_CREAT | O_EXCL};
}

File File::append(const Path& path)
{
    return {path, O_WRONLY | O_CREAT | O_APPEND};
}

File::File(File&& other) noexcept : m_path(std::move(other.m_path)), m_descriptor(std::exchange(other.m_descriptor, -1))
{
}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_path, other.m_path);
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0) {
        ::close(m_descriptor);
    }
}

std::size_t File::read(std::span<char> buffer)
{
    return checked(m_path, [&] { return ::read(m_descriptor, buffer.data(), buffer.size()); });
}

std::size_t File::readAt(std::uint64_t offset, std::span<char> buffer) const
{
    std::size_t filled = 0;
    while (filled < buffer.size() && offset < INT64_MAX - buffer.size()) {
        const std::size_t count = checked(m_path, [&] {
            return ::pread(m_descriptor, &buffer[filled], buffer.size() - filled, static_cast<off_t>(offset + filled));
        });
        if (count == 0) {
            break;
        }
        filled += count;
    }
    return filled;
}

std::string File::readAt(std::uint64_t offset, std::size_t count) const
{
    std::string bytes(count, '\0');
    bytes.resize(readAt(offset, std::span(bytes)));
    return bytes;
}

std::uint64_t File::size() const
{
    struct stat status{};
    checked(m_path, [&] { return ::fstat(m_descriptor, &status); });
    return static_cast<std::uint64_t>(status.st_size);
}

void File::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        bytes.remove_prefix(checked(m_path, [&] { return ::write(m_descriptor, bytes.data(), bytes.size()); }));
    }
}

void File::writeAt(std::uint64_t offset, std::string_view bytes) const
{
    for (std::size_t done = 0; done < bytes.size();) {
        done += checked(m_path, [&] {
            return ::pwrite(m_descriptor, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        });
    }
}

void File::startWriteBack(std::uint64_t offset, std::uint64_t count) const
{
    ::sync_file_range(m_descriptor, static_cast<off_t>(offset), static_cast<off_t>(count), SYNC_FILE_RANGE_WRITE);
}

void File::forgetCache() const
{
    ::posix_fadvise(m_descriptor, 0, 0, POSIX_FADV_DONTNEED);
}

void File::sync()
{
    checked(m_path, [&] { return ::fsync(m_descriptor); });
}

void File::syncFileSystem()
{
    checked(m_path, [&] { return ::syncfs(m_descriptor); });
}

bool File::tryLock()
{
    if (::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK && errno != EINTR) {
        throwFileError(m_path);
    }
    return false;
}

void File::close()
{
    if (::close(std::exchange(m_descriptor, -1)) != 0 && errno != EINTR) {
        throwFileError(m_path);
    }
}

void BulkWriter::write(BulkBuffer& buffer, std::size_t count)
{
    if (m_size == 0 && count >= DirectFrom) {
        m_direct = ::fcntl(m_file.m_descriptor, F_SETFL, O_DIRECT) == 0;
    }
    // Direct writes come in whole blocks; close() cuts the padding off again.
    const std::size_t padded = m_direct ? roundedUp(count) : count;
    std::memset(buffer.bytes().data() + count, 0, padded - count);
    m_file.write({buffer.bytes().data(), padded});
    m_size += count;
}

void BulkWriter::close()
{
    if (m_direct) {
        checked(m_file.m_path, [&] { return ::ftruncate(m_file.m_descriptor, static_cast<off_t>(m_size)); });
    }
    m_file.close();
}

} // namespace arcferry
