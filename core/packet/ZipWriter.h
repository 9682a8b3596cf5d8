#pragma once

#include "core/packet/LibArchive.h"

namespace arcferry {

/// Writes a packet. It gets its name only in finish(), whole and durable, so nobody ever picks up half of one.
class ZipWriter {
public:
    enum class Packing { Stored, Deflated };

    explicit ZipWriter(const Path& path);
    ~ZipWriter();

    void add(const std::string& name, ByteSource& bytes, std::uint64_t size, Packing packing);
    void add(const std::string& name, std::string bytes, Packing packing);
    void finish();

private:
    void check(std::int64_t status) const;

    Path m_path;
    Path m_partialPath;
    File m_file;
    std::exception_ptr m_writeFailure;
    Utf8Locale m_locale;
    std::unique_ptr<archive, int (*)(archive*)> m_handle;
    std::string m_buffer;
};

} // namespace arcferry
