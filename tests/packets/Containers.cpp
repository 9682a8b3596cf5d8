#include "tests/packets/Containers.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/support/TestSite.h"

#include <QProcess>
#include <QTest>

namespace arcferry::test {

namespace {

const std::map<QString, QString> Tools{{"deflated.zip", "zip -qr ../out.zip . && mv ../out.zip ../out"},
                                       {"zip64.zip", "zip -qr -fz ../out.zip . && mv ../out.zip ../out"},
                                       {"descriptors.zip", "zip -qr - . | cat >../out"},
                                       {"unicode.zip", "bsdtar -cf ../out --format zip *"},
                                       {"solid.7z", "7z a -bso0 -md=64k ../out.7z . && mv ../out.7z ../out"},
                                       {"stored.7z", "7z a -bso0 -mx=0 -mhc=off ../out.7z . && mv ../out.7z ../out"},
                                       {"pax.tar", "bsdtar -cf ../out --format pax ."}};

const std::map<QString, QString> Compressors{
    {"gzip.tar.gz", "gzip"}, {"bzip2.tar.bz2", "bzip2 -1"}, {"xz.tar.xz", "xz -0"}, {"zstd.tar.zst", "zstd -q"}};

const std::map<QString, RarStyle> RarStyles{
    {"version4.rar", {.version = 4}},
    {"version5.rar", {.version = 5}},
    {"solid4.rar", {.version = 4, .solid = true}},
    {"volumes4.rar", {.version = 4, .volumeBytes = 1500}},
    {"volumes5.rar", {.version = 5, .volumeBytes = 1500}},
    {"old-volumes4.rar", {.version = 4, .oldVolumeNames = true, .volumeBytes = 1500}},
    {"solid-volumes4.rar", {.version = 4, .solid = true, .volumeBytes = 1500}}};

Uploads packRar(const RawMembers& members, const RarStyle& style, const std::string& stem)
{
    const std::vector<std::string> volumes = storedRar(members, style);
    Uploads uploads;
    for (const std::string& bytes : volumes) {
        const std::size_t index = uploads.size();
        const std::string ending = volumes.size() == 1 || (style.oldVolumeNames && index == 0) ? ".rar"
                                   : style.oldVolumeNames ? ".r" + std::to_string(99 + index).substr(1)
                                                          : ".part" + std::to_string(index + 1) + ".rar";
        uploads.push_back({stem + ending, bytes});
    }
    return uploads;
}

void addRows(const QStringList& containers)
{
    QTest::addColumn<QString>("container");
    for (const QString& container : containers) {
        QTest::newRow(qPrintable(container)) << container;
    }
}

} // namespace

void addContainerRows()
{
    QStringList containers{"stored.zip", "plain.tar"};
    const auto addKeys = [&](const auto& kinds) {
        for (const auto& kind : kinds) {
            containers << kind.first;
        }
    };
    addKeys(Tools);
    addKeys(Compressors);
    addKeys(RarStyles);
    addRows(containers);
}

void addRawContainerRows()
{
    addRows({"stored.zip", "plain.tar", "version4.rar", "version5.rar", "solid4.rar"});
}

RawMembers membersOf(const TestPacket& packet)
{
    RawMembers members;
    for (const auto& [name, bytes] : packet.members) {
        members.push_back({name, bytes});
    }
    return members;
}

std::string packWithTool(const QString& command, const RawMembers& members)
{
    const QTemporaryDir scratch(scratchTemplate());
    const Path folder = Path(scratch.path().toStdString()) / "members";
    for (const RawMember& member : members) {
        if (member.kind == Member::Kind::File) {
            writeFile(folder / member.name, member.bytes);
        }
    }
    QProcess tool;
    tool.setWorkingDirectory(toQString(folder.string()));
    // Fixed times, so that the archive has the same bytes in every run.
    tool.start("sh", {"-c", "export LC_ALL=C.UTF-8; find . -exec touch -t 201406091200 {} + && " + command});
    if (const CliResult result = resultOf(tool); result.exitCode != 0) {
        throw std::runtime_error((command + ": " + result.errors).toStdString());
    }
    return readFile(folder.parent_path() / "out");
}

Uploads pack(const QString& container, const RawMembers& members, const std::string& stem)
{
    if (RarStyles.contains(container)) {
        return packRar(members, RarStyles.at(container), stem);
    }
    const std::string name = stem + "." + container.section(u'.', 1).toStdString();
    if (Tools.contains(container)) {
        return {{name, packWithTool(Tools.at(container), members)}};
    }
    if (Compressors.contains(container)) {
        return {{name, packWithTool(Compressors.at(container) + " <tar >../out", {{"tar", plainTar(members)}})}};
    }
    return {{name, container == "plain.tar" ? plainTar(members) : storedZip(members)}};
}

std::vector<Path> deliver(const Uploads& uploads, const Path& folder)
{
    std::vector<Path> paths;
    for (const Upload& upload : uploads) {
        writeFile(paths.emplace_back(folder / upload.name), upload.bytes);
    }
    return paths;
}

} // namespace arcferry::test
