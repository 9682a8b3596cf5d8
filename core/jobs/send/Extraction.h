#pragma once

#include "core/jobs/send/Outbox.h"
#include "core/jobs/send/Sending.h"

namespace arcferry {

/// Builds the next packet as one run: its file, its number and what it sent commit together. It withdraws a refused
/// packet and all later ones, and sends their rows again. With `day`, it sends only that day's rows.
RunReport extractPacket(Session& session, const Sending& sending, const Outbox& outbox, const std::optional<Date>& day,
                        RunControl& control);

} // namespace arcferry
