#pragma once

#include "core/site/Site.h"

namespace arcferry {

/// Adds `count` lines to the site's journal, spread evenly over its packets and their days.
void addLongLog(const Site& site, std::int64_t count);

} // namespace arcferry
