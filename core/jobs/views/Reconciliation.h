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

struct Reconciliation {
    std::set<std::string> runs;
    std::vector<Balance> balances;
};

/// Sets what the runs were sent beside what the archive and the store hold of it now, per business type. They come
/// newest first. If those of `known` are all among them, only the others are read back.
Reconciliation reconcile(const Site& site, std::vector<RunReport> runs, Reconciliation known = {});

} // namespace arcferry
