#pragma once

#include "core/jobs/Status.h"
#include "core/jobs/views/PacketList.h"
#include "core/site/Calendar.h"
#include "core/site/Estimate.h"

namespace arcferry {

/// All that a console shows at a glance.
struct Overview {
    SiteStatus status;
    std::vector<RunReport> archivedToday;
    std::vector<Alert> alerts;
    std::vector<CalendarDay> days;
    std::optional<QDateTime> nextImport;
    bool watchesInbox = false;
    Estimate estimate;
    bool sends = false;
    bool onlySends = false;         ///< No packet has ever come in.
    std::vector<ListedPacket> sent; ///< The latest, newest first.
};

/// Looks at a site again and again, cheaply while nothing changes. It serves one thread at a time.
class SiteWatcher {
public:
    struct Sighting {
        std::optional<Overview> overview; ///< Only if something has changed.
        std::optional<Progress> progress;
        bool workIsDue = false;
    };

    explicit SiteWatcher(Path siteFolder) : m_folder(std::move(siteFolder)) {}

    Sighting look(const QDateTime& now, bool force);

private:
    Path m_folder;
    Path m_journalPath;
    std::unique_ptr<Journal> m_journal;
    std::string m_lastSeen;
};

} // namespace arcferry
