#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/jobs/Tiering.h"
#include "core/jobs/views/StorageUse.h"

namespace arcferry::cli {

namespace {

int printUse(const Call& call)
{
    const Site site = Site::open(call.site());
    const StorageUse use = storageUse(site);
    call.tell(use.fastText());
    call.tell(use.coldText(site));
    call.tell(use.forecastText());
    const auto dayJson = [](const StoredDay& day) {
        return QJsonObject{{"day", toQString(day.name)},
                           {"tier", toQString(tierName(day.tier))},
                           {"scans", qint64{day.scans}},
                           {"bytes", qint64{day.bytes}}};
    };
    return printResult({}, call.wantsJson(),
                       {{"days", jsonArray(use.days, dayJson)},
                        {"fast_bytes", qint64{use.bytesIn(true)}},
                        {"cold_bytes", qint64{use.bytesIn(false)}},
                        {"free_bytes", static_cast<qint64>(use.fastDisk.free)},
                        {"full_on", use.fullOn ? QJsonValue(toQString(use.fullOn->toString())) : QJsonValue()}});
}

int runTier(const Call& call)
{
    if (call.has("status")) {
        return printUse(call);
    }
    const std::optional<Date> day = call.day("recall");
    if (day && call.has("dry-run")) {
        refuse(QObject::tr("A recall has no dry run."));
    }
    const TierOptions options{.coldStore = call.has("to") ? std::optional(call.required("to")) : std::nullopt,
                              .afterDays = call.number("older-than"),
                              .highWaterPercent = call.number("high-water"),
                              .dryRun = call.has("dry-run"),
                              .mayCreate = true};
    const auto job = [&](RunControl& control) {
        return day ? recallDays(call.site(), {*day}, control) : moveOldDays(call.site(), options, control);
    };
    return printResult(runInTerminal(job), call.wantsJson());
}

} // namespace

Command tierCommand()
{
    return {"tier",
            {},
            QObject::tr("Move old days of scans and packets to the cold store, or back."),
            0,
            0,
            {{"to", QObject::tr("The cold store. Default: as the settings say."), QObject::tr("FOLDER")},
             {"older-than", QObject::tr("Move what was imported so many days ago or earlier."), QObject::tr("DAYS")},
             {"high-water", QObject::tr("Move the oldest days while the disk is fuller than this."),
              QObject::tr("PERCENT")},
             dryRunOption(),
             {"recall", QObject::tr("Bring this day back to the fast store."), QObject::tr("DAY")},
             {"status", QObject::tr("Show the use of each store, and when the disk will be full.")}},
            runTier};
}

} // namespace arcferry::cli
