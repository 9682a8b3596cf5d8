#include "core/base/Diff.h"

#include "core/base/Text.h"

#include <span>

namespace arcferry {

namespace {

void addDifferences(std::span<const std::string_view> left, std::span<const std::string_view> right,
                    std::vector<DiffLine>& lines)
{
    // common[i][j]: how many lines the rest of both texts have in common.
    std::vector common(left.size() + 1, std::vector<int>(right.size() + 1));
    for (std::size_t i = left.size(); i-- > 0;) {
        for (std::size_t j = right.size(); j-- > 0;) {
            common[i][j] =
                left[i] == right[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    for (std::size_t i = 0, j = 0; i < left.size() || j < right.size();) {
        if (i < left.size() && j < right.size() && left[i] == right[j]) {
            lines.push_back({' ', std::string(left[i++])});
            ++j;
        } else if (j == right.size() || (i < left.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines.push_back({'-', std::string(left[i++])});
        } else {
            lines.push_back({'+', std::string(right[j++])});
        }
    }
}

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> left = split(before, '\n');
    const std::vector<std::string_view> right = split(after, '\n');
    // Only what lies between the equal start and the equal end is compared: that takes its length squared.
    const auto [leftStart, rightStart] = std::ranges::mismatch(left, right);
    const auto [leftEnd, rightEnd] = std::mismatch(left.rbegin(), std::reverse_iterator(leftStart), right.rbegin(),
                                                   std::reverse_iterator(rightStart));
    const auto unchanged = [](std::string_view line) { return DiffLine{' ', std::string(line)}; };
    std::vector<DiffLine> lines;
    std::transform(left.begin(), leftStart, std::back_inserter(lines), unchanged);
    addDifferences({leftStart, leftEnd.base()}, {rightStart, rightEnd.base()}, lines);
    std::transform(leftEnd.base(), left.end(), std::back_inserter(lines), unchanged);
    return lines;
}

} // namespace arcferry
