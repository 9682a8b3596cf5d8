#include "core/site/Settings.h"

#include "core/base/Decoder.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"

#include <QObject>

#include <variant>

namespace arcferry {

namespace {

constexpr int SettingsFormat = 1;
constexpr std::int64_t LargestNumber = 1'000'000'000;

struct Key {
    std::string_view section;
    std::string_view name;
    std::variant<std::string Settings::*, std::int64_t Settings::*, bool Settings::*> member;
};

/// Every key, in the order of the file.
const std::vector<Key>& allKeys()
{
    static const std::vector<Key> keys{
        {"", "note", &Settings::note},
        {"", "demo", &Settings::demo},
        {"", "target", &Settings::target},
        {"", "encoding", &Settings::encoding},
        {"", "name_encoding", &Settings::nameEncoding},
        {"", "unpacker", &Settings::unpacker},
        {"", "arriving_minutes", &Settings::arrivingMinutes},
        {"", "lock_seconds", &Settings::lockSeconds},
        {"paths", "mappings", &Settings::mappings},
        {"paths", "inbox", &Settings::inbox},
        {"paths", "done", &Settings::done},
        {"paths", "held", &Settings::held},
        {"paths", "set_aside", &Settings::setAside},
        {"paths", "undone", &Settings::undone},
        {"paths", "midfiles", &Settings::midfiles},
        {"paths", "logs", &Settings::logs},
        {"paths", "store", &Settings::store},
        {"paths", "journal", &Settings::journal},
        {"paths", "packet_list", &Settings::packetList},
        {"limits", "members", &Settings::maxMembers},
        {"limits", "unpacked_mb", &Settings::maxUnpackedMegabytes},
        {"limits", "line_kb", &Settings::maxLineKilobytes},
    };
    return keys;
}

void read(const TomlTable& table, const Key& key, std::string& value)
{
    value = table.text(key.name, value);
    if (key.section == "paths" && (value.empty() || value != printable(value))) {
        table.fail(
            key.name,
            worded(QObject::tr(
                "A path cannot be empty or hold control characters. Put one with backslashes in 'single quotes'.")));
    }
}

void read(const TomlTable& table, const Key& key, std::int64_t& value)
{
    value = std::min(table.count(key.name, value), LargestNumber);
}

void read(const TomlTable& table, const Key& key, bool& value)
{
    value = table.flag(key.name, value);
}

std::string spelt(const std::string& value)
{
    return tomlString(value);
}

std::string spelt(std::int64_t value)
{
    return std::to_string(value);
}

std::string spelt(bool value)
{
    return value ? "true" : "false";
}

void checkEncodings(const TomlTable& table)
{
    for (const char* key : {"encoding", "name_encoding"}) {
        if (const std::string name = table.text(key, ""); !name.empty() && !Decoder::knows(name)) {
            table.fail(key, worded(QObject::tr("%1 is no known encoding."), name));
        }
    }
}

} // namespace

SenderSettings Settings::ofSender(const std::string& sender) const
{
    const auto first = [](std::initializer_list<std::string> choices) {
        return *std::ranges::find_if_not(choices, &std::string::empty);
    };
    const SenderSettings own = senders.contains(sender) ? senders.at(sender) : SenderSettings();
    return {first({own.encoding, encoding, "UTF-8"}),
            first({own.nameEncoding, own.encoding, nameEncoding, encoding, "UTF-8"})};
}

Settings Settings::parse(std::string_view text, const std::string& file)
{
    const TomlTable root = TomlTable::parse(text, file, FaultCode::BadSettings);
    root.requireFormat(SettingsFormat);
    const auto tableOf = [&](std::string_view section) { return section.empty() ? root : root.table(section); };
    Settings settings;
    std::map<std::string_view, std::vector<std::string_view>> known{{"", {"format", "senders"}}};
    for (const Key& key : allKeys()) {
        if (!known.contains(key.section)) {
            known[""].push_back(key.section);
        }
        known[key.section].push_back(key.name);
        std::visit([&](auto member) { read(tableOf(key.section), key, settings.*member); }, key.member);
    }
    for (const auto& [section, names] : known) {
        tableOf(section).allowOnly(names);
    }
    checkEncodings(root);
    for (const std::string& name : root.table("senders").keys()) {
        const TomlTable sender = root.table("senders").table(name);
        sender.allowOnly({"encoding", "name_encoding"});
        checkEncodings(sender);
        settings.senders[name] = {sender.text("encoding", ""), sender.text("name_encoding", "")};
    }
    return settings;
}

std::string Settings::toToml() const
{
    std::string text = "format = " + std::to_string(SettingsFormat) + "\n";
    std::string_view section;
    for (const Key& key : allKeys()) {
        if (std::exchange(section, key.section) != key.section) {
            text.append("\n[").append(section).append("]\n");
        }
        text.append(key.name)
            .append(" = ")
            .append(std::visit([this](auto member) { return spelt(this->*member); }, key.member))
            .append("\n");
    }
    for (const auto& [name, sender] : senders) {
        text += "\n[senders." + tomlString(name) + "]\nencoding = " + tomlString(sender.encoding) +
                "\nname_encoding = " + tomlString(sender.nameEncoding) + "\n";
    }
    return text;
}

} // namespace arcferry
