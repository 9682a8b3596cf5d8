#include "core/site/Estimate.h"

#include <numeric>

namespace arcferry {

namespace {

using Terms = std::array<double, 4>;

double dot(const Terms& left, const Terms& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

} // namespace

/// Least squares with no weight below zero, one weight at a time. Plain least squares would give wild weights of
/// opposite sign, since bytes and files rise and fall together.
Estimate::Estimate(const std::vector<RunSummary>& past)
{
    constexpr int Rounds = 2000;
    std::array<Terms, 4> products{};
    Terms targets{};
    for (const RunSummary& run : past) {
        // The time of a run that was recovered, or read from the ledger, is not known.
        if (run.outcome != Outcome::Imported || run.milliseconds == 0) {
            continue;
        }
        const Terms terms{1, static_cast<double>(run.bytes), static_cast<double>(run.scans),
                          static_cast<double>(run.rows)};
        for (std::size_t row = 0; row < terms.size(); ++row) {
            targets.at(row) += terms.at(row) * static_cast<double>(run.milliseconds);
            for (std::size_t column = 0; column < terms.size(); ++column) {
                products.at(row).at(column) += terms.at(row) * terms.at(column);
            }
        }
    }
    for (int round = 0; round < Rounds; ++round) {
        // The fixed cost comes last, so that with few runs the time is put down to their size.
        for (const std::size_t term : {1U, 2U, 3U, 0U}) {
            if (const double scale = products.at(term).at(term); scale > 0) {
                m_weights.at(term) =
                    std::max(0.0, m_weights.at(term) + (targets.at(term) - dot(products.at(term), m_weights)) / scale);
            }
        }
    }
}

double Estimate::milliseconds(double bytes, double files, double rows) const
{
    return dot(m_weights, {1, bytes, files, rows});
}

std::optional<std::int64_t> Estimate::millisecondsLeft(const Progress& progress) const
{
    constexpr int Telling = 30;
    const double share =
        progress.allBytes > 0 ? 1 - static_cast<double>(progress.bytes) / static_cast<double>(progress.allBytes) : 1;
    if (m_weights != Terms{}) {
        return static_cast<std::int64_t>(milliseconds(share * static_cast<double>(progress.packetBytes),
                                                      static_cast<double>(progress.allScans - progress.scans),
                                                      static_cast<double>(progress.allRows() - progress.rows)));
    }
    const int done = progress.thousandths();
    return done < Telling ? std::nullopt : std::optional(progress.milliseconds * (1000 - done) / done);
}

} // namespace arcferry
