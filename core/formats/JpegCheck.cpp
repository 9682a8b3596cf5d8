#include "core/formats/JpegCheck.h"

namespace arcferry {

namespace {

constexpr unsigned char Lead = 0xFF;
constexpr unsigned char StartOfImage = 0xD8;
constexpr unsigned char EndOfImage = 0xD9;
constexpr unsigned char StartOfScan = 0xDA;

bool isFrameHeader(unsigned char marker)
{
    return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

bool isRestart(unsigned char marker)
{
    return marker >= 0xD0 && marker <= 0xD7;
}

/// How many bytes of picture data come before the next marker. In such data, FF 00 stands for a plain FF.
std::size_t pictureLength(std::string_view bytes)
{
    // Nearly every block holds no marker, and without a branch in it the compiler tests a block in a few instructions.
    constexpr std::size_t Block = 512;
    std::size_t at = 0;
    for (; at + Block < bytes.size(); at += Block) {
        unsigned char markers = 0;
        for (std::size_t offset = 0; offset < Block; ++offset) {
            markers |= static_cast<unsigned char>(bytes[at + offset] == '\xFF' ? 0xFF : 0) &
                       static_cast<unsigned char>(bytes[at + offset + 1]);
        }
        if (markers != 0) {
            break;
        }
    }
    at = bytes.find('\xFF', at);
    while (at < bytes.size() - 1 && bytes[at + 1] == 0) {
        at = bytes.find('\xFF', at + 2);
    }
    return std::min(at, bytes.size());
}

} // namespace

void JpegCheck::add(std::string_view bytes)
{
    while (!bytes.empty() && m_state != State::Whole && m_state != State::Broken) {
        bytes.remove_prefix(step(bytes));
    }
}

/// Says how many bytes it took.
std::size_t JpegCheck::step(std::string_view bytes)
{
    const auto byte = static_cast<unsigned char>(bytes.front());
    switch (m_state) {
    case State::MarkerLead:
        // Some scanners pad between segments, and every viewer reads past that.
        m_state = byte == Lead ? State::Marker : m_begun ? State::MarkerLead : State::Broken;
        return 1;
    case State::Marker:
        m_state = afterMarker(byte);
        return 1;
    case State::LengthHigh:
        m_segmentLeft = std::size_t{byte} << 8U;
        m_state = State::LengthLow;
        return 1;
    case State::LengthLow:
        m_segmentLeft += byte;
        m_state = afterLength();
        return 1;
    case State::Segment: {
        const std::size_t count = std::min(m_segmentLeft, bytes.size());
        m_segmentLeft -= count;
        m_state = afterSegment();
        return count;
    }
    case State::Picture: {
        const std::size_t count = pictureLength(bytes);
        m_hasPicture = m_hasPicture || count > 0;
        m_state = count < bytes.size() ? State::MarkerLead : State::Picture;
        return count;
    }
    case State::Whole:
    case State::Broken:
        break;
    }
    return bytes.size();
}

JpegCheck::State JpegCheck::afterMarker(unsigned char marker)
{
    if (!m_begun) {
        m_begun = marker == StartOfImage;
        return m_begun ? State::MarkerLead : State::Broken;
    }
    if (marker == Lead) {
        return State::Marker;
    }
    if (m_inScan && (marker == 0 || isRestart(marker))) {
        return State::Picture;
    }
    if (marker == EndOfImage) {
        return m_hasPicture ? State::Whole : State::Broken;
    }
    if (marker < 0xC0 || isRestart(marker) || marker == StartOfImage || (marker == StartOfScan && !m_hasFrame)) {
        return State::Broken;
    }
    m_marker = marker;
    m_inScan = false;
    return State::LengthHigh;
}

JpegCheck::State JpegCheck::afterLength()
{
    // The length counts its own two bytes, and a header describes at least one colour component.
    const std::size_t least = isFrameHeader(m_marker) ? 11 : m_marker == StartOfScan ? 8 : 2;
    if (m_segmentLeft < least) {
        return State::Broken;
    }
    m_segmentLeft -= 2;
    return afterSegment();
}

JpegCheck::State JpegCheck::afterSegment()
{
    if (m_segmentLeft > 0) {
        return State::Segment;
    }
    m_hasFrame = m_hasFrame || isFrameHeader(m_marker);
    m_inScan = m_marker == StartOfScan;
    return m_inScan ? State::Picture : State::MarkerLead;
}

std::optional<FaultCode> JpegCheck::problem() const
{
    if (m_state == State::Whole) {
        return std::nullopt;
    }
    return m_state == State::Broken || !m_begun ? FaultCode::ScanNotPicture : FaultCode::ScanCutShort;
}

} // namespace arcferry
