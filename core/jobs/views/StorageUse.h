#pragma once

#include "core/base/FileSystem.h"
#include "core/rows/Date.h"
#include "core/site/Site.h"

namespace arcferry {

struct StoredDay {
    enum class Tier { Fast, Cold, Offline };

    std::string name; ///< "20140609"
    Tier tier = Tier::Fast;
    std::int64_t scans = 0;
    std::int64_t bytes = 0; ///< Of its scans and kept packets, by the journal.
};

struct StorageUse {
    std::vector<StoredDay> days; ///< Oldest first.
    DiskSpace fastDisk;
    std::optional<DiskSpace> coldDisk; ///< Nothing while it is offline or not set.
    std::int64_t bytesPerDay = 0;      ///< Over the last month.
    std::optional<Date> fullOn;        ///< If nothing is moved.

    std::int64_t bytesIn(bool fastTier) const;
    // A sentence each.
    std::string fastText() const;
    std::string coldText(const Site& site) const;
    std::string forecastText() const;
};

StorageUse storageUse(const Site& site);
std::string_view tierName(StoredDay::Tier tier);
std::string tierTitle(StoredDay::Tier tier);

} // namespace arcferry
