#pragma once

#include "core/jobs/SamplePacket.h"
#include "core/site/Site.h"

namespace arcferry {

/// Gives a demo site an invented business system, in its folder business/, that sends to the site's own inbox. A day
/// that it has already is left as it is.
void addBusinessDay(const Site& site, const SampleSpec& spec, const std::vector<Mapping>& mappings);

} // namespace arcferry
