#include "core/rows/RowDigest.h"

#include "core/base/Digest.h"

#include <QtEndian>

// A row is short, so the call into the library would be a good part of the work.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <charconv>
#include <cstring>
#include <ranges>

namespace arcferry {

namespace {

auto chosen(Row row, std::span<const std::size_t> columns)
{
    return columns | std::views::transform([row](std::size_t column) -> const Cell& { return row[column]; });
}

/// Most cells are a few bytes long, and for those a call of memcpy costs more than the copying.
[[gnu::always_inline]] inline void copyShort(char* to, std::string_view text)
{
    const auto copyEnds = [&]<std::size_t Size>() {
        std::memcpy(to, text.data(), Size);
        std::memcpy(to + text.size() - Size, text.data() + text.size() - Size, Size);
    };
    if (text.size() > 64) {
        std::ranges::copy(text, to);
    } else if (text.size() > 32) {
        copyEnds.operator()<32>();
    } else if (text.size() >= 16) {
        copyEnds.operator()<16>();
    } else if (text.size() >= 4) {
        text.size() >= 8 ? copyEnds.operator()<8>() : copyEnds.operator()<4>();
    } else if (!text.empty()) {
        text.size() >= 2 ? copyEnds.operator()<2>() : copyEnds.operator()<1>();
    }
}

template<typename Cells> RowDigest digestOf(const Cells& cells)
{
    thread_local std::vector<char> storage(1024);
    std::span<char> bytes = storage;
    std::size_t size = 0;
    for (const Cell& cell : cells) {
        const std::size_t length = cell ? cell->size() : 0;
        if (size + sizeof(quint32) + length > bytes.size()) {
            storage.resize(2 * (size + sizeof(quint32) + length));
            bytes = storage;
        }
        qToLittleEndian(cell ? static_cast<quint32>(length) : UINT32_MAX, &bytes[size]);
        size += sizeof(quint32);
        if (cell) {
            copyShort(bytes.data() + size, *cell);
        }
        size += length;
    }
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), size);
    return {hash.high64, hash.low64};
}

} // namespace

RowDigest RowDigest::of(Row row, std::span<const std::size_t> columns)
{
    return digestOf(chosen(row, columns));
}

RowDigest RowDigest::of(Row row)
{
    return digestOf(row);
}

RowDigest RowDigest::fromHex(std::string_view hex)
{
    RowDigest digest;
    const char* middle = hex.data() + hex.size() / 2;
    std::from_chars(hex.data(), middle, digest.high, 16);
    std::from_chars(middle, hex.data() + hex.size(), digest.low, 16);
    return digest;
}

void RowDigest::appendHexTo(std::string& text) const
{
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, {low, high});
    appendHex(text, canonical.digest);
}

} // namespace arcferry
