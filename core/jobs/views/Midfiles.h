#pragma once

#include "core/site/Site.h"

namespace arcferry {

struct Midfile {
    std::string runId;
    std::string packet;
    std::string name;
    std::uint64_t size = 0;
};

struct TextExcerpt {
    std::string encoding;
    std::int64_t firstLine = 1;
    std::vector<std::string> lines;
    bool hasBadBytes = false;
};

/// The files that failed runs have left, newest first.
std::vector<Midfile> listMidfiles(const Site& site);

/// Some hundred lines around `line` of a text file, decoded as an import would.
TextExcerpt readExcerpt(const Path& file, const std::string& encoding, std::int64_t line);

/// The same for a file of a run's packet: from its midfiles, or else from the packet that is kept.
TextExcerpt readSourceLines(const Site& site, const std::string& runId, const std::string& name, std::int64_t line);

/// Removes the midfiles of a finished run. They are copies: the packet itself is never touched.
void removeMidfiles(const Site& site, const std::string& runId);

} // namespace arcferry
