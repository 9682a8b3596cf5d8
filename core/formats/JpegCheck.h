#pragma once

#include "core/base/Fault.h"

namespace arcferry {

/// Follows a JPEG file's segments as its bytes stream past, without decoding the picture. Segments are skipped by
/// their lengths, so the end marker of an embedded thumbnail is never taken for that of the page.
class JpegCheck {
public:
    void add(std::string_view bytes);
    /// What is wrong with the bytes so far, taken as the whole file. Bytes after the end marker are fine.
    std::optional<FaultCode> problem() const;

private:
    enum class State { MarkerLead, Marker, LengthHigh, LengthLow, Segment, Picture, Whole, Broken };

    std::size_t step(std::string_view bytes);
    State afterMarker(unsigned char marker);
    State afterLength();
    State afterSegment();

    State m_state = State::MarkerLead;
    unsigned char m_marker = 0;
    std::size_t m_segmentLeft = 0;
    bool m_begun = false;
    bool m_hasFrame = false;
    bool m_inScan = false;
    bool m_hasPicture = false;
};

} // namespace arcferry
