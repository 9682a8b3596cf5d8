#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace arcferry {

/// Bytes that are read once, from start to end.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Reads at least one byte, or none at the end.
    virtual std::size_t read(std::span<char> buffer) = 0;

    /// Reads until the buffer is full or the bytes end.
    std::string_view fill(std::span<char> buffer)
    {
        std::size_t filled = 0;
        while (filled < buffer.size()) {
            const std::size_t count = read(buffer.subspan(filled));
            if (count == 0) {
                break;
            }
            filled += count;
        }
        return {buffer.data(), filled};
    }

    /// Reads to the end, however far that is from the size that is expected.
    std::string readAll(std::size_t expected)
    {
        std::string bytes(expected + 1, '\0');
        std::size_t filled = fill(bytes).size();
        while (filled == bytes.size()) {
            bytes.resize(2 * filled);
            filled += fill(std::span(bytes).subspan(filled)).size();
        }
        bytes.resize(filled);
        return bytes;
    }

    /// Reads to the end, and hands each bufferful to `take`.
    template<typename Take> void forEachChunk(std::span<char> buffer, Take take)
    {
        for (bool more = true; more;) {
            const std::string_view chunk = fill(buffer);
            more = chunk.size() == buffer.size();
            take(chunk);
        }
    }

    /// Reads to the end, which is where checksums are verified, and says how many bytes that took. It gives up
    /// after more than `most`.
    std::size_t drain(std::size_t most = SIZE_MAX)
    {
        std::string buffer(16384, '\0');
        std::size_t total = 0;
        while (const std::size_t count = total <= most ? read(buffer) : 0) {
            total += count;
        }
        return total;
    }
};

class MemorySource : public ByteSource {
public:
    explicit MemorySource(std::string bytes) : m_bytes(std::move(bytes)) {}

    std::size_t read(std::span<char> buffer) override
    {
        const std::size_t count = m_bytes.copy(buffer.data(), buffer.size(), m_position);
        m_position += count;
        return count;
    }

private:
    std::string m_bytes;
    std::size_t m_position = 0;
};

} // namespace arcferry
