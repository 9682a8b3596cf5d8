#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/jobs/Backup.h"

namespace arcferry::cli {

Command backupCommand()
{
    const auto run = [](const Call& call) {
        const std::optional<Path> file = call.firstArgument();
        return printResult(runInTerminal([&](RunControl& control) { return backUpSite(call.site(), file, control); }),
                           call.wantsJson());
    };
    return {"backup",
            QObject::tr("[FILE]"),
            QObject::tr("Write the settings, mappings, journal and run records into a zip file."),
            0,
            1,
            {},
            run};
}

Command restoreCommand()
{
    const auto run = [](const Call& call) {
        const Site site = restoreSite(call.arguments().front(), call.value("site").value_or(Site::defaultFolder()));
        call.tell(
            worded(QObject::tr("The site %1 is restored. It needs its archive at %2 and its picture store at %3."),
                   site.folder().string(), site.fullUrl({}), site.path(&Settings::store).string()));
        return printResult({}, call.wantsJson(), {{"site", toQString(site.folder().string())}});
    };
    return {"restore", QObject::tr("FILE"), QObject::tr("Make the site from a backup."), 1, 1, {}, run};
}

} // namespace arcferry::cli
