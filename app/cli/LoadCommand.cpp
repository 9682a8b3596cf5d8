#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/jobs/load/Load.h"

namespace arcferry::cli {

namespace {

SheetOptions sheetOptions(const Call& call)
{
    // Not the site's encoding: UTF-8 text is often valid GB18030 too, and would be garbled without a fault.
    SheetOptions options{.sheet = call.value("sheet"),
                         .encoding = call.value("encoding").value_or("UTF-8"),
                         .separator = call.value("separator"),
                         .headerRow = call.number("header-row"),
                         .dateFormat = call.value("date-format")};
    if (call.has("decimal-comma") && call.has("decimal-point")) {
        throw Failure({.code = FaultCode::BadCall,
                       .value = QObject::tr("Give --decimal-comma or --decimal-point, not both.").toStdString()});
    }
    if (call.has("decimal-comma") || call.has("decimal-point")) {
        options.decimalMark = call.has("decimal-comma") ? DecimalMark::Comma : DecimalMark::Point;
    }
    return options;
}

int runLoad(const Call& call)
{
    const Path site = call.site();
    const LoadOptions options{.file = call.arguments().front(),
                              .sheet = sheetOptions(call),
                              .target = call.url("to"),
                              .table = call.required("table"),
                              .create = call.has("create"),
                              .columns = call.pairs("column"),
                              .ignoresOtherColumns = call.has("ignore-other-columns"),
                              .key = call.list("key"),
                              .mapping = call.has("no-mapping") ? "" : call.value("mapping"),
                              .dryRun = call.has("dry-run"),
                              .supersede = call.has("supersede"),
                              .again = call.has("again")};
    const JobResult result = runInTerminal([&](RunControl& control) { return loadFile(site, options, control); });
    const int code = printResult(result, call.wantsJson());
    if (!call.wantsJson() && !result.runs.empty() && result.runs.back().outcome == Outcome::AlreadyImported) {
        printLine(QObject::tr("--again loads them once more.").toStdString());
    }
    return code;
}

} // namespace

Command loadCommand()
{
    const QString name = QObject::tr("NAME");
    return {
        "load",
        QObject::tr("FILE"),
        QObject::tr("Load a CSV or Excel file into a table."),
        1,
        1,
        {{"table", QObject::tr("The table to load into."), name},
         {"to", QObject::tr("The database. Default: the site's archive."), QObject::tr("URL")},
         {"create", QObject::tr("Make the table if it is missing.")},
         {"sheet", QObject::tr("The sheet of a workbook."), name},
         {"encoding", QObject::tr("The encoding of a text file. Default: UTF-8."), name},
         {"separator", QObject::tr("What parts the fields of a text file, such as ; or tab."), QObject::tr("TEXT")},
         {"header-row", QObject::tr("The row with the headings; 0 if there is none."), QObject::tr("NUMBER")},
         {"decimal-comma", QObject::tr("1,5 is one and a half.")},
         {"decimal-point", QObject::tr("1.500 is one and a half.")},
         {"date-format", QObject::tr("How dates are typed, such as DD/MM/YYYY."), QObject::tr("MASK")},
         {"column", QObject::tr("HEADING=COLUMN sends a heading to a column; HEADING= leaves it out."),
          QObject::tr("PAIR")},
         {"ignore-other-columns", QObject::tr("Leave out the headings that the table has no column for.")},
         {"key", QObject::tr("The columns that tell one row from another, with commas between."), QObject::tr("NAMES")},
         {"mapping", QObject::tr("The mapping whose rules and checks apply."), QObject::tr("FILE")},
         {"no-mapping", QObject::tr("Copy the columns, even if the site has a mapping for the table.")},
         {"dry-run", QObject::tr("Report what would happen, and change nothing.")},
         {"supersede", QObject::tr("Replace archived rows that differ. Their old values are kept.")},
         {"again", QObject::tr("Load the file even if it has been loaded before.")}},
        runLoad};
}

} // namespace arcferry::cli
