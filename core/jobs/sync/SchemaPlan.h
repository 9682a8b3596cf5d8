#pragma once

#include "core/jobs/sync/SyncDefinition.h"
#include "core/rules/Mapping.h"

namespace arcferry {

/// A table of the source, and what it is to be in the target.
struct TablePair {
    TableInfo source;
    TableRule rule;
    std::optional<Mapping> mapping;
    std::optional<TableInfo> held; ///< As the target has it now.
    TableInfo planned;             ///< As it will be, as far as can be told beforehand.
    /// Per column of the source, its name in the target; empty if it is computed there. None with a mapping.
    std::vector<std::string> columnNames;

    bool gainsColumns() const { return held && planned.columns.size() > held->columns.size(); }
};

[[noreturn]] void refuseStamp(const TablePair& pair);

/// What comparing the two data dictionaries gives. It never drops or narrows anything.
struct SchemaPlan {
    /// A key that is added after the rows: that is faster, and needs no order among them.
    struct LateKey {
        std::string table;
        std::string description;
        Statements statements;
        bool isUnique = false;
    };

    std::vector<TablePair> tables; ///< Parents first.
    Statements beforeRows;
    std::vector<LateKey> afterRows;
    std::vector<Fault> differences; ///< What the statements mend, for a check to report.
    std::vector<Fault> surplus;     ///< What only the target has.
    std::vector<Fault> notCarried;

    Statements allStatements() const;
};

SchemaPlan planSchema(const Site& site, const SyncDefinition& definition, Database& source, Database& target);

} // namespace arcferry
