#pragma once

#include "core/rows/Batch.h"
#include "core/rows/Decimal.h"

#include <map>

namespace arcferry {

/// What is no number counts as nothing here. Other checks name it.
inline void addAmount(Decimal& sum, const Cell& cell)
{
    if (const Result<Decimal, FaultCode> amount = Decimal::parse(cell.value_or("0"))) {
        sum = sum + *amount;
    }
}

inline void addMoney(std::optional<Decimal>& sum, const std::optional<Decimal>& more)
{
    if (more) {
        sum = sum.value_or(Decimal()) + *more;
    }
}

/// The sums by which a clerk tells that what was sent is what was stored.
struct Totals {
    std::optional<Decimal> money;
    std::map<std::string, std::int64_t, std::less<>> rowsByBusiness;

    void add(Row row, std::optional<std::size_t> moneyColumn, std::optional<std::size_t> businessColumn)
    {
        if (moneyColumn) {
            addAmount(money ? *money : money.emplace(), row[*moneyColumn]);
        }
        if (businessColumn) {
            ++rowsByBusiness[std::string(row[*businessColumn].value_or(""))];
        }
    }
};

} // namespace arcferry
