#include "core/packet/ZipWriter.h"

#include "core/base/FileSystem.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

namespace arcferry {

namespace {

File createAfresh(const Path& path)
{
    removeTree(path);
    return File::create(path);
}

} // namespace

ZipWriter::ZipWriter(const Path& path)
    : m_path(path), m_partialPath(path.string() + ".part"), m_file(createAfresh(m_partialPath)),
      m_handle(archive_write_new(), archive_write_free), m_buffer(std::size_t{128} << 10U, '\0')
{
    const auto write = [](archive*, void* data, const void* bytes, std::size_t count) -> la_ssize_t {
        auto& self = *static_cast<ZipWriter*>(data);
        try {
            self.m_file.write({static_cast<const char*>(bytes), count});
            return static_cast<la_ssize_t>(count);
        } catch (...) {
            self.m_writeFailure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    check(archive_write_set_format_zip(m_handle.get()));
    check(archive_write_set_bytes_per_block(m_handle.get(), static_cast<int>(m_buffer.size())));
    check(archive_write_set_bytes_in_last_block(m_handle.get(), 1));
    check(archive_write_open(m_handle.get(), this, nullptr, write, nullptr));
}

ZipWriter::~ZipWriter()
{
    // Freeing an open archive would complete it.
    archive_write_fail(m_handle.get());
}

void ZipWriter::add(const std::string& name, ByteSource& bytes, std::uint64_t size, Packing packing)
{
    check(packing == Packing::Stored ? archive_write_zip_set_compression_store(m_handle.get())
                                     : archive_write_zip_set_compression_deflate(m_handle.get()));
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    check(archive_write_header(m_handle.get(), entry.get()));
    while (const std::size_t count = bytes.read(m_buffer)) {
        check(archive_write_data(m_handle.get(), m_buffer.data(), count));
    }
    check(archive_write_finish_entry(m_handle.get()));
}

void ZipWriter::add(const std::string& name, std::string bytes, Packing packing)
{
    const std::size_t size = bytes.size();
    MemorySource source(std::move(bytes));
    add(name, source, size, packing);
}

void ZipWriter::finish()
{
    check(archive_write_close(m_handle.get()));
    m_file.sync();
    m_file.close();
    moveDurably(m_partialPath, m_path);
}

void ZipWriter::check(std::int64_t status) const
{
    if (m_writeFailure) {
        std::rethrow_exception(m_writeFailure);
    }
    if (status < ARCHIVE_OK) {
        const char* message = archive_error_string(m_handle.get());
        throw Failure(
            {.code = FaultCode::FileError, .file = m_path, .value = message != nullptr ? message : "libarchive"});
    }
}

} // namespace arcferry
