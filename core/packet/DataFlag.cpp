#include "core/packet/DataFlag.h"

#include "core/base/Decoder.h"
#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <map>

namespace arcferry {

void writeDataFlag(const Path& inbox, const DataFlag& flag)
{
    const Path path = inbox / DataFlagName;
    const std::string heading = "[" + printable(flag.sender) + "]";
    std::string before = isPresent(path) ? readFile(path) : "";
    // Notepad's byte order mark would hide the first heading, and its old answer would stay on top.
    before.erase(0, before.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
    std::string text;
    bool inOwnSection = false;
    for (std::string_view line : split(before, '\n')) {
        line = trimmed(line.substr(0, line.find('\r')));
        inOwnSection = line.starts_with('[') ? sameIgnoringCase(line, heading) : inOwnSection;
        if (!inOwnSection && !line.empty()) {
            text.append(line).append("\n");
        }
    }
    text += heading + "\nFlag=" + (flag.importedWhole ? "0" : "1") + "\nFile=" + printable(flag.packet) +
            "\nInfor=" + printable(flag.information) + "\n";
    replaceFileDurably(path, text);
}

std::optional<DataFlag> readDataFlag(std::string_view bytes, const std::string& sender)
{
    std::string text;
    Decoder(Decoder::declaredByMark(bytes).value_or("GB18030")).decode(bytes, true, text);
    // QString drops a byte order mark.
    text = toQString(Decoder::withoutMarks(text)).toStdString();
    std::map<std::string, std::string> values;
    bool inOwnSection = false;
    for (std::string_view line : split(text, '\n')) {
        line = trimmed(line.substr(0, line.find('\r')));
        inOwnSection = line.starts_with('[') ? sameIgnoringCase(line, "[" + sender + "]") : inOwnSection;
        if (const std::size_t sign = line.find('='); inOwnSection && sign != std::string_view::npos) {
            values[lowerAscii(trimmed(line.substr(0, sign)))] = trimmed(line.substr(sign + 1));
        }
    }
    return values["flag"].empty()
               ? std::nullopt
               : std::optional(DataFlag{sender, values["flag"] == "0", values["file"], values["infor"]});
}

} // namespace arcferry
