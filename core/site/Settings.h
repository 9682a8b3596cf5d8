#pragma once

#include "core/base/File.h"

#include <map>
#include <optional>

namespace arcferry {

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
    std::string journal = "journal.db";
    std::string packetList = "tarfilelist.txt";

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

} // namespace arcferry
