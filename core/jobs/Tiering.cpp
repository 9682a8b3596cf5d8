#include "core/jobs/Tiering.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/jobs/Chore.h"
#include "core/jobs/StoredRows.h"
#include "core/store/ColdStore.h"

namespace arcferry {

namespace {

constexpr std::size_t DayLength = 8;

/// A day's folder in the store, and those of its runs among the kept packets; links too.
using Days = std::map<std::string, std::vector<Path>>;

Days daysOf(const Site& site)
{
    Days days;
    for (const Path& parent : {site.path(&Settings::store), site.path(&Settings::done)}) {
        for (const Path& folder : ifPresent(pathsIn, parent)) {
            const std::string day = folder.filename().string().substr(0, DayLength);
            if (allDigits(day) && Date::parse(day) && (linkTargetOf(folder) || std::filesystem::is_directory(folder))) {
                days[day].push_back(folder);
            }
        }
    }
    return days;
}

bool isCold(const Path& folder)
{
    return linkTargetOf(folder).has_value();
}

std::string recalledKey(const std::string& day)
{
    return "recalled." + day;
}

bool isInside(const Path& inner, const Path& outer)
{
    return (std::filesystem::weakly_canonical(inner).string() + "/")
        .starts_with(std::filesystem::weakly_canonical(outer).string() + "/");
}

class Mover {
public:
    Mover(Session& session, RunControl& control, RunReport& report)
        : m_session(session), m_site(session.site), m_control(control), m_report(report),
          m_runs(session.standingRuns()), m_days(daysOf(m_site)),
          m_lock(File::append(session.store.root() / ".tiering.lock"))
    {
        // Sites that share the store share its staging folder.
        if (!m_lock.tryLock()) {
            throw Failure({.code = FaultCode::SiteBusy, .file = session.store.root()});
        }
        control.enter(Stage::Move);
        for (const auto setting : {&Settings::store, &Settings::done}) {
            if (!report.dryRun) {
                ColdStore::tidy(m_site.path(setting));
            }
        }
    }

    void moveOld(const TierOptions& options)
    {
        const ColdStore cold = openColdStore(options);
        const std::int64_t afterDays = options.afterDays.value_or(m_site.settings().coldAfterDays);
        const std::int64_t highWater = options.highWaterPercent.value_or(m_site.settings().highWaterPercent);
        for (const auto& [day, folders] : m_days) {
            for (const Path& folder : options.dryRun ? std::vector<Path>() : folders) {
                cold.adopt(folder, kindOf(folder));
            }
            const bool isOld = afterDays > 0 && ageOf(day) >= Decimal(afterDays) && !isRecalled(day);
            if (ageOf(day) <= Decimal(0) || std::ranges::all_of(folders, isCold) ||
                (!isOld && !isFullerThan(highWater))) {
                continue;
            }
            handleDay(day, [&](const Path& folder, const FileDigests& digests) -> std::uint64_t {
                return isCold(folder)   ? 0
                       : options.dryRun ? bytesBelow(folder)
                                        : cold.moveIn(folder, kindOf(folder), digests, m_control);
            });
        }
    }

    void recall(const std::string& day)
    {
        if (!m_days.contains(day)) {
            refuseCall(worded(QObject::tr("Nothing was imported on %1."), day));
        }
        m_session.journal.remember(recalledKey(day), localTime());
        handleDay(day, [&](const Path& folder, const FileDigests& digests) {
            return isCold(folder) ? ColdStore::recall(folder, digests, m_control) : 0;
        });
    }

private:
    std::string kindOf(const Path& folder) const
    {
        return folder.parent_path() == m_session.store.root() ? "store" : "done";
    }

    static Decimal ageOf(const std::string& time) { return Date::now().midnight().daysSince(*Date::parse(time)); }

    static std::uint64_t bytesBelow(const Path& folder)
    {
        std::uint64_t bytes = 0;
        std::ranges::for_each(namesBelow(folder), [&](const std::string& name) { bytes += sizeOf(folder / name); });
        return bytes;
    }

    bool isRecalled(const std::string& day) const
    {
        const std::string time = m_session.journal.recall(recalledKey(day));
        return !time.empty() && ageOf(time) < Decimal(m_site.settings().recalledDays);
    }

    bool isFullerThan(std::int64_t percent) const
    {
        const DiskSpace disk = diskSpaceAt(m_session.store.root());
        const std::uint64_t free = disk.free + (m_report.dryRun ? static_cast<std::uint64_t>(m_report.bytes) : 0);
        return percent > 0 &&
               free < disk.size / 100 * static_cast<std::uint64_t>(std::max<std::int64_t>(100 - percent, 0));
    }

    ColdStore openColdStore(const TierOptions& options) const
    {
        if (!options.coldStore && m_site.settings().coldStore.empty()) {
            throw Failure({.code = FaultCode::BadSettings, .value = worded(QObject::tr("No cold store is set."))});
        }
        const Path root = options.coldStore ? fullPath(*options.coldStore) : m_site.path(&Settings::coldStore);
        if (isInside(root, m_session.store.root()) || isInside(root, m_site.path(&Settings::done))) {
            throw Failure(
                {.code = FaultCode::BadSettings,
                 .value = worded(QObject::tr("The cold store must lie outside the folders that move to it."))});
        }
        const ColdStore cold(root, m_session.targetIdentity);
        const auto leadsThere = [&](const Path& folder) { return isInside(linkTargetOf(folder).value_or("/"), root); };
        const bool isInUse =
            std::ranges::any_of(m_days, [&](const auto& day) { return std::ranges::any_of(day.second, leadsThere); });
        if (!cold.isOnline() && (isInUse || !options.mayCreate)) {
            throw Failure({.code = FaultCode::ColdOffline, .value = root});
        }
        if (!cold.isOnline() && !options.dryRun) {
            cold.create();
        }
        return cold;
    }

    /// By their paths below the day's folder.
    FileDigests digestsOf(const std::string& day) const
    {
        FileDigests digests;
        for (const LedgerEntry& run : m_runs) {
            if (run.folder.starts_with(day + "/")) {
                for (const auto& [path, digest] : recordOf(m_session.store, run).scans()) {
                    digests.emplace(path.substr(DayLength + 1), digest);
                }
            }
        }
        return digests;
    }

    /// A day with a damaged scan stays where it is, and the others go on.
    void handleDay(const std::string& day, const std::function<std::uint64_t(const Path&, const FileDigests&)>& move)
    {
        const auto moved = attempt([&] {
            const FileDigests digests = digestsOf(day);
            for (const Path& folder : m_days.at(day)) {
                m_report.bytes += static_cast<std::int64_t>(
                    move(folder, folder == m_session.store.root() / day ? digests : FileDigests()));
            }
        });
        if (moved) {
            m_report.days.push_back(day);
        } else if (moved.error().blame() == Blame::Data) {
            m_report.addFault(moved.error());
            m_report.outcome = Outcome::FaultsFound;
        } else {
            throw Failure(moved.error());
        }
    }

    Session& m_session;
    const Site& m_site;
    RunControl& m_control;
    RunReport& m_report;
    std::vector<LedgerEntry> m_runs;
    Days m_days;
    File m_lock;
};

JobResult runMover(const Path& siteFolder, const RunReport& start, RunControl& control,
                   const std::function<void(Mover&)>& work)
{
    return runJob(siteFolder, {.dryRun = start.dryRun}, control, [&](Session& session, JobResult& result) {
        result.runs.push_back(doChore(session.site, control, start, [&](RunReport& report) {
            Mover mover(session, control, report);
            work(mover);
        }));
    });
}

} // namespace

JobResult moveOldDays(const Path& siteFolder, const TierOptions& options, RunControl& control)
{
    return runMover(siteFolder, {.job = "tier", .dryRun = options.dryRun, .packet = "tier"}, control,
                    [&](Mover& mover) { mover.moveOld(options); });
}

JobResult recallDays(const Path& siteFolder, const std::vector<Date>& days, RunControl& control)
{
    return runMover(siteFolder, {.job = "recall", .packet = "recall"}, control, [&](Mover& mover) {
        std::ranges::for_each(days, [&](const Date& day) { mover.recall(compactDay(day.toString())); });
    });
}

} // namespace arcferry
