#pragma once

#include "core/database/Database.h"
#include "core/rules/Mapping.h"

// The tables that a site's mappings need.
namespace arcferry {

/// `mappings` are all that may refer to it.
TableDesign designFor(const Mapping& mapping, const std::string& table, const std::vector<Mapping>& mappings);

/// Makes those that are missing, and the ledger.
void createMissingTables(const std::vector<Mapping>& mappings, Database& target);

/// All of them and the ledger, as a script for the engine's own command-line client.
std::string tableScript(const std::vector<Mapping>& mappings, const SqlDialect& dialect);

} // namespace arcferry
