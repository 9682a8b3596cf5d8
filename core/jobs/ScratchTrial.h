#pragma once

#include "core/database/Database.h"

namespace arcferry {

/// Makes a table of its own, and proves on it that a rollback leaves nothing, that a commit keeps awkward values
/// exactly, and that a doubled key is refused. Throws if one of these fails; gives remarks on what only limits the
/// site.
std::vector<std::string> tryScratchTable(Database& target);

} // namespace arcferry
