#include "core/jobs/sync/SyncDefinition.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/rules/Pattern.h"

#include <QObject>

namespace arcferry {

namespace {

constexpr int SyncFormat = 1;

bool matchesAny(const std::vector<std::string>& patterns, const std::string& table)
{
    return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return Pattern::compile(Pattern::fromWildcards(pattern, {{"*", ".*"}, {"?", "."}}), "i")->matchesWhole(table);
    });
}

} // namespace

bool SyncDefinition::takes(const std::string& table) const
{
    return !lowerAscii(table).starts_with("arcferry_") && (tables.empty() || matchesAny(tables, table)) &&
           !matchesAny(excluded, table);
}

TableRule SyncDefinition::ruleFor(const std::string& table) const
{
    const auto found =
        std::ranges::find_if(rules, [&](const auto& named) { return sameIgnoringCase(named.first, table); });
    return found == rules.end() ? TableRule() : found->second;
}

SyncDefinition SyncDefinition::parse(std::string_view text, const Path& file)
{
    const TomlTable root = TomlTable::parse(text, file, FaultCode::BadSettings);
    root.requireFormat(SyncFormat);
    root.allowOnly({"format", "from", "to", "tables", "exclude", "times", "sweep_hours", "table"});
    SyncDefinition definition{file.stem(),          root.text("from"),     root.text("to", ""),
                              root.texts("tables"), root.texts("exclude"), root.text("times", "")};
    definition.sweepHours = root.count("sweep_hours", definition.sweepHours);
    requireDatabaseUrl(root, "from");
    if (!definition.to.empty()) {
        requireDatabaseUrl(root, "to");
    }
    requireTimes(root, "times");
    for (const std::string& name : root.table("table").keys()) {
        const TomlTable table = root.table("table").table(name);
        table.allowOnly({"stamp", "overlap", "mapping"});
        definition.rules[name] = {table.text("stamp", ""),
                                  table.has("overlap") ? std::optional(table.count("overlap", 0)) : std::nullopt,
                                  table.text("mapping", "")};
    }
    return definition;
}

std::string SyncDefinition::toToml() const
{
    std::string text = "format = " + std::to_string(SyncFormat) + "\nfrom = " + tomlString(from) +
                       "\nto = " + tomlString(to) + "\ntables = " + tomlList(tables) +
                       "\nexclude = " + tomlList(excluded) + "\ntimes = " + tomlString(times) +
                       "\nsweep_hours = " + std::to_string(sweepHours) + "\n";
    for (const auto& [table, rule] : rules) {
        text += "\n[table." + tomlString(table) + "]\n";
        text += rule.stamp.empty() ? "" : "stamp = " + tomlString(rule.stamp) + "\n";
        text += rule.overlap ? "overlap = " + std::to_string(*rule.overlap) + "\n" : "";
        text += rule.mapping.empty() ? "" : "mapping = " + tomlString(rule.mapping.string()) + "\n";
    }
    return text;
}

Path syncFile(const Site& site, const std::string& name)
{
    return site.path(&Settings::syncs) / (name + ".toml");
}

std::string syncScheduleKey(const std::string& name)
{
    return "schedule.sync." + name;
}

std::vector<std::string> syncNames(const Site& site)
{
    std::vector<std::string> names;
    const Path folder = site.path(&Settings::syncs);
    for (const Path& file : ifPresent(filesIn, folder)) {
        if (file.extension() == ".toml") {
            names.push_back(file.stem());
        }
    }
    return names;
}

SyncDefinition loadSyncDefinition(const Site& site, const std::string& name)
{
    const Path file = syncFile(site, name);
    requireFile(file);
    return SyncDefinition::parse(readFile(file), file);
}

} // namespace arcferry
