#pragma once

#include "core/rules/Checks.h"
#include "core/rules/Mapping.h"

namespace arcferry {

/// What rules may know about the run.
struct RunValues {
    std::string runId;
    std::string packet;
    std::string sender;
    std::optional<Date> packetDate;
    Date importTime;
    std::string user;
};

struct ColumnRule {
    Expression expression;
    std::optional<std::size_t> copiedField; ///< Set for a direct copy, which keeps '' and NULL apart.
    bool aggregated = false;
    bool sensitive = false;
};

/// A mapping, checked against the live table and compiled for one run.
struct Plan {
    const Mapping* mapping = nullptr;
    TableView target;
    std::vector<std::string> parents; ///< Tables that have to be loaded first.
    std::vector<ColumnRule> rules;    ///< One per column of the target.
    /// The columns whose values come from the packet. A row is unchanged when these are.
    std::vector<std::size_t> compared;
    std::map<std::size_t, ValueType> fieldUses; ///< The fields that a rule reads as a number or a date.
    bool checksKeys = true;                     ///< For one that comes twice, which takes memory for each row.
    std::optional<Expression> filter;
    std::optional<Expression> scanName;
    std::vector<Aggregate> aggregates;
    std::vector<Check> checks;
    std::vector<Reference> references;
    std::optional<std::size_t> dossierColumn;
    std::optional<std::size_t> paperColumn;
    std::optional<std::size_t> pagesColumn;
    std::optional<std::size_t> businessColumn;
    std::optional<std::size_t> moneyColumn;
    std::optional<std::size_t> pathColumn;
    std::optional<std::size_t> digestColumn;

    bool anySensitive(std::span<const std::size_t> columns) const;
    /// A fault in a row, with its place filled in.
    Fault fault(Fault fault, const std::string& file, const Origin& origin, std::optional<std::size_t> column) const;
};

/// Throws BadMapping, with the place of the mistake.
Plan makePlan(const Mapping& mapping, const std::string& table, RowLookup& target, const RunValues& run);

/// The names that rules can use beside the fields.
std::vector<std::string> runValueNames();

} // namespace arcferry
