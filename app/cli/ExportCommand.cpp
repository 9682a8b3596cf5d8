#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/jobs/Export.h"

namespace arcferry::cli {

namespace {

int runExport(const Call& call)
{
    const ExportOptions options{call.arguments(), call.list("run"), call.required("to")};
    if (call.has("table") != (options.dossiers.empty() && options.runs.empty())) {
        refuse(QObject::tr("Name dossiers or runs, or else a table."));
    }
    const auto job = [&](RunControl& control) {
        return call.has("table") ? exportTable(call.site(), call.required("table"), options.folder, control)
                                 : exportDossiers(call.site(), options, control);
    };
    return printResult(runInTerminal(job), call.wantsJson());
}

} // namespace

Command exportCommand()
{
    return {"export",
            QObject::tr("[DOSSIER...]"),
            QObject::tr("Write dossiers with their scans as a BagIt bag, or a table as a workbook."),
            0,
            SIZE_MAX,
            {{"to", QObject::tr("The new folder for the bag, or the .xlsx file for the table."), QObject::tr("PATH")},
             {"run", QObject::tr("All dossiers that these runs brought."), QObject::tr("NAMES")},
             {"table", QObject::tr("This whole table, instead of dossiers."), QObject::tr("NAME")}},
            runExport};
}

} // namespace arcferry::cli
