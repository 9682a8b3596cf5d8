#include "tests/sweep/FaultPlan.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace arcferry::test {

std::string FaultPlan::toText() const
{
    std::ostringstream text;
    text << static_cast<int>(effect) << ' ' << at << ' ' << counted << ' ' << freeBytes << std::quoted(from)
         << std::quoted(root) << std::quoted(image) << std::quoted(report);
    for (const std::string& mount : mounts) {
        text << std::quoted(mount);
    }
    return text.str();
}

FaultPlan FaultPlan::fromText(const std::string& text)
{
    FaultPlan plan;
    int effect = 0;
    std::istringstream words(text);
    words >> effect >> plan.at >> plan.counted >> plan.freeBytes >> std::quoted(plan.from) >> std::quoted(plan.root) >>
        std::quoted(plan.image) >> std::quoted(plan.report);
    plan.effect = static_cast<Effect>(effect);
    for (std::string mount; words >> std::quoted(mount);) {
        plan.mounts.push_back(mount);
    }
    return plan;
}

std::string statementIn(std::string_view message)
{
    constexpr std::size_t HeaderBytes = 5;
    const std::string_view text = message.substr(std::min(HeaderBytes, message.size()), 60);
    return {text.begin(), std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; })};
}

} // namespace arcferry::test
