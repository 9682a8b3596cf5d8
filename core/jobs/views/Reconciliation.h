#pragma once

#include "core/site/RunReport.h"
#include "core/site/Site.h"

namespace arcferry {

/// What one business type came to. `sent` is what passed the rules; `stored` is read back from the archive.
struct Balance {
    struct Side {
        std::int64_t rows = 0;
        std::optional<Decimal> money;
        std::int64_t pages = 0;

        bool operator==(const Side&) const = default;
    };

    std::string business;
    std::string label;
    Side sent;
    Side stored;
    std::int64_t held = 0;
    bool agrees = true;
};

Balance totalOf(const std::vector<Balance>& balances, const std::string& label);

/// Sets what the runs were sent beside what the archive and the store hold of it now, per business type.
std::vector<Balance> reconcile(const Site& site, const std::vector<RunReport>& runs);

} // namespace arcferry
