#pragma once

#include "core/base/File.h"

namespace arcferry {

/// The answer that existing senders read from the inbox.
struct DataFlag {
    std::string sender;
    bool importedWhole = false;
    std::string packet;
    std::string information;
};

/// Replaces the sender's section of DataFlag.txt, and keeps those of the others.
void writeDataFlag(const Path& inbox, const DataFlag& flag);

} // namespace arcferry
