#pragma once

#include "core/base/RunControl.h"
#include "core/site/Journal.h"

#include <array>

namespace arcferry {

/// How long a packet takes at this site: a weighted sum of its bytes, files and rows, fitted to past runs.
class Estimate {
public:
    Estimate() = default;
    explicit Estimate(const std::vector<RunSummary>& past);

    double milliseconds(double bytes, double files, double rows) const;
    /// Without past runs, it goes by this run's pace so far; nothing while that is too early to tell.
    std::optional<std::int64_t> millisecondsLeft(const Progress& progress) const;

private:
    std::array<double, 4> m_weights{}; ///< Per run, byte, file and row.
};

} // namespace arcferry
