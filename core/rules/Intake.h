#pragma once

#include "core/base/FaultList.h"
#include "core/rows/RowStream.h"
#include "core/rules/Totals.h"

#include <map>

namespace arcferry {

/// Per file, the numbers of some of its lines.
using LineSet = std::map<std::string, std::set<std::int64_t>>;

/// The dossiers that have lost a row to a fault. Checks across files pass over them, so that one mistake is not
/// reported three times.
struct Rejections {
    DossierSet dossiers;
    bool unknownDossier = false;

    bool mayInclude(std::string_view dossier) const { return unknownDossier || dossiers.contains(dossier); }

    void add(const Rejections& other)
    {
        dossiers.insert(other.dossiers.begin(), other.dossiers.end());
        unknownDossier = unknownDossier || other.unknownDossier;
    }
};

/// The account of one table's rows on their way through the rules: what was read, and what did not go on.
struct Intake {
    FaultList& faults;
    // Both null in a job that holds nothing.
    const DossierSet* heldDossiers = nullptr;
    LineSet* heldLines = nullptr;
    RowCounts counts;
    Rejections rejections;
    Totals totals; ///< Of the rows that passed.

    bool isHeld(std::string_view dossier) const { return heldDossiers != nullptr && heldDossiers->contains(dossier); }

    /// Counts the row as held if its dossier is.
    bool holds(const std::string& file, std::int64_t line, std::string_view dossier)
    {
        if (!isHeld(dossier)) {
            return false;
        }
        (*heldLines)[file].insert(line);
        ++counts.held;
        return true;
    }

    /// Counts a row that has been given its faults.
    void reject(std::optional<std::string_view> dossier)
    {
        ++counts.rejected;
        if (dossier) {
            rejections.dossiers.emplace(*dossier);
        } else {
            rejections.unknownDossier = true;
        }
    }

    /// For a row with one fault, found before its rules ran.
    void holdOrReject(Fault fault)
    {
        if (!fault.dossier || !holds(fault.file, fault.line, *fault.dossier)) {
            reject(fault.dossier);
            faults.add(std::move(fault));
        }
    }
};

} // namespace arcferry
