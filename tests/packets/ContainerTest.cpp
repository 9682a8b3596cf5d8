#include "tests/packets/Observations.h"

#include <fstream>

namespace arcferry::test {

namespace {

using Files = std::map<std::string, std::string>;

Result<Files> readFiles(const Uploads& uploads, const Path& folder)
{
    std::vector<Path> paths;
    for (const Upload& upload : uploads) {
        std::ofstream(paths.emplace_back(folder / upload.name), std::ios::binary) << upload.bytes;
    }
    return attempt([&] {
        Files files;
        openArchive(paths, {})->forEach([&](const Member& member, ByteSource& bytes) {
            std::string buffer(16384, '\0');
            if (member.kind == Member::Kind::File) {
                files[member.name.substr(member.name.starts_with("./") ? 2 : 0)] = bytes.fill(buffer);
            } else if (member.kind == Member::Kind::Link) {
                throw Failure({.code = FaultCode::LinkMember});
            }
        });
        return files;
    });
}

std::string told(const Result<Files>& files)
{
    return files ? "read" : files.error().sentence();
}

/// How much of the last file a reader has to see. A tar is whole after the first of its closing blocks.
std::size_t neededBytes(const QString& container, const std::string& bytes)
{
    return container.endsWith(".tar") ? (bytes.find_last_not_of('\0') / 512 + 2) * 512 : bytes.size();
}

/// The places to cut at: a spread, and all those at which a member's header begins or its data ends.
std::set<std::size_t> cutsOf(const std::string& bytes, std::size_t needed, const RawMembers& members)
{
    std::set<std::size_t> cuts{0, 3, needed / 2, needed - 1};
    for (const RawMember& member : members) {
        if (const std::size_t at = bytes.find(member.bytes); at != std::string::npos) {
            const std::size_t end = at + member.bytes.size();
            cuts.insert({end, (end + 511) / 512 * 512});
        }
    }
    cuts.erase(cuts.lower_bound(needed), cuts.end());
    return cuts;
}

} // namespace

class ContainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const TestSite site;
        QCOMPARE(outcomes(importPacket(site, m_packet)), "imported");
        m_expected = archived(site);
        QCOMPARE(m_expected.size(), 11);
    }

    void importsTheSamePacket_data() { addContainerRows(); }
    void importsTheSamePacket()
    {
        QFETCH(QString, container);
        const TestSite site;
        const Uploads uploads = pack(container, membersOf(m_packet));
        deliver(uploads, site.inbox());
        const JobResult result = site.import();
        QCOMPARE(errors(result), QStringList());
        QCOMPARE(archived(site), m_expected);
        for (const Upload& upload : uploads) {
            QVERIFY(readFile(site.folder() / "done" / result.runs[0].id / upload.name) == upload.bytes);
        }
        QCOMPARE(outcomes(site.import()), "");
        QCOMPARE(outcomes(importPacket(site, m_packet)), "already-imported");
        QCOMPARE(archived(site), m_expected);
    }

    void readsChineseNamesInAnyLocale_data() { addContainerRows(); }
    void readsChineseNamesInAnyLocale()
    {
        QFETCH(QString, container);
        const TestSite site;
        TestPacket packet;
        deliver(pack(container, membersOf(packet.addContribution("档1").addPages("档1", 1, 1, "合同"))), site.inbox());
        const CliResult result = site.cli({"import"}, {"LC_ALL=C", "LANG=C"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.output));
        QCOMPARE(storedScans(site).value(0).section(u'/', 2), "档1/合同-1.jpg");
    }

    void everyPrefixIsIncomplete_data() { addContainerRows(); }
    void everyPrefixIsIncomplete()
    {
        QFETCH(QString, container);
        const Uploads whole = pack(container, membersOf(m_packet));
        for (Uploads uploads = whole; !uploads.empty(); uploads.pop_back()) {
            const std::string& bytes = whole[uploads.size() - 1].bytes;
            const std::size_t needed = neededBytes(container, bytes) + (uploads.size() < whole.size() ? 1 : 0);
            for (std::size_t size = 0; size < needed; size += size < 100 || size + 100 > needed ? 1 : 16) {
                uploads.back().bytes = bytes.substr(0, size);
                const Result<Files> files = readFiles(uploads, m_scratch.scratch());
                QVERIFY2(!files && files.error().code == FaultCode::ArchiveIncomplete,
                         worded("cut at %1 of %2: %3", size, needed, told(files)).c_str());
            }
        }
    }

    void waitsForTheRestOfAnUpload_data() { addContainerRows(); }
    void waitsForTheRestOfAnUpload()
    {
        QFETCH(QString, container);
        const TestSite site;
        const Uploads whole = pack(container, membersOf(m_packet));
        for (const Upload& upload : whole) {
            for (const std::size_t cut :
                 cutsOf(upload.bytes, neededBytes(container, upload.bytes), membersOf(m_packet))) {
                deliver({{upload.name, upload.bytes.substr(0, cut)}}, site.inbox());
                const JobResult result = site.import();
                QCOMPARE(outcomes(result), "arriving");
                QCOMPARE(result.exitCode(), 3);
            }
            deliver({upload}, site.inbox());
        }
        QCOMPARE(flag(site), "");
        QCOMPARE(filesBelow(site.folder() / "midfiles") + archived(site), QStringList());
        QCOMPARE(outcomes(site.import()), "imported");
        QCOMPARE(archived(site), m_expected);
    }

    void waitsForAnUploadThatReservedItsSpace_data() { addContainerRows(); }
    void waitsForAnUploadThatReservedItsSpace()
    {
        QFETCH(QString, container);
        const TestSite site;
        const Uploads whole = pack(container, membersOf(m_packet));
        const std::string& bytes = whole.back().bytes;
        // Zeros in place of the rest of a plain tar are a valid end, so only the packet's own checks can object.
        const std::size_t end = container.endsWith(".tar") ? 1 : bytes.size() - 32;
        for (std::size_t cut = 0; cut < end; cut += cut < 40 ? 13 : 331) {
            Uploads uploads = whole;
            uploads.back().bytes = bytes.substr(0, cut) + std::string(bytes.size() - cut, '\0');
            deliver(uploads, site.inbox());
            const JobResult result = site.import();
            QVERIFY2(outcomes(result) == "arriving",
                     worded("%1: %2", cut, errors(result).join(u';').toStdString()).c_str());
        }
    }

    void refusesAnOldCutArchive_data() { addContainerRows(); }
    void refusesAnOldCutArchive()
    {
        QFETCH(QString, container);
        const TestSite site;
        Uploads uploads = pack(container, membersOf(m_packet));
        uploads.back().bytes.resize(neededBytes(container, uploads.back().bytes) - 1);
        deliver(uploads, site.inbox());
        ageInbox(site);
        const JobResult result = site.import();
        QCOMPARE(errors(result), QStringList{"archive-incomplete"});
        QCOMPARE(result.exitCode(), 1);
        QVERIFY(flag(site).contains("Flag=1"));
        QCOMPARE(archived(site), QStringList());
    }

    void waitsForEachMissingVolume()
    {
        for (const char* container : {"volumes4.rar", "volumes5.rar", "old-volumes4.rar"}) {
            const TestSite site;
            const Uploads whole = pack(container, membersOf(m_packet));
            QVERIFY(whole.size() >= 3);
            for (const Upload& missing : whole) {
                deliver(whole, site.inbox());
                removeTree(site.inbox() / missing.name);
                QCOMPARE(outcomes(site.import()), "arriving");
            }
            ageInbox(site);
            QCOMPARE(errors(site.import()), QStringList{"archive-incomplete"});
        }
    }

    void volumesMayEndAnywhere()
    {
        const Files files{{"a", "123456"}, {"b", "789"}, {"c", ""}, {"d", "abcdefghi"}, {"e", "jk"}};
        for (const int version : {4, 5}) {
            for (std::size_t room = 1; room < 20; ++room) {
                Uploads uploads;
                for (const std::string& volume :
                     storedRar(membersOf({.members = files}), {.version = version, .volumeBytes = room})) {
                    // Packers pad volumes to the size that was asked for.
                    uploads.push_back({"v" + std::to_string(uploads.size()), volume + std::string(room % 4, '\0')});
                }
                const Result<Files> read = readFiles(uploads, m_scratch.scratch());
                QVERIFY2(read && *read == files, worded("RAR %1, %2 bytes: %3", version, room, told(read)).c_str());
            }
        }
    }

    void readsAZipWhoseMemberCountHasWrapped()
    {
        const Uploads zip{{"many.zip", storedZip(RawMembers(65'540, {"a", ""}))}};
        QCOMPARE(openArchive(deliver(zip, m_scratch.scratch()), {})->listing()->size(), 65'540U);
    }

    void readsATarThatWasCompressedInPieces()
    {
        for (const QString tool : {"gzip", "bzip2", "xz -0", "zstd -q"}) {
            const QString command = QString("(head -c 3000 tar | %1; tail -c +3001 tar | %1) >../out").arg(tool);
            const std::string bytes = packWithTool(command, {{"tar", plainTar(membersOf(m_packet))}});
            const Result<Files> files = readFiles({{"pieces", bytes}}, m_scratch.scratch());
            QVERIFY2(files && *files == m_packet.members, told(files).c_str());
        }
    }

    void aFlippedBitIsNoticedOrChangesNothing_data() { addContainerRows(); }
    void aFlippedBitIsNoticedOrChangesNothing()
    {
        QFETCH(QString, container);
        Uploads uploads = pack(container, membersOf(m_packet));
        const bool startsUnpacker = container.startsWith("solid") && container.endsWith(".rar");
        for (Upload& upload : uploads) {
            const std::size_t bits = upload.bytes.size() * 8;
            // A zip's directory has no checksum, so each of its bits is tried.
            const std::size_t directory = container == "stored.zip" ? upload.bytes.find("PK\1\2") * 8 : bits;
            for (std::size_t bit = 0; bit < bits; bit += bit >= directory ? 1 : startsUnpacker ? 3001 : 61) {
                // A plain tar has checksums of its headers only.
                if (container.endsWith(".tar") && upload.bytes.compare(bit / 8 / 512 * 512 + 257, 5, "ustar") != 0) {
                    continue;
                }
                const auto flip = [&] { upload.bytes[bit / 8] ^= static_cast<char>(1U << (bit % 8)); };
                flip();
                const Result<Files> files = readFiles(uploads, m_scratch.scratch());
                QVERIFY2(files ? *files == m_packet.members : files.error().blame() == Blame::Data,
                         worded("bit %1 of %2: %3", bit, bits, told(files)).c_str());
                flip();
            }
        }
    }

    void aFlippedBitInAStoredMemberRefusesThePacket()
    {
        for (const char* container : {"stored.zip", "stored.7z", "version4.rar", "version5.rar", "solid4.rar"}) {
            for (const auto& [name, bytes] : m_packet.members) {
                const TestSite site;
                Uploads uploads = pack(container, membersOf(m_packet));
                uploads[0].bytes.at(uploads[0].bytes.find(bytes) + bytes.size() - 4) ^= 1;
                deliver(uploads, site.inbox());
                QCOMPARE(errors(site.import()).join(u';').section(u' ', 0, 0), "archive-damaged");
                QCOMPARE(archived(site), QStringList());
            }
        }
    }

    void refusesPasswordsAndUnknownFormats_data()
    {
        const RawMembers members = membersOf(m_packet);
        const auto tool = [&](const QString& command) {
            return QByteArray::fromStdString(packWithTool(command + " && mv ../out.* ../out", members));
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        QTest::newRow("zip") << tool("zip -qr -P secret ../out.zip .") << "password";
        QTest::newRow("zip with AES") << tool("7z a -bso0 -psecret -mem=AES256 ../out.zip .") << "password";
        QTest::newRow("7z") << tool("7z a -bso0 -psecret ../out.7z .") << "password";
        QTest::newRow("7z with hidden names") << tool("7z a -bso0 -psecret -mhe=on ../out.7z .") << "password";
        QTest::newRow("RAR") << QByteArray::fromStdString(storedRar(members, {.version = 4, .encrypted = true})[0])
                             << "password";
        QTest::newRow("zip with LZMA") << tool("7z a -bso0 -mm=LZMA ../out.zip .") << "zip method 14";
        QTest::newRow("a web page") << QByteArray("<html>404 Not Found</html>") << "no zip";
    }
    void refusesPasswordsAndUnknownFormats()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const TestSite site;
        deliver({{"SY0120140609.zip", bytes.toStdString()}}, site.inbox());
        const JobResult result = site.import();
        QCOMPARE(errors(result).join(u';').section(u' ', 0, 0), "archive-unsupported");
        QVERIFY(toQString(result.runs[0].faults[0].message()).contains(reason));
        QCOMPARE(result.exitCode(), 1);
    }

    void aMissingUnpackerIsNotTheSendersFault()
    {
        const TestSite site;
        site.edit("arcferry.toml", "\"unar\"", "\"no-such-unpacker\"");
        const JobResult result = importMembers(site, membersOf(m_packet), "solid4.rar");
        QCOMPARE(errors(result), QStringList{"unpacker-missing"});
        QCOMPARE(result.exitCode(), 2);
        QCOMPARE(flag(site), "");
    }

private:
    const TestPacket m_packet = usualPacket();
    const TestSite m_scratch;
    QStringList m_expected;
};

ARCFERRY_TEST(ContainerTest);

} // namespace arcferry::test

#include "ContainerTest.moc"
