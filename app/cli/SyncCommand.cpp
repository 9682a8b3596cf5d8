#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Terminal.h"
#include "core/base/FileSystem.h"
#include "core/jobs/sync/Sync.h"

namespace arcferry::cli {

namespace {

/// The options go on top of the definition that is named, if one is.
SyncDefinition definitionFor(const Call& call, const Site& site)
{
    SyncDefinition definition;
    if (!call.arguments().empty()) {
        definition = loadSyncDefinition(site, call.arguments().front());
    } else {
        call.required("from");
        call.required("to");
    }
    definition.from = call.has("from") ? call.url("from") : definition.from;
    definition.to = call.has("to") ? call.url("to") : definition.to;
    definition.tables = call.has("tables") ? call.list("tables") : definition.tables;
    definition.excluded = call.has("exclude") ? call.list("exclude") : definition.excluded;
    std::erase_if(definition.rules,
                  [&](const auto& rule) { return call.has("tables") && !definition.takes(rule.first); });
    for (const auto& [table, column] : call.pairs("stamp")) {
        definition.rules[table].stamp = column;
    }
    for (const auto& [table, file] : call.pairs("mapping")) {
        definition.rules[table].mapping = fullPath(file);
    }
    return definition;
}

int runSync(const Call& call)
{
    const Site site = Site::open(call.site());
    const SyncDefinition definition = definitionFor(call, site);
    const SyncOptions options{call.has("dry-run"), call.has("check"), call.has("full"), call.has("confirm-deletes")};
    return printResult(
        runInTerminal([&](RunControl& control) { return syncTables(site.folder(), definition, options, control); }),
        call.wantsJson());
}

} // namespace

Command syncCommand()
{
    return {"sync",
            QObject::tr("[NAME]"),
            QObject::tr("Bring many tables up to date, schema first."),
            0,
            1,
            {{"from", QObject::tr("The source."), QObject::tr("URL")},
             {"to", QObject::tr("The target."), QObject::tr("URL")},
             {"tables", QObject::tr("Only these tables, with * and ?, and commas between."), QObject::tr("NAMES")},
             {"exclude", QObject::tr("Not these tables."), QObject::tr("NAMES")},
             {"stamp", QObject::tr("TABLE=COLUMN reads only the rows with a recent time stamp or number."),
              QObject::tr("PAIR")},
             {"mapping", QObject::tr("TABLE=FILE gives a table a mapping."), QObject::tr("PAIR")},
             {"dry-run", QObject::tr("Print the DDL and the counts, and change nothing.")},
             {"check", QObject::tr("Compare source and target row by row, and change nothing.")},
             {"full", QObject::tr("Read all of both sides, instead of going by the last sync.")},
             {"confirm-deletes", QObject::tr("Delete rows even where that needs confirming.")}},
            runSync};
}

} // namespace arcferry::cli
