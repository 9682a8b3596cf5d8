#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace arcferry {

/// The position of the first of these bytes from `at` on, or the text's size. It compares sixteen at a time, and is
/// inline because most fields are so short that a call of the C library costs more than the search.
inline std::size_t firstOf(std::string_view text, std::size_t at, auto... wanted)
{
    static_assert(std::endian::native == std::endian::little);
    using Bytes = char __attribute__((vector_size(16)));
    for (Bytes bytes{}; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(((bytes == wanted) | ...));
        if ((first | second) != 0) {
            const int bits = first != 0 ? std::countr_zero(first) : 64 + std::countr_zero(second);
            return at + static_cast<std::size_t>(bits / 8);
        }
    }
    while (at < text.size() && ((text[at] != wanted) && ...)) {
        ++at;
    }
    return std::min(at, text.size());
}

} // namespace arcferry
