#include "core/formats/JpegCheck.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

#include <rapidcheck.h>
#include <turbojpeg.h>

#include <random>

namespace arcferry::test {

namespace {

using namespace std::string_literals;

struct Style {
    int width = 48;
    bool colour = false;
    bool progressive = false;
    bool restarts = false;
    unsigned seed = 1;
};

/// Noise at the best quality, whose data is full of FF bytes.
std::string picture(const Style& style)
{
    std::minstd_rand random(style.seed);
    std::vector<unsigned char> pixels(static_cast<std::size_t>(style.width) * 32 * 3);
    std::ranges::generate(pixels, [&] { return static_cast<unsigned char>(random()); });
    // This version of TurboJPEG takes the restart interval from the environment only.
    qputenv("TJ_RESTART", style.restarts ? "1B" : "");
    const auto reset = qScopeGuard([] { qunsetenv("TJ_RESTART"); });
    const std::unique_ptr<void, int (*)(tjhandle)> compressor(tjInitCompress(), tjDestroy);
    unsigned char* output = nullptr;
    unsigned long size = 0;
    tjCompress2(compressor.get(), pixels.data(), style.width, 0, 32, TJPF_RGB, &output, &size,
                style.colour ? TJSAMP_420 : TJSAMP_GRAY, 100, style.progressive ? TJFLAG_PROGRESSIVE : 0);
    std::string jpeg(reinterpret_cast<const char*>(output), size);
    tjFree(output);
    return jpeg;
}

std::string withThumbnail(std::string jpeg)
{
    const std::string exif = "Exif\0\0"s + picture({.width = 8});
    const std::size_t length = exif.size() + 2;
    return jpeg.insert(2, "\xFF\xE1"s + static_cast<char>(length >> 8U) + static_cast<char>(length & 0xFFU) + exif);
}

QString verdict(std::string_view bytes, const std::vector<std::size_t>& chunks = {})
{
    JpegCheck check;
    for (std::size_t turn = 0; !bytes.empty(); ++turn) {
        const std::string_view chunk = bytes.substr(0, chunks.empty() ? bytes.size() : chunks[turn % chunks.size()]);
        check.add(chunk);
        bytes.remove_prefix(chunk.size());
    }
    return !check.problem() ? "whole" : check.problem() == FaultCode::ScanCutShort ? "cut short" : "no picture";
}

std::string anyPicture()
{
    const std::string jpeg =
        picture({*rc::gen::inRange(1, 80), *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<bool>(),
                 *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<unsigned>()});
    return *rc::gen::arbitrary<bool>() ? withThumbnail(jpeg) : jpeg;
}

std::vector<std::size_t> anyChunks()
{
    return *rc::gen::container<std::vector<std::size_t>>(rc::gen::inRange<std::size_t>(1, 600));
}

std::size_t anyPlaceIn(const std::string& bytes, std::size_t first)
{
    return *rc::gen::resize(100, rc::gen::inRange(first, bytes.size()));
}

} // namespace

class JpegTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPrefixIsCutShort()
    {
        const std::pair<std::string, std::string> pictures[]{
            {picture({}), "\xFF\xC0"},
            {picture({.colour = true, .progressive = true}), "\xFF\xC2"},
            {picture({.restarts = true}), "\xFF\xD7"},
            {withThumbnail(picture({})), "\xFF\xE1"}};
        for (const auto& [jpeg, marker] : pictures) {
            QVERIFY(jpeg.find(marker) != std::string::npos);
            QCOMPARE(verdict(jpeg), "whole");
            for (std::size_t size = 0; size < jpeg.size(); ++size) {
                QCOMPARE(verdict(jpeg.substr(0, size)), size < 2 ? "no picture" : "cut short");
            }
        }
    }

    void otherFilesAreNoPictures()
    {
        const std::string jpeg = picture({});
        for (const std::string& bytes :
             {"\x89PNG\r\n\x1a\n"s, "%PDF-1.4"s + jpeg, std::string(500, '\0'), "\xFF\xD8\xFF\xD9"s,
              jpeg.substr(0, jpeg.find("\xFF\xDA")) + "\xFF\xD9", jpeg.substr(0, jpeg.size() / 2) + jpeg}) {
            QCOMPARE(verdict(bytes), "no picture");
        }
    }

    void paddingIsNoFault()
    {
        std::string jpeg = picture({});
        jpeg.insert(jpeg.size() - 2, "\xFF\xFF");
        QCOMPARE(verdict(jpeg.insert(jpeg.find("\xFF\xDB"), "\0\0\xFF"s)), "whole");
    }

    void aWholePicturePassesWithAnyTailAndChunks()
    {
        QVERIFY(rc::check([] {
            const std::string bytes = anyPicture() + *rc::gen::arbitrary<std::string>();
            RC_ASSERT(verdict(bytes, anyChunks()) == "whole");
        }));
    }

    void aCutPictureFailsEvenIfFilledWithZeros()
    {
        QVERIFY(rc::check([] {
            std::string bytes = anyPicture();
            bytes.resize(anyPlaceIn(bytes, 0));
            bytes.append(*rc::gen::inRange<std::size_t>(0, 5000), '\0');
            RC_ASSERT(verdict(bytes, anyChunks()) != "whole");
        }));
    }

    void chunksNeverChangeTheVerdict()
    {
        QVERIFY(rc::check([] {
            std::string bytes = anyPicture();
            for (const char byte : *rc::gen::resize(5, rc::gen::arbitrary<std::string>())) {
                bytes.replace(anyPlaceIn(bytes, 0), 2, {'\xFF', byte});
            }
            RC_ASSERT(verdict(bytes, anyChunks()) == verdict(bytes));
            RC_ASSERT(verdict(bytes, {1}) == verdict(bytes));
        }));
    }
};

ARCFERRY_TEST(JpegTest);

} // namespace arcferry::test

#include "JpegTest.moc"
