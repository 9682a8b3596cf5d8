#pragma once

#include "core/rows/Batch.h"
#include "core/rows/Decimal.h"

#include <map>

namespace arcferry {

/// The sums by which a clerk tells that what was sent is what was stored.
struct Totals {
    std::optional<Decimal> money;
    std::map<std::string, std::int64_t, std::less<>> rowsByBusiness;

    void add(Row row, std::optional<std::size_t> moneyColumn, std::optional<std::size_t> businessColumn)
    {
        if (moneyColumn) {
            const Result<Decimal, FaultCode> amount = Decimal::parse(row[*moneyColumn].value_or("0"));
            money = money.value_or(Decimal()) + (amount ? *amount : Decimal());
        }
        if (businessColumn) {
            ++rowsByBusiness[std::string(row[*businessColumn].value_or(""))];
        }
    }
};

} // namespace arcferry
