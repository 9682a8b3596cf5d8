#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SharedOptions.h"
#include "app/cli/Terminal.h"
#include "core/jobs/load/Load.h"

namespace arcferry::cli {

namespace {

int runLoad(const Call& call)
{
    const Path site = call.site();
    const LoadOptions options{.file = call.arguments().front(),
                              .sheet = sheetOptionsOf(call),
                              .target = call.url("to"),
                              .table = call.required("table"),
                              .create = call.has("create"),
                              .columns = call.pairs("column"),
                              .ignoresOtherColumns = call.has("ignore-other-columns"),
                              .key = call.list("key"),
                              .mapping = mappingOf(call),
                              .dryRun = call.has("dry-run"),
                              .supersede = call.has("supersede"),
                              .again = call.has("again")};
    const JobResult result = runInTerminal([&](RunControl& control) { return loadFile(site, options, control); });
    const int code = printResult(result, call.wantsJson());
    if (!result.runs.empty() && result.runs.back().outcome == Outcome::AlreadyImported) {
        call.tell(QObject::tr("--again loads them once more.").toStdString());
    }
    return code;
}

} // namespace

Command loadCommand()
{
    const QString name = QObject::tr("NAME");
    return {"load",
            QObject::tr("FILE"),
            QObject::tr("Load a CSV or Excel file into a table."),
            1,
            1,
            QList<QCommandLineOption>{
                {"table", QObject::tr("The table to load into."), name},
                {"to", QObject::tr("The database. Default: the site's archive."), QObject::tr("URL")},
                {"create", QObject::tr("Make the table if it is missing.")},
                {"column", QObject::tr("HEADING=COLUMN sends a heading to a column; HEADING= leaves it out."),
                 QObject::tr("PAIR")},
                {"ignore-other-columns", QObject::tr("Leave out the headings that the table has no column for.")},
                {"key", QObject::tr("The columns that tell one row from another, with commas between."),
                 QObject::tr("NAMES")},
                mappingOption(),
                noMappingOption(),
                dryRunOption(),
                supersedeOption(),
                {"again", QObject::tr("Load the file even if it has been loaded before.")}} +
                sheetOptions(),
            runLoad};
}

} // namespace arcferry::cli
