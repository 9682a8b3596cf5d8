#include "core/formats/JpegDecoder.h"

#include <turbojpeg.h>

namespace arcferry {

JpegDecoder::JpegDecoder() : m_handle(tjInitDecompress(), tjDestroy) {}

std::optional<std::string> JpegDecoder::problemOf(std::string_view jpeg)
{
    // A small picture takes all of the file's data as a large one does.
    constexpr tjscalingfactor Eighth{1, 8};
    const auto* bytes = reinterpret_cast<const unsigned char*>(jpeg.data());
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(m_handle.get(), bytes, jpeg.size(), &width, &height, &sampling, &colours) == 0) {
        const int format = colours == TJCS_CMYK || colours == TJCS_YCCK ? TJPF_CMYK : TJPF_GRAY;
        width = TJSCALED(width, Eighth);
        height = TJSCALED(height, Eighth);
        m_pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height * tjPixelSize[format]));
        if (tjDecompress2(m_handle.get(), bytes, jpeg.size(), m_pixels.data(), width, 0, height, format,
                          TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) == 0) {
            return std::nullopt;
        }
    }
    std::string complaint = tjGetErrorStr2(m_handle.get());
    // After a failure the handle may be in the middle of a picture.
    m_handle.reset(tjInitDecompress());
    return complaint;
}

} // namespace arcferry
