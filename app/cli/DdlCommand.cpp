#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/jobs/TableDesigns.h"

namespace arcferry::cli {

Command ddlCommand()
{
    const auto run = [](const Call& call) {
        const Site site = Site::open(call.site());
        const DatabaseUrl url = DatabaseUrl::parse(call.value("target").value_or(site.settings().target));
        const std::string script = tableScript(loadMappings(site.path(&Settings::mappings)), dialectOf(url.engine));
        call.tell(script);
        return printResult({}, call.wantsJson(), {{"ddl", toQString(script)}});
    };
    return {"ddl",
            {},
            QObject::tr("Print the SQL that makes the site's tables, for a DBA to run."),
            0,
            0,
            {{"target", QObject::tr("The database to write it for. Default: the site's own."), QObject::tr("URL")}},
            run};
}

} // namespace arcferry::cli
