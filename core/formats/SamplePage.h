#pragma once

#include <cstdint>
#include <string>

namespace arcferry {

/// A JPEG that looks like a scanned A4 page from afar, and packs as badly as one.
std::string samplePage(int width, std::uint32_t seed);

/// The picture with a comment in it, so that no two scans have the same bytes.
std::string withComment(std::string jpeg, std::string_view comment);

} // namespace arcferry
