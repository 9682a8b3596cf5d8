#pragma once

#include <rapidcheck.h>

#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace arcferry::test {

/// A drawn number from `least` to `most`. The range does not grow with the run, so its ends are met early.
inline int draw(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline std::string drawOneOf(const std::vector<std::string>& choices)
{
    return choices[static_cast<std::size_t>(draw(0, static_cast<int>(choices.size()) - 1))];
}

/// Tries a property on `cases` inputs. RC_PARAMS holds the seed.
inline bool holds(int cases, const std::function<void()>& property)
{
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(), parameters);
    if (!result.is<rc::detail::SuccessResult>()) {
        rc::detail::printResultMessage(result, std::cerr);
        std::cerr << "\nseed=" << parameters.seed << '\n';
    }
    return result.is<rc::detail::SuccessResult>();
}

} // namespace arcferry::test
