#include "core/site/Settings.h"

#include "core/base/Decoder.h"
#include "core/base/Result.h"
#include "core/base/Text.h"
#include "core/base/TomlTable.h"
#include "core/database/DatabaseUrl.h"
#include "core/transport/LinkUrl.h"

#include <QObject>
#include <QRegularExpression>
#include <QTime>

namespace arcferry {

namespace {

constexpr int SettingsFormat = 1;
constexpr std::int64_t LargestNumber = 1'000'000'000;

void read(const TomlTable& table, const SettingKey& key, std::string& value)
{
    value = table.text(key.name, value);
    if (key.section == "paths" && (value.empty() || value != printable(value))) {
        table.fail(
            key.name,
            worded(QObject::tr(
                "A path cannot be empty or hold control characters. Put one with backslashes in 'single quotes'.")));
    }
}

void read(const TomlTable& table, const SettingKey& key, std::int64_t& value)
{
    value = std::min(table.count(key.name, value), LargestNumber);
}

void read(const TomlTable& table, const SettingKey& key, bool& value)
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

const std::vector<SettingKey>& settingKeys() // NOLINT(readability-function-size): a table.
{
    static const std::vector<SettingKey> keys{
        {"", "note", &Settings::note, QT_TRANSLATE_NOOP("Setting", "Note")},
        {"", "demo", &Settings::demo, QT_TRANSLATE_NOOP("Setting", "This is a demo site")},
        {"", "target", &Settings::target, QT_TRANSLATE_NOOP("Setting", "Archive database")},
        {"", "encoding", &Settings::encoding, QT_TRANSLATE_NOOP("Setting", "Encoding of text files")},
        {"", "name_encoding", &Settings::nameEncoding,
         QT_TRANSLATE_NOOP("Setting", "Encoding of file names, if different")},
        {"", "pull_from", &Settings::pullFrom,
         QT_TRANSLATE_NOOP("Setting", "Fetch packets from, like sftp://user@host/folder")},
        {"", "unpacker", &Settings::unpacker, QT_TRANSLATE_NOOP("Setting", "Program for solid RAR 4")},
        {"", "arriving_minutes", &Settings::arrivingMinutes,
         QT_TRANSLATE_NOOP("Setting", "Minutes that a packet may take to arrive")},
        {"", "lock_seconds", &Settings::lockSeconds, QT_TRANSLATE_NOOP("Setting", "Seconds to wait for a lock")},
        {"paths", "mappings", &Settings::mappings, QT_TRANSLATE_NOOP("Setting", "Mappings")},
        {"paths", "inbox", &Settings::inbox, QT_TRANSLATE_NOOP("Setting", "Inbox")},
        {"paths", "done", &Settings::done, QT_TRANSLATE_NOOP("Setting", "Imported packets")},
        {"paths", "held", &Settings::held, QT_TRANSLATE_NOOP("Setting", "Held dossiers")},
        {"paths", "set_aside", &Settings::setAside, QT_TRANSLATE_NOOP("Setting", "Packets set aside")},
        {"paths", "undone", &Settings::undone, QT_TRANSLATE_NOOP("Setting", "Scans of undone runs")},
        {"paths", "midfiles", &Settings::midfiles, QT_TRANSLATE_NOOP("Setting", "Midfiles")},
        {"paths", "logs", &Settings::logs, QT_TRANSLATE_NOOP("Setting", "Logs")},
        {"paths", "store", &Settings::store, QT_TRANSLATE_NOOP("Setting", "Picture store")},
        {"paths", "uploads", &Settings::uploads, QT_TRANSLATE_NOOP("Setting", "Spreadsheets to load")},
        {"paths", "syncs", &Settings::syncs, QT_TRANSLATE_NOOP("Setting", "Definitions of syncs")},
        {"paths", "shadows", &Settings::shadows, QT_TRANSLATE_NOOP("Setting", "Shadows of tables")},
        {"paths", "outbox", &Settings::outbox, QT_TRANSLATE_NOOP("Setting", "Outbox")},
        {"paths", "sent", &Settings::sent, QT_TRANSLATE_NOOP("Setting", "Packets sent and confirmed")},
        {"paths", "reports", &Settings::reports, QT_TRANSLATE_NOOP("Setting", "Reports")},
        {"paths", "holidays", &Settings::holidays, QT_TRANSLATE_NOOP("Setting", "Holiday calendars")},
        {"paths", "history", &Settings::history, QT_TRANSLATE_NOOP("Setting", "Earlier versions of settings")},
        {"paths", "journal", &Settings::journal, QT_TRANSLATE_NOOP("Setting", "Journal file")},
        {"paths", "packet_list", &Settings::packetList, QT_TRANSLATE_NOOP("Setting", "List of imported packets")},
        {"schedule", "import", &Settings::importTimes,
         QT_TRANSLATE_NOOP("Setting", "Import every day at, like 12:00, 18:30")},
        {"schedule", "watch_inbox", &Settings::watchInbox,
         QT_TRANSLATE_NOOP("Setting", "Import as soon as a packet arrives")},
        {"schedule", "retry_minutes", &Settings::retryMinutes,
         QT_TRANSLATE_NOOP("Setting", "Minutes until a postponed import is tried again")},
        {"schedule", "missing_after_hours", &Settings::missingAfterHours,
         QT_TRANSLATE_NOOP("Setting", "Hours until a working day counts as missing (0: never)")},
        {"audit", "times", &Settings::auditTimes, QT_TRANSLATE_NOOP("Setting", "Audit every day at")},
        {"audit", "days", &Settings::auditDays,
         QT_TRANSLATE_NOOP("Setting", "Days that this audit looks back (0: everything)")},
        {"audit", "deep", &Settings::auditDeep, QT_TRANSLATE_NOOP("Setting", "This audit decodes each scan")},
        {"audit", "register_times", &Settings::registerTimes,
         QT_TRANSLATE_NOOP("Setting", "Write the monthly register every day at")},
        {"audit", "export_times", &Settings::exportTimes,
         QT_TRANSLATE_NOOP("Setting", "Export the newly imported dossiers every day at")},
        {"audit", "export_folder", &Settings::exportFolder, QT_TRANSLATE_NOOP("Setting", "Folder for these exports")},
        {"tier", "cold_store", &Settings::coldStore, QT_TRANSLATE_NOOP("Setting", "Cold store")},
        {"tier", "after_days", &Settings::coldAfterDays,
         QT_TRANSLATE_NOOP("Setting", "Move days older than so many days (0: never)")},
        {"tier", "high_water_percent", &Settings::highWaterPercent,
         QT_TRANSLATE_NOOP("Setting", "Move the oldest days while the disk is fuller than, in percent (0: never)")},
        {"tier", "recall_on_open", &Settings::recallOnOpen,
         QT_TRANSLATE_NOOP("Setting", "Recall a day when one of its pages is opened")},
        {"tier", "recalled_days", &Settings::recalledDays,
         QT_TRANSLATE_NOOP("Setting", "Days that a recalled day stays")},
        {"tier", "times", &Settings::tierTimes, QT_TRANSLATE_NOOP("Setting", "Move every day at")},
        {"backup", "folder", &Settings::backupFolder, QT_TRANSLATE_NOOP("Setting", "Folder for backups")},
        {"backup", "times", &Settings::backupTimes, QT_TRANSLATE_NOOP("Setting", "Back up every day at")},
        {"profile", "source", &Settings::profileSource, QT_TRANSLATE_NOOP("Setting", "File or database to profile")},
        {"profile", "table", &Settings::profileTable, QT_TRANSLATE_NOOP("Setting", "Its table")},
        {"profile", "into", &Settings::profileInto,
         QT_TRANSLATE_NOOP("Setting", "The archive's table that it is to fit")},
        {"profile", "times", &Settings::profileTimes, QT_TRANSLATE_NOOP("Setting", "Profile every day at")},
        {"mail", "server", &Settings::mailServer, QT_TRANSLATE_NOOP("Setting", "Mail server, like smtp://host:25")},
        {"mail", "from", &Settings::mailFrom, QT_TRANSLATE_NOOP("Setting", "From")},
        {"mail", "to", &Settings::mailTo, QT_TRANSLATE_NOOP("Setting", "To")},
        {"mail", "user", &Settings::mailUser, QT_TRANSLATE_NOOP("Setting", "User name, if the server asks for one")},
        {"limits", "members", &Settings::maxMembers, QT_TRANSLATE_NOOP("Setting", "Members in a packet")},
        {"limits", "unpacked_mb", &Settings::maxUnpackedMegabytes, QT_TRANSLATE_NOOP("Setting", "Unpacked size in MB")},
        {"limits", "line_kb", &Settings::maxLineKilobytes, QT_TRANSLATE_NOOP("Setting", "Length of a line in KB")},
    };
    return keys;
}

std::string keychainEntryFor(const std::string& url)
{
    return LinkUrl::namesServer(url) ? LinkUrl::parse(url).server() : keychainNameOf(url);
}

ArchiveOptions archiveOptions(const Settings& settings, const std::string& sender)
{
    return {settings.ofSender(sender).nameEncoding, settings.unpacker, static_cast<std::size_t>(settings.maxMembers)};
}

std::uint64_t maxUnpackedBytes(const Settings& settings)
{
    return static_cast<std::uint64_t>(settings.maxUnpackedMegabytes) * 1'000'000;
}

std::size_t maxLineBytes(const Settings& settings)
{
    return static_cast<std::size_t>(settings.maxLineKilobytes) * 1000;
}

std::optional<std::vector<int>> minutesOfDay(const std::string& times)
{
    static const QRegularExpression separators(QStringLiteral("[,;、 ]"));
    std::vector<int> minutes;
    for (const QString& word : toQString(halfWidth(times)).split(separators, Qt::SkipEmptyParts)) {
        const QTime time = QTime::fromString(word, u"H:mm");
        if (!time.isValid()) {
            return std::nullopt;
        }
        minutes.push_back(time.hour() * 60 + time.minute());
    }
    std::ranges::sort(minutes);
    return minutes;
}

void requireTimes(const TomlTable& table, std::string_view key)
{
    if (!minutesOfDay(table.text(key, ""))) {
        table.fail(key, worded(QObject::tr("Write the times of day like 12:00, 18:30.")));
    }
}

void requireDatabaseUrl(const TomlTable& table, std::string_view key)
{
    const std::string text = table.text(key);
    if (const auto url = attempt([&] { return DatabaseUrl::parse(text); }); !url) {
        table.fail(key, url.error().value);
    }
}

void requireLinkUrl(const TomlTable& table, std::string_view key)
{
    const std::string text = table.text(key, "");
    if (const auto url = attempt([&] { return LinkUrl::parse(text); }); !url) {
        table.fail(key, url.error().value);
    }
}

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
    for (const SettingKey& key : settingKeys()) {
        if (!known.contains(key.section)) {
            known[""].push_back(key.section);
        }
        known[key.section].push_back(key.name);
        std::visit([&](auto member) { read(tableOf(key.section), key, settings.*member); }, key.member);
        if (key.name.ends_with("times") || key.name == "import") {
            requireTimes(tableOf(key.section), key.name);
        }
    }
    for (const auto& [section, names] : known) {
        tableOf(section).allowOnly(names);
    }
    requireLinkUrl(root, "pull_from");
    if (settings.profileSource != withoutPasswords(settings.profileSource)) {
        requireDatabaseUrl(root.table("profile"), "source");
    }
    if (root.has("target")) {
        requireDatabaseUrl(root, "target");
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
    for (const SettingKey& key : settingKeys()) {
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
