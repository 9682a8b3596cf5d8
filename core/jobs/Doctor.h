#pragma once

#include "core/site/Site.h"

namespace arcferry {

/// The result of one of the doctor's checks.
struct Diagnosis {
    enum class State { Good, Doubtful, Bad, NotChecked };

    std::string check; ///< Its name for scripts.
    std::string title;
    State state = State::Good;
    std::vector<std::string> remarks;
};

/// Checks all that a site depends on: folders, tools, the database, its rights and indexes, and the mappings. It also
/// loads rows into a scratch table, reads them back and rolls them back, so that a site can prove its own database.
std::vector<Diagnosis> examine(const Site& site);
/// For a site that is not made yet: those checks that need neither its folders nor its tables.
std::vector<Diagnosis> examineBeforeSetup(const Site& site);

std::string_view stateName(Diagnosis::State state);
std::string stateTitle(Diagnosis::State state);

} // namespace arcferry
