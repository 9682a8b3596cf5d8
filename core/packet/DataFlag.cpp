#include "core/packet/DataFlag.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

namespace arcferry {

void writeDataFlag(const Path& inbox, const DataFlag& flag)
{
    const Path path = inbox / "DataFlag.txt";
    const std::string heading = "[" + printable(flag.sender) + "]";
    std::string before = isPresent(path) ? readFile(path) : "";
    // Notepad's byte order mark would hide the first heading, and its old answer would stay on top.
    before.erase(0, before.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::string text;
    bool inOwnSection = false;
    for (std::string_view line : split(before, '\n')) {
        line = trimmed(line.substr(0, line.find('\r')));
        inOwnSection = line.starts_with('[') ? line == heading : inOwnSection;
        if (!inOwnSection && !line.empty()) {
            text.append(line).append("\n");
        }
    }
    text += heading + "\nFlag=" + (flag.importedWhole ? "0" : "1") + "\nFile=" + printable(flag.packet) +
            "\nInfor=" + printable(flag.information) + "\n";
    replaceFileDurably(path, text);
}

} // namespace arcferry
