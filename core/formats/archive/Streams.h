#pragma once

#include "core/base/File.h"

#include <optional>

struct inflate_state;

// The pieces that a member's bytes pass through.
namespace arcferry {

std::uint32_t crc32Of(std::string_view bytes, std::uint32_t sofar = 0);

/// A stretch of an open file. Throws ArchiveIncomplete if the file ends before it does.
class FileRange : public ByteSource {
public:
    FileRange(const File& file, std::uint64_t offset, std::uint64_t size)
        : m_file(&file), m_offset(offset), m_left(size)
    {
    }

    std::size_t read(std::span<char> buffer) override;

private:
    const File* m_file;
    std::uint64_t m_offset;
    std::uint64_t m_left;
};

/// Inflates with ISA-L. One object serves many streams in turn, since its state is large.
class Inflater : public ByteSource {
public:
    enum class Wrapping { None, Gzip };

    Inflater();
    ~Inflater() override;

    void start(ByteSource& input, Wrapping wrapping, std::string name);
    std::size_t read(std::span<char> buffer) override;

private:
    bool refill();
    bool startNextGzipMember();
    void reset();

    std::unique_ptr<inflate_state> m_state;
    ByteSource* m_input = nullptr;
    Wrapping m_wrapping = Wrapping::None;
    std::string m_name;
    std::string m_buffer;
};

/// Passes on exactly `size` bytes, and throws unless they match the checksum that the archive gives.
class CheckedSource : public ByteSource {
public:
    struct Expected {
        std::string name;
        std::uint64_t size = 0;
        std::optional<std::uint32_t> crc32;
        std::string blake2; ///< RAR 5 may give this instead.
    };

    CheckedSource(ByteSource& input, Expected expected);
    ~CheckedSource() override;

    std::size_t read(std::span<char> buffer) override;

private:
    struct Blake2;
    void verify();

    ByteSource& m_input;
    Expected m_expected;
    std::uint64_t m_left;
    std::uint32_t m_crc32 = 0;
    std::unique_ptr<Blake2> m_blake2;
};

} // namespace arcferry
