#pragma once

#include "core/rows/Date.h"
#include "core/rules/Mapping.h"

namespace arcferry {

/// A packet of invented records for the housing-fund profile, as an existing sender would write it.
struct SampleSpec {
    std::string sender = "SY01";
    Date day;
    std::int64_t rows = 0;
    std::int64_t scans = 0;
    std::int64_t scansPerDossier = 8;
    int pageWidth = 420; ///< In pixels: 126 gives pages of about 8 KB, 960 of about 300 KB.
    bool deflateScans = false;
    bool byteOrderMark = false; ///< Lets a site with any encoding read the text.
    std::uint32_t seed = 1;
    std::int64_t firstNumber = 1; ///< Keeps the dossiers of two senders apart.

    std::string fileName() const;
};

Path writeSamplePacket(const Path& folder, const SampleSpec& spec, const std::vector<Mapping>& mappings);

} // namespace arcferry
