#pragma once

#include "core/base/Fault.h"

namespace arcferry {

/// `text` with the middle of everything that looks like an ID number starred out.
std::string maskIdNumbers(std::string_view text);

/// The fault as it may be written to a log, the journal or a receipt.
Fault masked(Fault fault);

} // namespace arcferry
