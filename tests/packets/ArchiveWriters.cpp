#include "tests/packets/ArchiveWriters.h"

#include "core/formats/archive/Streams.h"

#include <QString>

#include <sys/stat.h>

#include <numeric>

namespace arcferry::test {

namespace {

using namespace std::string_literals;

std::string little(std::uint64_t number, std::size_t width)
{
    std::string bytes;
    for (; bytes.size() < width; number >>= 8U) {
        bytes += static_cast<char>(number & 0xFFU);
    }
    return bytes;
}

std::string varint(std::uint64_t number)
{
    return number < 0x80 ? little(number, 1) : little(number | 0x80U, 1) + varint(number >> 7U);
}

std::string octal(std::uint64_t number, int digits)
{
    return QString::number(number, 8).rightJustified(digits, u'0').toStdString() + '\0';
}

/// The share of a member that lies in one volume.
struct Piece {
    const RawMember& member;
    std::string data;
    bool continued = false;
    bool continues = false;

    std::uint32_t crc32() const { return crc32Of(continues ? data : member.bytes); }
};

std::string block4(unsigned type, unsigned flags, const std::string& body)
{
    const std::string header = little(type, 1) + little(flags, 2) + little(body.size() + 7, 2) + body;
    return little(crc32Of(header), 2) + header;
}

std::string block5(const std::string& body)
{
    const std::string header = varint(body.size()) + body;
    return little(crc32Of(header), 4) + header;
}

std::string file4(const Piece& piece, const RarStyle& style)
{
    const RawMember& member = piece.member;
    const bool isFolder = member.kind == Member::Kind::Folder;
    const unsigned flags = 0x8000U | (piece.continued ? 0x1U : 0) | (piece.continues ? 0x2U : 0) |
                           (style.encrypted ? 0x4U : 0) | (isFolder ? 0xE0U : 0);
    const unsigned mode = (isFolder ? S_IFDIR : member.kind == Member::Kind::Link ? S_IFLNK : S_IFREG) | 0755U;
    return block4(0x74, flags,
                  little(piece.data.size(), 4) + little(member.bytes.size(), 4) + "\3" + little(piece.crc32(), 4) +
                      little(0x44C90000, 4) + "\x1D\x30" + little(member.name.size(), 2) + little(mode, 4) +
                      member.name) +
           piece.data;
}

std::string file5(const Piece& piece)
{
    const RawMember& member = piece.member;
    const bool isLink = member.kind == Member::Kind::Link;
    const bool isFolder = member.kind == Member::Kind::Folder;
    const std::string target = "\5\1\0"s + varint(member.bytes.size()) + member.bytes;
    const std::string extra = isLink ? varint(target.size()) + target : "";
    const std::string data = isLink ? "" : piece.data;
    const unsigned flags = 0x2U | (isLink ? 0x1U : 0) | (piece.continued ? 0x8U : 0) | (piece.continues ? 0x10U : 0);
    return block5("\2" + varint(flags) + (isLink ? varint(extra.size()) : "") + varint(data.size()) +
                  varint(isFolder ? 0x5 : 0x4) + varint(isLink ? 0 : member.bytes.size()) +
                  varint(isFolder ? 0x10 : 0x20) + little(isLink ? 0 : piece.crc32(), 4) + "\0\0"s +
                  varint(member.name.size()) + member.name + extra) +
           data;
}

std::string volume(const std::string& files, std::size_t index, std::size_t count, const RarStyle& style)
{
    const unsigned more = index + 1 < count ? 1 : 0;
    if (style.version == 5) {
        const std::string numbering = count == 1 ? "\0"s : index == 0 ? "\1" : "\3" + varint(index);
        return "Rar!\x1a\x07\1\0"s + block5("\1\0"s + numbering) + files + block5("\5\4" + varint(more));
    }
    const unsigned numbering = 0x1U | (style.oldVolumeNames ? 0 : 0x10U) | (index == 0 ? 0x100U : 0);
    return "Rar!\x1a\x07\0"s + block4(0x73, (count > 1 ? numbering : 0) | (style.solid ? 0x8U : 0), little(0, 6)) +
           files + block4(0x7B, 0x4000U | more, "");
}

} // namespace

std::string storedZip(const RawMembers& members)
{
    std::string body;
    std::string directory;
    for (const RawMember& member : members) {
        const bool isLink = member.kind == Member::Kind::Link;
        const std::string name = member.name + (member.kind == Member::Kind::Folder ? "/" : "");
        const std::string shared = little(10, 6) + little(0x44C90000, 4) + little(crc32Of(member.bytes), 4) +
                                   little(member.bytes.size(), 4) + little(member.bytes.size(), 4) +
                                   little(name.size(), 4);
        directory += "PK\1\2" + little(isLink ? 0x314 : 0x14, 2) + shared + little(0, 8) +
                     little(isLink ? S_IFLNK : 0, 2) + little(body.size(), 4) + name;
        body += "PK\3\4" + shared + name + member.bytes;
    }
    return body + directory + "PK\5\6" + little(0, 4) + little(members.size(), 2) + little(members.size(), 2) +
           little(directory.size(), 4) + little(body.size(), 6);
}

std::string plainTar(const RawMembers& members)
{
    constexpr std::size_t Block = 512;
    std::string tar;
    for (const RawMember& member : members) {
        const bool isFile = member.kind == Member::Kind::File;
        std::string header(Block, '\0');
        const auto put = [&header](std::size_t at, const std::string& text) { header.replace(at, text.size(), text); };
        put(0, member.name);
        put(100, octal(0755, 7) + octal(0, 7) + octal(0, 7) + octal(isFile ? member.bytes.size() : 0, 11));
        put(136, octal(0, 11) + "        " +
                     (isFile                                ? "0"
                      : member.kind == Member::Kind::Folder ? "5"
                                                            : "2" + member.bytes));
        put(257, "ustar\0"s + "00");
        put(148, octal(std::accumulate(header.begin(), header.end(), 0U,
                                       [](unsigned sum, char c) { return sum + static_cast<unsigned char>(c); }),
                       6));
        tar += header + (isFile ? member.bytes : "");
        tar.resize((tar.size() + Block - 1) / Block * Block);
    }
    return tar + std::string(2 * Block, '\0');
}

std::vector<std::string> storedRar(const RawMembers& members, const RarStyle& style)
{
    std::vector<std::string> volumes(1);
    std::size_t room = style.volumeBytes;
    for (const RawMember& member : members) {
        std::size_t done = 0;
        do {
            if (room == 0) {
                volumes.emplace_back();
                room = style.volumeBytes;
            }
            const std::string data = member.bytes.substr(done, room);
            const Piece piece{member, data, done > 0, done + data.size() < member.bytes.size()};
            volumes.back() += style.version == 5 ? file5(piece) : file4(piece, style);
            done += data.size();
            room -= data.size();
        } while (done < member.bytes.size());
    }
    for (std::size_t index = 0; index < volumes.size(); ++index) {
        volumes[index] = volume(volumes[index], index, volumes.size(), style);
    }
    return volumes;
}

} // namespace arcferry::test
