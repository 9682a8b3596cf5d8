#pragma once

#include "core/database/oracle/CharacterSet.h"

namespace arcferry::oracle {

/// Why the row would not arrive as it is, if so. The view has the table's own types.
std::optional<std::string> objectionTo(const TableView& view, Row row, const CharacterSet& characterSet);

} // namespace arcferry::oracle
