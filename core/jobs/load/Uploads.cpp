#include "core/jobs/load/Uploads.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/rules/Mapping.h"

#include <ranges>

namespace arcferry {

namespace {

constexpr std::int64_t LoadsShown = 500;

bool isSpreadsheet(const Path& file)
{
    // Excel and LibreOffice keep a lock file beside each open workbook.
    const std::string name = file.filename();
    return !name.starts_with("~$") && !name.starts_with('.') &&
           positionOf({".xlsx", ".xlsm", ".xls", ".csv", ".tsv", ".txt"}, file.extension().string());
}

std::vector<Upload> uploadsIn(const Path& folder)
{
    std::vector<Upload> files;
    for (const Path& file : ifPresent(filesIn, folder)) {
        if (const std::optional<FileStamp> stamp = isSpreadsheet(file) ? stampOf(file) : std::nullopt) {
            files.push_back({file, stamp->size, stamp->modifiedNanoseconds / 1'000'000'000});
        }
    }
    std::ranges::stable_sort(files, std::greater(), &Upload::modifiedSeconds);
    return files;
}

std::vector<LoadTarget> targetsOf(const Site& site)
{
    const std::vector<Mapping> mappings = loadMappings(site.path(&Settings::mappings));
    std::vector<LoadTarget> targets;
    for (const std::string& table : site.openTarget()->tables()) {
        const auto mapping = std::ranges::find_if(
            mappings, [&](const Mapping& candidate) { return positionOf(candidate.tables(), table).has_value(); });
        if (mapping == mappings.end() && !lowerAscii(table).starts_with("arcferry_")) {
            targets.push_back({table});
        } else if (mapping != mappings.end() && mapping->kind == Mapping::Kind::Records && mapping->joins.empty()) {
            targets.push_back({table, mapping->label});
        }
    }
    return targets;
}

} // namespace

LoadOverview readLoadOverview(const Site& site)
{
    const Path folder = site.path(&Settings::uploads);
    return {folder, uploadsIn(folder), targetsOf(site),
            Journal(site.path(&Settings::journal)).runsOfJob("load", {}, LoadsShown)};
}

std::vector<RunSummary> importsAndLoads(const Site& site)
{
    Journal journal(site.path(&Settings::journal));
    std::vector<RunSummary> runs = journal.imports();
    for (const RunReport& load : journal.runsOfJob("load", {}, LoadsShown) | std::views::reverse) {
        runs.insert(std::ranges::lower_bound(runs, load.started, std::greater(), &RunSummary::started),
                    {.id = load.id, .packet = load.packet, .started = load.started, .outcome = load.outcome});
    }
    return runs;
}

} // namespace arcferry
