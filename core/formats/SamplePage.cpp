#include "core/formats/SamplePage.h"

#include "core/base/Fault.h"

#include <turbojpeg.h>

#include <memory>
#include <random>

namespace arcferry {

std::string samplePage(int width, std::uint32_t seed)
{
    const int height = width * 297 / 210;
    const int margin = width / 10;
    const int lineHeight = std::max(4, height / 36);
    std::minstd_rand random(seed + 1);
    std::vector<unsigned char> pixels;
    int lineEnd = 0;
    for (int y = 0; y < height; ++y) {
        if (y % lineHeight == 0) {
            lineEnd = width - margin - (random() % 4 == 0 ? static_cast<int>(random()) % (width / 2) : 0);
        }
        const bool inLine = y > margin && y < height - margin && y % lineHeight < lineHeight / 2;
        for (int x = 0; x < width; ++x) {
            const bool inked = inLine && x > margin && x < lineEnd && random() % 3 == 0;
            pixels.push_back(static_cast<unsigned char>((inked ? 70 : 232) + random() % 12));
        }
    }
    const std::unique_ptr<void, int (*)(tjhandle)> compressor(tjInitCompress(), tjDestroy);
    unsigned long size = tjBufSize(width, height, TJSAMP_GRAY);
    std::string jpeg(size, '\0');
    auto* output = reinterpret_cast<unsigned char*>(jpeg.data());
    if (tjCompress2(compressor.get(), pixels.data(), width, 0, height, TJPF_GRAY, &output, &size, TJSAMP_GRAY, 70,
                    TJFLAG_NOREALLOC) != 0) {
        throw Failure({.code = FaultCode::Unexpected, .value = tjGetErrorStr2(compressor.get())});
    }
    jpeg.resize(size);
    return jpeg;
}

std::string withComment(std::string jpeg, std::string_view comment)
{
    constexpr std::size_t AfterJfifHeader = 20;
    const std::size_t length = comment.size() + 2;
    const std::string header{'\xFF', '\xFE', static_cast<char>(length >> 8U), static_cast<char>(length & 0xFFU)};
    return jpeg.insert(AfterJfifHeader, header + std::string(comment));
}

} // namespace arcferry
