#pragma once

#include "core/packet/Archive.h"

#include <clocale>

struct archive;
struct archive_entry;

namespace arcferry {

/// Gives this thread a UTF-8 locale. Under LANG=C, as in a service, libarchive drops names that are not ASCII.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale();

private:
    locale_t m_own;
    locale_t m_before;
};

/// libarchive over bytes that we read ourselves, so that a failing disk is never taken for a damaged packet.
/// As a ByteSource it gives the current entry's data.
class LibArchiveReader : public ByteSource {
public:
    /// Whether the caller has made sure that the input is all there. If not, running out of it means "incomplete".
    enum class Length { Checked, Unchecked };

    /// `configure` switches formats and filters on.
    LibArchiveReader(ByteSource& input, Length length, const std::function<void(archive*)>& configure);
    /// For a format that has to seek.
    LibArchiveReader(const File& input, const std::function<void(archive*)>& configure);

    /// Null at the end.
    archive_entry* nextEntry();
    std::size_t read(std::span<char> buffer) override;

    /// True for a tar with pax headers, which declare names as UTF-8.
    bool isPax() const;
    std::uint64_t headerPosition() const;
    /// How many bytes the input has given so far.
    std::uint64_t position() const { return m_position; }

private:
    void open(const std::function<void(archive*)>& configure);
    std::string lastMessage() const;
    [[noreturn]] void fail();

    Utf8Locale m_locale;
    std::unique_ptr<archive, int (*)(archive*)> m_handle;
    ByteSource* m_stream = nullptr;
    const File* m_file = nullptr;
    std::uint64_t m_position = 0;
    std::uint64_t m_fileSize = 0;
    Length m_length = Length::Checked;
    bool m_opened = false;
    bool m_inputEnded = false;
    std::string m_buffer;
    std::exception_ptr m_inputFailure;
};

} // namespace arcferry
