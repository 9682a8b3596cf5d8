#pragma once

#include "core/base/File.h"

#include <optional>

struct inflate_state;
struct libdeflate_decompressor;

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

/// One object serves many streams in turn, since its state is large.
class Inflater : public ByteSource {
public:
    enum class Wrapping { None, Gzip };

    Inflater();
    ~Inflater() override;

    struct Sizes {
        std::uint64_t packed = 0;
        std::uint64_t unpacked = 0;
    };

    /// If the sizes are known, a first read that has room for everything is a quarter faster.
    void start(ByteSource& input, Wrapping wrapping, std::string name, std::optional<Sizes> sizes = std::nullopt);
    std::size_t read(std::span<char> buffer) override;

private:
    std::size_t readWhole(std::span<char> buffer, std::size_t packedSize);
    [[noreturn]] void throwBroken() const;
    bool refill();
    bool startNextGzipMember();
    void reset();

    std::unique_ptr<inflate_state> m_state;
    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> m_whole;
    std::optional<Sizes> m_sizes;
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
