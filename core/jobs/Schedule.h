#pragma once

#include "core/jobs/TimedJobs.h"

#include <QDateTime>

namespace arcferry {

/// The site's timer. What it has done is in the journal, so the console and `arcferry-cli schedule` keep one and the
/// same schedule, and a time that passed during sleep or while neither ran is caught up. It goes by the wall clock
/// that the caller gives it, and is to be asked every few seconds.
class Schedule {
public:
    explicit Schedule(const Path& siteFolder);

    /// True if a time of day has passed, a retry is due, or the watched inbox has changed.
    bool isImportDue(const QDateTime& now);
    /// Imports what waits, and notes what that means for the next time.
    JobResult import(const QDateTime& now, RunControl& control);
    /// True if the import or any other job is due, and no other timer is at work on the site.
    bool isWorkDue(const QDateTime& now);
    /// Runs all that is due, the import first; nothing while another timer is at work.
    JobResult doDueWork(const QDateTime& now, RunControl& control);
    /// Raises alerts for missing days, and mails those that nobody has been told of.
    void tendAlerts(const QDateTime& now);
    std::optional<QDateTime> nextImport(const QDateTime& now);

private:
    bool isDue(const TimedJob& job, const QDateTime& now);
    bool hasTimeCome(const std::string& times, const std::string& lastKey, const std::string& retryKey,
                     const QDateTime& now);
    /// Runs the job, and notes when it is to be tried again, if at all.
    JobResult runAndNote(const TimedJob& job, const std::string& retryKey, const QDateTime& now, RunControl& control);
    std::optional<QDateTime> recallTime(const std::string& key);
    std::optional<QDateTime> retryTime(const std::string& key, const QDateTime& now);
    std::string settledInbox(const QDateTime& now) const;
    std::string leftInInbox(const std::string& before, const QDateTime& now) const;
    std::optional<File> takeTurn(const char* lockName) const;

    Site m_site;
    Journal m_journal;
};

} // namespace arcferry
