#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/jobs/Setup.h"

namespace arcferry::cli {

namespace {

/// `init` and `demo` differ only in how they set the site up.
Command setupCommand(const QString& name, const QString& summary, Site (*setUp)(const Path&, const SetupOptions&))
{
    const auto run = [setUp](const Call& call) {
        const Path folder = call.firstArgument().value_or(call.value("site").value_or(Site::defaultFolder()));
        if (fullPath(call.value("site").value_or(folder)) != fullPath(folder)) {
            refuse(QObject::tr("Two different sites are named."));
        }
        const Site site = setUp(folder, {call.value("target"), call.value("encoding")});
        call.tell(worded(QObject::tr("The site %1 is ready. Its inbox is %2."), site.folder().string(),
                         site.path(&Settings::inbox).string()));
        return printResult({}, call.wantsJson(), {{"site", toQString(site.folder().string())}});
    };
    return {name,
            QObject::tr("SITE"),
            summary,
            0,
            1,
            {{"target", QObject::tr("The archive's database. Default: sqlite:archive.db, in the site."),
              QObject::tr("URL")},
             {"encoding", QObject::tr("The encoding of the senders' text, such as GB18030. Default: UTF-8."),
              QObject::tr("NAME")}},
            run};
}

} // namespace

Command initCommand()
{
    return setupCommand("init", QObject::tr("Make a site, and the tables that are missing."), setUpSite);
}

Command demoCommand()
{
    return setupCommand("demo", QObject::tr("Make a site with invented packets waiting."), setUpDemo);
}

} // namespace arcferry::cli
