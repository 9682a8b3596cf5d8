#pragma once

#include "core/packet/Archive.h"

// The archives that libarchive both lists and reads, in one pass.
namespace arcferry {

inline constexpr std::string_view TarMagic = "ustar";
inline constexpr std::size_t TarMagicAt = 257;

std::unique_ptr<Archive> openSevenZip(const Path& path);
/// Plain, or compressed by gzip, bzip2, xz, lzma, lzip, zstd, lz4 or compress.
std::unique_ptr<Archive> openTar(const Path& path, const ArchiveOptions& options);

} // namespace arcferry
