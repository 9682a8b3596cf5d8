#pragma once

#include "app/cli/Call.h"
#include "core/formats/sheet/SheetOptions.h"

// The options that several commands have.
namespace arcferry::cli {

QCommandLineOption reportOption(const char* name);
QCommandLineOption languageOption();
QCommandLineOption dryRunOption();
QCommandLineOption supersedeOption();
QCommandLineOption mappingOption();
QCommandLineOption noMappingOption();
/// Empty for no mapping, and nothing for the site's own.
std::optional<std::string> mappingOf(const Call& call);
QList<QCommandLineOption> sheetOptions();
SheetOptions sheetOptionsOf(const Call& call);

} // namespace arcferry::cli
