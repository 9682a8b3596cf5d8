#pragma once

#include "core/base/File.h"

#include <optional>

namespace arcferry {

inline constexpr std::string_view DataFlagName = "DataFlag.txt";

inline std::string receiptName(const std::string& packet)
{
    return packet + ".receipt.json";
}

/// The answer that existing senders read from the inbox.
struct DataFlag {
    std::string sender;
    bool importedWhole = false;
    std::string packet;
    std::string information;
};

/// Replaces the sender's section of DataFlag.txt, and keeps those of the others.
void writeDataFlag(const Path& inbox, const DataFlag& flag);
/// What a receiver that is not ours has answered this sender. Its file is in GB18030, as the old form is.
std::optional<DataFlag> readDataFlag(std::string_view bytes, const std::string& sender);

} // namespace arcferry
