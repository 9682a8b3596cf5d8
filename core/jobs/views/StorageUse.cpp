#include "core/jobs/views/StorageUse.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/site/Journal.h"
#include "core/store/ColdStore.h"

namespace arcferry {

namespace {

using Tier = StoredDay::Tier;

Tier tierOf(const Path& folder)
{
    return !linkTargetOf(folder) ? Tier::Fast : ColdStore::offlineRootOf(folder) ? Tier::Offline : Tier::Cold;
}

void forecast(StorageUse& use)
{
    constexpr std::int64_t DaysJudged = 30;
    constexpr std::int64_t FarthestDays = 36'500;
    const Date today = Date::now().midnight();
    std::int64_t recent = 0;
    std::int64_t span = 1;
    for (const StoredDay& day : use.days) {
        const std::int64_t age = today.daysSince(*Date::parse(day.name)).toInteger().value_or(0);
        span = std::clamp(age + 1, span, DaysJudged);
        recent += age < DaysJudged ? day.bytes : 0;
    }
    use.bytesPerDay = recent / span;
    if (const std::int64_t left =
            static_cast<std::int64_t>(use.fastDisk.free) / std::max<std::int64_t>(use.bytesPerDay, 1);
        use.bytesPerDay > 0 && left < FarthestDays) {
        use.fullOn = today.plusDays(Decimal(left));
    }
}

} // namespace

std::int64_t StorageUse::bytesIn(bool fastTier) const
{
    std::int64_t bytes = 0;
    std::ranges::for_each(days,
                          [&](const StoredDay& day) { bytes += (day.tier == Tier::Fast) == fastTier ? day.bytes : 0; });
    return bytes;
}

std::string StorageUse::fastText() const
{
    return worded(QObject::tr("The fast store holds %1. Its disk has %2 free, of %3."),
                  sizeText(static_cast<std::uint64_t>(bytesIn(true))), sizeText(fastDisk.free),
                  sizeText(fastDisk.size));
}

std::string StorageUse::coldText(const Site& site) const
{
    const std::string held = sizeText(static_cast<std::uint64_t>(bytesIn(false)));
    if (coldDisk) {
        return worded(QObject::tr("The cold store holds %1. Its disk has %2 free, of %3."), held,
                      sizeText(coldDisk->free), sizeText(coldDisk->size));
    }
    if (std::ranges::count(days, Tier::Offline, &StoredDay::tier) > 0) {
        return worded(QObject::tr("The cold store holds %1, and is offline."), held);
    }
    return bytesIn(false) > 0 || !site.settings().coldStore.empty()
               ? worded(QObject::tr("The cold store holds %1."), held)
               : worded(QObject::tr("No cold store is set."));
}

std::string StorageUse::forecastText() const
{
    return fullOn ? worded(QObject::tr("At %1 a day, the fast disk will be full on %2 unless days are moved."),
                           sizeText(static_cast<std::uint64_t>(bytesPerDay)), fullOn->toString())
                  : worded(QObject::tr("At last month's rate, the fast disk will not be full within a hundred years."));
}

StorageUse storageUse(const Site& site)
{
    std::map<std::string, StoredDay> days;
    for (const RunReport& run : Journal(site.path(&Settings::journal)).runsOfJob("import", {}, -1)) {
        if (isArchived(run.outcome)) {
            const std::string name = compactDay(run.started);
            if (!days.contains(name)) {
                days[name] = {name, tierOf(site.path(&Settings::store) / name)};
            }
            StoredDay& day = days[name];
            day.tier = std::max(day.tier, tierOf(site.path(&Settings::done) / run.id));
            day.scans += run.stands() ? run.scans().added + run.scans().replaced : 0;
            day.bytes += run.bytes + (run.stands() ? run.scanBytes : 0);
        }
    }
    StorageUse use{.fastDisk = diskSpaceAt(site.path(&Settings::store))};
    std::ranges::transform(days, std::back_inserter(use.days), [](const auto& entry) { return entry.second; });
    if (const Path cold = site.path(&Settings::coldStore);
        !site.settings().coldStore.empty() && ColdStore(cold, {}).isOnline()) {
        use.coldDisk = diskSpaceAt(cold);
    }
    forecast(use);
    return use;
}

std::string_view tierName(Tier tier)
{
    return std::array{"fast", "cold", "offline"}.at(static_cast<std::size_t>(tier));
}

std::string tierTitle(Tier tier)
{
    return std::array{QObject::tr("Fast store"), QObject::tr("Cold store"), QObject::tr("Cold store, offline")}
        .at(static_cast<std::size_t>(tier))
        .toStdString();
}

} // namespace arcferry
