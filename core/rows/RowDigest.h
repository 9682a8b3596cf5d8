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
        std::size_t operator()(const RowDigest& digest) const { return digest.low; }
    };
};

/// Some of a row's cells for a message: "D02..., 01".
std::string cellsText(Row row, std::span<const std::size_t> columns);
std::string cellsText(Row row);

} // namespace arcferry
