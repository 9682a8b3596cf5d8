#include "core/jobs/send/Sending.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"

#include <QObject>

namespace arcferry {

namespace {

constexpr int SendingFormat = 1;

SentInput inputFrom(const TomlTable& table)
{
    table.allowOnly({"table", "query", "key", "stamp", "overlap", "day"});
    SentInput input{table.text("table", ""),
                    table.text("query", ""),
                    table.texts("key"),
                    table.text("stamp", ""),
                    table.has("overlap") ? std::optional(table.count("overlap", 0)) : std::nullopt,
                    table.text("day", ""),
                    table.place()};
    // It becomes a subquery, where the semicolon that people end a statement with would be a mistake.
    input.query.erase(input.query.find_last_not_of("; \t\r\n") + 1);
    if (input.table.empty() == input.query.empty()) {
        table.fail({}, worded(QObject::tr("Give either a table or a query.")));
    }
    return input;
}

std::string line(const char* key, const std::string& value)
{
    return value.empty() ? "" : key + (" = " + tomlString(value)) + "\n";
}

} // namespace

Sending Sending::parse(std::string_view text, const Path& file)
{
    constexpr std::size_t SenderLength = 4;
    const TomlTable root = TomlTable::parse(text, file, FaultCode::BadSettings);
    root.requireFormat(SendingFormat);
    root.allowOnly({"format", "sender", "source", "scans", "to", "times", "form", "sweep_hours", "keep_days", "input"});
    Sending sending{root.text("sender"), root.text("source"),    root.text("scans", ""),
                    root.text("to", ""), root.text("times", ""), root.choice("form", {"own", "old"}) == 1};
    sending.sweepHours = root.count("sweep_hours", sending.sweepHours);
    sending.keepDays = root.count("keep_days", sending.keepDays);
    const auto isPlain = [](char c) { return isDigit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
    if (sending.sender.size() != SenderLength || !std::ranges::all_of(sending.sender, isPlain)) {
        root.fail("sender", worded(QObject::tr("A sender's name is four letters or digits, like SY01.")));
    }
    requireDatabaseUrl(root, "source");
    requireLinkUrl(root, "to");
    requireTimes(root, "times");
    for (const std::string& name : root.table("input").keys()) {
        sending.inputs[name] = inputFrom(root.table("input").table(name));
    }
    if (sending.inputs.empty()) {
        root.fail({}, worded(QObject::tr("Name a table or a query for at least one kind of file.")));
    }
    return sending;
}

Sending Sending::of(const Site& site)
{
    if (!isPresent(site.sendingFile())) {
        throw Failure({.code = FaultCode::BadCall,
                       .file = site.sendingFile(),
                       .value = worded(QObject::tr(
                           "This site sends nothing, since it lacks this file. docs/sending.md describes it."))});
    }
    return parse(readFile(site.sendingFile()), site.sendingFile());
}

std::string Sending::toToml() const
{
    std::string text = "format = " + std::to_string(SendingFormat) + "\n" + line("sender", sender) +
                       line("source", source) + line("scans", scans) + line("to", to) + line("times", times) +
                       line("form", oldForm ? "old" : "own") + "sweep_hours = " + std::to_string(sweepHours) +
                       "\nkeep_days = " + std::to_string(keepDays) + "\n";
    for (const auto& [name, input] : inputs) {
        text += "\n[input." + tomlString(name) + "]\n" + line("table", input.table) + line("query", input.query);
        text += input.key.empty() ? "" : "key = " + tomlList(input.key) + "\n";
        text += line("stamp", input.stamp) + line("day", input.day);
        text += input.overlap ? "overlap = " + std::to_string(*input.overlap) + "\n" : "";
    }
    return text;
}

} // namespace arcferry
