#pragma once

#include "core/site/Site.h"

// Trials of settings that need not be saved yet. Each says what it found, or throws what is wrong.
namespace arcferry {

/// The database answers, has a ledger, lets us write, and suits every mapping.
std::string tryDatabase(const Site& site);
/// Each folder is there or can be made, can be written, and the store has its marker.
std::string tryFolders(const Site& site);
std::string tryMail(const Site& site);

} // namespace arcferry
