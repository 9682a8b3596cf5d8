#include "core/packet/Inbox.h"

#include "core/base/Text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <map>

namespace arcferry {

namespace {

struct VolumeName {
    std::string packet; ///< The same for all volumes of one archive.
    int number = 1;
};

std::optional<VolumeName> volumeNameOf(const std::string& fileName)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(^([^.].*?)\.(?:part(\d{1,5})\.rar|r(\d\d)|(rar)|zip|7z|tar(?:\.(?:gz|bz2|xz|zst|lz|lz4|lzma|z))?|t[gx]z|tbz2?|tzst)\z)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // Byte for byte, since a name need not be UTF-8.
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(fileName));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::string stem = match.captured(1).toLatin1().toStdString();
    if (match.hasCaptured(2)) {
        return VolumeName{stem + "/parts", match.captured(2).toInt()};
    }
    // The old scheme: name.rar, name.r00, name.r01.
    if (match.hasCaptured(3) || match.hasCaptured(4)) {
        return VolumeName{stem + "/rar", match.hasCaptured(3) ? match.captured(3).toInt() + 2 : 1};
    }
    return VolumeName{fileName};
}

void sortAsSent(std::vector<PacketFile>& packets)
{
    std::multimap<decltype(PacketName().order()), PacketFile> sorted;
    for (PacketFile& packet : packets) {
        sorted.emplace(packet.name().order(), std::move(packet));
    }
    packets.clear();
    for (auto& [order, packet] : sorted) {
        packets.push_back(std::move(packet));
    }
}

} // namespace

PacketName PacketName::of(std::string_view fileName)
{
    static const QRegularExpression dated(QStringLiteral(R"(^.{4}(\d{8})(?:_(\d{1,9}))?)"));
    PacketName name{.sender = std::string(firstCharacters(fileName.substr(0, fileName.find('.')), 4))};
    const QRegularExpressionMatch match = dated.match(toQString(fileName));
    if (const Result<Date, FaultCode> date = Date::parse(match.captured(1).toStdString())) {
        name.date = *date;
        name.suffix = match.captured(2).toLongLong();
    }
    return name;
}

std::vector<Path> PacketFile::paths() const
{
    std::vector<Path> paths;
    std::ranges::transform(volumes, std::back_inserter(paths), &Volume::path);
    return paths;
}

std::uint64_t PacketFile::size() const
{
    std::uint64_t total = 0;
    for (const Volume& volume : volumes) {
        total += volume.stamp.size;
    }
    return total;
}

bool PacketFile::isUntouched() const
{
    return std::ranges::all_of(volumes, [](const Volume& volume) { return stampOf(volume.path) == volume.stamp; });
}

std::int64_t PacketFile::secondsSinceChange() const
{
    const auto modified = [](const Volume& volume) { return volume.stamp.modifiedNanoseconds; };
    return QDateTime::currentSecsSinceEpoch() - modified(std::ranges::max(volumes, {}, modified)) / 1'000'000'000;
}

bool isPacketName(const std::string& fileName)
{
    return volumeNameOf(fileName).has_value();
}

std::vector<PacketFile> packetsIn(const Path& folder)
{
    std::map<std::string, std::multimap<int, PacketFile::Volume>> groups;
    for (const Path& file : filesIn(folder)) {
        const std::optional<VolumeName> name = volumeNameOf(file.filename());
        if (const std::optional<FileStamp> stamp = name ? stampOf(file) : std::nullopt; name && stamp) {
            groups[name->packet].emplace(name->number, PacketFile::Volume{file, *stamp});
        }
    }
    std::vector<PacketFile> packets;
    for (const auto& [group, volumes] : groups) {
        PacketFile& packet = packets.emplace_back();
        for (const auto& [number, volume] : volumes) {
            packet.volumes.push_back(volume);
            packet.lacksVolume = packet.lacksVolume || number != std::ssize(packet.volumes);
        }
    }
    sortAsSent(packets);
    return packets;
}

std::vector<PacketFile> packetsAt(const std::vector<Path>& files)
{
    std::map<Path, std::vector<PacketFile>> folders;
    std::map<Path, PacketFile> chosen;
    for (const Path& given : files) {
        const Path file = fullPath(given);
        if (!isPresent(file)) {
            refuseCall(worded(QObject::tr("There is no file %1."), given.string()));
        }
        const auto [folder, isNew] = folders.try_emplace(file.parent_path());
        if (isNew) {
            folder->second = packetsIn(file.parent_path());
        }
        const auto packet = std::ranges::find_if(folder->second, [&](const PacketFile& candidate) {
            return std::ranges::count(candidate.paths(), file) > 0;
        });
        if (packet == folder->second.end()) {
            refuseCall(worded(QObject::tr("%1 is not named like a zip, RAR, 7z or tar file."), given.string()));
        }
        chosen.emplace(packet->volumes.front().path, *packet);
    }
    std::vector<PacketFile> packets;
    std::ranges::transform(chosen, std::back_inserter(packets), [](const auto& entry) { return entry.second; });
    sortAsSent(packets);
    return packets;
}

} // namespace arcferry
