#pragma once

#include "core/packet/Archive.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace arcferry {

class TomlTable;

struct SenderSettings {
    std::string encoding;     ///< Of text files. Empty: as for the site.
    std::string nameEncoding; ///< Of member names that are not declared as Unicode. Empty: as the text.
};

/// What arcferry.toml says. Paths are as typed: relative ones start at the site.
struct Settings {
    std::string note;
    bool demo = false;
    std::string target = "sqlite:archive.db";
    std::string encoding = "UTF-8";
    std::string nameEncoding;
    std::string unpacker = "unar";
    std::int64_t arrivingMinutes = 30;
    std::int64_t lockSeconds = 10;

    std::string mappings = "mappings";
    std::string inbox = "inbox";
    std::string done = "done";
    std::string held = "held";
    std::string setAside = "set-aside";
    std::string undone = "undone";
    std::string midfiles = "midfiles";
    std::string logs = "logs";
    std::string store = "store";
    std::string uploads = "uploads";
    std::string syncs = "syncs";
    std::string shadows = "shadows";
    std::string outbox = "outbox";
    std::string sent = "sent";
    std::string reports = "reports";
    std::string holidays = "holidays";
    std::string history = "history";
    std::string journal = "journal.db";
    std::string packetList = "tarfilelist.txt";

    std::string importTimes; ///< "12:00, 18:30"
    bool watchInbox = false;
    std::int64_t retryMinutes = 15;
    std::int64_t missingAfterHours = 34; ///< From the start of a working day; 0 never calls a day missing.

    std::string pullFrom; ///< A folder or server from which packets are fetched into the inbox.

    std::string auditTimes;
    std::int64_t auditDays = 30; ///< How far back the timer's audit goes; 0 is everything.
    bool auditDeep = false;
    std::string registerTimes;
    std::string exportFolder;
    std::string exportTimes;
    std::string profileSource; ///< A file, or a database's URL.
    std::string profileTable;
    std::string profileInto;
    std::string profileTimes;
    std::string backupFolder;
    std::string backupTimes;

    std::string coldStore;
    std::int64_t coldAfterDays = 365;  ///< 0: not by age.
    std::int64_t highWaterPercent = 0; ///< 0: not by the disk's use.
    bool recallOnOpen = true;
    std::int64_t recalledDays = 30;
    std::string tierTimes;

    std::string mailServer; ///< "smtp://host:25" or "smtps://host"; empty sends no mail.
    std::string mailFrom;
    std::string mailTo; ///< Several are separated by commas.
    std::string mailUser;

    std::int64_t maxMembers = 500'000;
    std::int64_t maxUnpackedMegabytes = 500'000;
    std::int64_t maxLineKilobytes = 1000;

    std::map<std::string, SenderSettings> senders;

    /// With nothing left empty.
    SenderSettings ofSender(const std::string& sender) const;

    /// Throws BadSettings with the line of the mistake.
    static Settings parse(std::string_view text, const std::string& file);
    std::string toToml() const;
};

/// "12:00, 18:30" in minutes after midnight, sorted; nothing if one is no time.
std::optional<std::vector<int>> minutesOfDay(const std::string& times);
// These throw BadSettings with the key's line.
void requireTimes(const TomlTable& table, std::string_view key);
void requireDatabaseUrl(const TomlTable& table, std::string_view key);
void requireLinkUrl(const TomlTable& table, std::string_view key);

/// The name under which the keychain holds the password of a database or a file server. Throws BadSettings.
std::string keychainEntryFor(const std::string& url);

ArchiveOptions archiveOptions(const Settings& settings, const std::string& sender);
std::uint64_t maxUnpackedBytes(const Settings& settings);
std::size_t maxLineBytes(const Settings& settings);

struct SettingKey {
    std::string_view section;
    std::string_view name;
    std::variant<std::string Settings::*, std::int64_t Settings::*, bool Settings::*> member;
    const char* label; ///< A translation source in the context "Setting".
};

/// Every key but those of the senders, in the order of the file.
const std::vector<SettingKey>& settingKeys();

} // namespace arcferry
