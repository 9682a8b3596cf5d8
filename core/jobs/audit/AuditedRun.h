#pragma once

#include "core/base/Json.h"
#include "core/jobs/Session.h"

namespace arcferry {

/// A run that stands, with its record, which has been found whole.
struct AuditedRun {
    LedgerEntry entry;
    RunRecord record;
    bool isAsked = true; ///< If not, it is read only for its corrections to earlier ones.

    RunReport report() const { return reportFrom(record.fact("report").toObject()); }

    /// The site's settings with the encodings by which this run read its packet.
    Settings settingsAtImport(Settings settings) const
    {
        settings.senders[entry.sender] = {textOf(record.fact("encoding")), textOf(record.fact("name_encoding"))};
        return settings;
    }
};

} // namespace arcferry
