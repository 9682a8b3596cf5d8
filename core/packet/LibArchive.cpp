#include "core/packet/LibArchive.h"

#include "core/base/Text.h"

#include <archive.h>

namespace arcferry {

Utf8Locale::Utf8Locale() : m_own(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_before(uselocale(m_own)) {}

Utf8Locale::~Utf8Locale()
{
    uselocale(m_before);
    if (m_own != nullptr) {
        freelocale(m_own);
    }
}

LibArchiveReader::LibArchiveReader(ByteSource& input, Length length, const std::function<void(archive*)>& configure)
    : m_handle(archive_read_new(), archive_read_free), m_stream(&input), m_length(length)
{
    open(configure);
}

LibArchiveReader::LibArchiveReader(const File& input, const std::function<void(archive*)>& configure)
    : m_handle(archive_read_new(), archive_read_free), m_file(&input), m_fileSize(input.size())
{
    archive_read_set_seek_callback(
        m_handle.get(), [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
            auto& self = *static_cast<LibArchiveReader*>(data);
            const std::uint64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.m_position : self.m_fileSize;
            self.m_position = base + static_cast<std::uint64_t>(offset);
            return static_cast<la_int64_t>(self.m_position);
        });
    open(configure);
}

void LibArchiveReader::open(const std::function<void(archive*)>& configure)
{
    const auto supply = [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<LibArchiveReader*>(data);
        try {
            const std::span<char> buffer(self.m_buffer);
            const std::size_t count =
                self.m_stream != nullptr ? self.m_stream->read(buffer) : self.m_file->readAt(self.m_position, buffer);
            self.m_position += count;
            self.m_inputEnded = count == 0;
            *bytes = buffer.data();
            return static_cast<la_ssize_t>(count);
        } catch (...) {
            // An exception must not pass through C code.
            self.m_inputFailure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    m_buffer.resize(std::size_t{128} << 10U);
    configure(m_handle.get());
    if (archive_read_open(m_handle.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) {
        fail();
    }
    m_opened = true;
}

archive_entry* LibArchiveReader::nextEntry()
{
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_handle.get(), &entry);
    if (m_inputFailure || (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)) {
        fail();
    }
    return status == ARCHIVE_EOF ? nullptr : entry;
}

std::size_t LibArchiveReader::read(std::span<char> buffer)
{
    const la_ssize_t count = archive_read_data(m_handle.get(), buffer.data(), buffer.size());
    if (count < 0 || m_inputFailure) {
        fail();
    }
    return static_cast<std::size_t>(count);
}

bool LibArchiveReader::isPax() const
{
    return archive_format(m_handle.get()) == ARCHIVE_FORMAT_TAR_PAX_INTERCHANGE;
}

std::uint64_t LibArchiveReader::headerPosition() const
{
    return static_cast<std::uint64_t>(archive_read_header_position(m_handle.get()));
}

void LibArchiveReader::fail()
{
    if (m_inputFailure) {
        std::rethrow_exception(m_inputFailure);
    }
    // Until a format is recognised, this call follows a stray pointer.
    if (m_opened && archive_read_has_encrypted_entries(m_handle.get()) > 0) {
        throwEncrypted();
    }
    if (m_inputEnded && m_length == Length::Unchecked) {
        throwIncomplete();
    }
    throwDamaged(lastMessage());
}

std::string LibArchiveReader::lastMessage() const
{
    const char* message = archive_error_string(m_handle.get());
    return message != nullptr ? toQString(message).toStdString() : "libarchive";
}

} // namespace arcferry
