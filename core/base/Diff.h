#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcferry {

struct DiffLine {
    char mark = ' '; ///< '-' only before, '+' only after.
    std::string text;
};

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

} // namespace arcferry
