#pragma once

#include "core/rows/Batch.h"

namespace arcferry {

/// XXH3-128 of some of a row's cells. Each is prefixed with its length, so NULL, '' and a shifted border all differ.
struct RowDigest {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    static RowDigest of(Row row, std::span<const std::size_t> columns);
    static RowDigest of(Row row);
    static RowDigest fromHex(std::string_view hex);
    void appendHexTo(std::string& text) const;

    bool operator==(const RowDigest&) const = default;

    struct Hash {
        /// Both halves, since a short key stands here as its own bytes.
        std::size_t operator()(const RowDigest& digest) const
        {
            const auto product = static_cast<__uint128_t>(digest.high) * 0x9E3779B97F4A7C15U;
            return digest.low ^ static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
        }
    };
};

} // namespace arcferry
