#include "core/rows/RowDigest.h"

#include "core/base/Digest.h"

#include <QtEndian>

#include <xxhash.h>

#include <charconv>
#include <ranges>
#include <utility>

namespace arcferry {

namespace {

auto chosen(Row row, std::span<const std::size_t> columns)
{
    return columns | std::views::transform([row](std::size_t column) -> const Cell& { return row[column]; });
}

template<typename Cells> std::string textOf(const Cells& cells)
{
    std::string text;
    std::string_view separator;
    for (const Cell& cell : cells) {
        text.append(std::exchange(separator, ", ")).append(cell.value_or("NULL"));
    }
    return text;
}

template<typename Cells> RowDigest digestOf(const Cells& cells)
{
    thread_local std::vector<char> bytes;
    std::size_t size = 0;
    for (const Cell& cell : cells) {
        size += sizeof(quint32) + (cell ? cell->size() : 0);
    }
    bytes.resize(std::max(bytes.size(), size));
    char* end = bytes.data();
    for (const Cell& cell : cells) {
        qToLittleEndian(cell ? static_cast<quint32>(cell->size()) : UINT32_MAX, end);
        end = std::ranges::copy(cell.value_or(std::string_view()), end + sizeof(quint32)).out;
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

std::string cellsText(Row row, std::span<const std::size_t> columns)
{
    return textOf(chosen(row, columns));
}

std::string cellsText(Row row)
{
    return textOf(row);
}

} // namespace arcferry
