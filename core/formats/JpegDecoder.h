#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace arcferry {

/// Decodes pictures only to learn whether they can be. One serves one thread.
class JpegDecoder {
public:
    JpegDecoder();

    /// The decoder's complaint, if it has one.
    std::optional<std::string> problemOf(std::string_view jpeg);

private:
    std::unique_ptr<void, int (*)(void*)> m_handle;
    std::vector<unsigned char> m_pixels;
};

} // namespace arcferry
