#include "tests/packets/Observations.h"

namespace arcferry::test {

namespace {

RawMembers usualWith(const RawMembers& first, const std::string& prefix = {})
{
    RawMembers members = first;
    for (const RawMember& member : membersOf(usualPacket())) {
        members.push_back({prefix + member.name, member.bytes});
    }
    return members;
}

/// One dossier with one page, whose name is given in the sender's encoding.
RawMembers packetWithScanNamed(const std::string& name)
{
    return {{"D0220140609.txt", "A1,1,2014-06-09,2001,Unit,3001,Name,01,990101199003071237,01,201406,1.00\r\n"},
            {"ScanFliesNum.txt", "A1,D02,01,Form,1\r\n"},
            {"ScanFiles.txt", "A1,D02,01,1," + name + "\r\n"},
            {"A1/" + name, TestPacket::scan("page")}};
}

} // namespace

class MemberTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsOneWrapperFolder_data() { addRawContainerRows(); }
    void acceptsOneWrapperFolder()
    {
        QFETCH(QString, container);
        const TestSite site;
        const RawMembers folders{{"day", "", Member::Kind::Folder}, {"day/empty", "", Member::Kind::Folder}};
        QCOMPARE(outcomes(importMembers(site, usualWith(folders, "day/"), container)), "imported");
        QCOMPARE(storedScans(site).value(0).section(u'/', 2), "A20140609/01-1.jpg");
        QCOMPARE(outcomes(importMembers(site, usualWith({}, "other\\"), container)), "already-imported");
    }

    void matchesNamesInAnyLetterCase()
    {
        const TestSite site;
        const std::string page = TestPacket::scan("page");
        const JobResult result =
            importMembers(site, {{"d0220140609.TXT", TestPacket::contribution("A1")},
                                 {"SCANFILESNUM.txt", "A1,D02,01,Form,2\r\n"},
                                 {"scanfiles.Txt", "A1,D02,01,1,a.jpg\r\nA1,D02,01,2,D:\\scans\\b.JPEG\r\n"},
                                 {"A1/a.JPG", page},
                                 {"A1/b.jpeg", page}});
        QCOMPARE(errors(result), QStringList());
        QCOMPARE(site.query("SELECT stored_path FROM scan_detail ORDER BY yh"), storedScans(site));
        QCOMPARE(storedScans(site).size(), 2);
    }

    void ignoresLitter_data() { addRawContainerRows(); }
    void ignoresLitter()
    {
        QFETCH(QString, container);
        const TestSite site;
        // A real AppleDouble file, which an unpacker may take for part of the member that it is named after.
        const std::string fork =
            QByteArray::fromHex("0005160700020000" + QByteArray(32, '0') + "0002" + "000000090000003200000020" +
                                "000000020000005200000004" + QByteArray(64, '0') + "41424344")
                .toStdString();
        const RawMembers litter{{"Thumbs.db", "x"},
                                {"A20140609/THUMBS.DB", "x"},
                                {"desktop.ini", ""},
                                {".DS_Store", "x"},
                                {"__MACOSX/A20140609/._01-1.jpg", fork},
                                {"A20140609/._01-2.jpg", fork}};
        QCOMPARE(errors(importMembers(site, usualWith(litter), container)), QStringList());
        QCOMPARE(storedScans(site).size(), 3);
        QCOMPARE(outcomes(importPacket(site, usualPacket())), "already-imported");
    }

    void namesEachMemberThatDoesNotBelong_data() { addRawContainerRows(); }
    void namesEachMemberThatDoesNotBelong()
    {
        QFETCH(QString, container);
        const std::string page = TestPacket::scan("page");
        const std::string row = TestPacket::contribution("Z1");
        const std::vector<std::pair<RawMember, QString>> cases{
            {{"notes.txt", "x"}, "stray-member notes.txt"},
            {{"X9920140609.txt", "x"}, "stray-member X9920140609.txt"},
            {{"A20140609/page.pdf", "x"}, "stray-member A20140609/page.pdf"},
            {{"top.jpg", page}, "stray-member top.jpg"},
            {{"a/b/c/deep.jpg", page}, "stray-member a/b/c/deep.jpg"},
            {{"old/D0220140608.txt", row}, "stray-member old/D0220140608.txt"},
            {{"A20140609/link.jpg", "01-1.jpg", Member::Kind::Link}, "link-member A20140609/link.jpg"},
            {{"/A1/rooted.jpg", page}, "unsafe-path /A1/rooted.jpg"},
            {{"C:\\A1\\drive.jpg", page}, "unsafe-path C:/A1/drive.jpg"},
            {{"../up.jpg", page}, "unsafe-path ../up.jpg"},
            {{"A1\\..\\..\\up.jpg", page}, "unsafe-path A1/../../up.jpg"},
            {{"A20140609/01-1.JPG", page}, "duplicate-member A20140609/01-1.jpg"},
            {{"ScanFiles.txt", usualPacket().members["ScanFiles.txt"]}, "duplicate-member ScanFiles.txt"}};
        const TestSite site;
        for (const auto& [member, error] : cases) {
            QCOMPARE(errors(importMembers(site, usualWith({member}), container)).join(u';'), error);
        }
        QCOMPARE(archived(site), QStringList());
        QCOMPARE(filesBelow(site.scratch()).filter(".jpg"), QStringList());
    }

    void aStrayMemberDoesNotHideInARepeat()
    {
        const TestSite site;
        QCOMPARE(outcomes(importPacket(site, usualPacket())), "imported");
        QCOMPARE(errors(importMembers(site, usualWith({{"notes.txt", "x"}}))), QStringList{"stray-member notes.txt"});
    }

    void refusesAHardLink()
    {
        const TestSite site;
        const QString command = "ln ScanFiles.txt copy.txt && bsdtar -cf ../out A* B* D* L* S* copy.txt";
        deliver({{"SY0120140609.tar", packWithTool(command, usualWith({}))}}, site.inbox());
        QCOMPARE(errors(site.import()), QStringList{"link-member copy.txt"});
    }

    void decodesNamesAsTheSiteSays()
    {
        for (const char* container : {"stored.zip", "plain.tar", "version4.rar", "solid4.rar"}) {
            for (const auto& [bytes, name] :
                 {std::pair("\xBA\xCF\xCD\xAC.jpg", "合同.jpg"), {"\xE5\x5C.jpg", "錦.jpg"}}) {
                const TestSite site({.encoding = "GB18030"});
                QCOMPARE(errors(importMembers(site, packetWithScanNamed(bytes), container)), QStringList());
                QCOMPARE(site.query("SELECT wjm FROM scan_detail"), QStringList{name});
                QCOMPARE(storedScans(site).value(0).section(u'/', 2), QString("A1/") + name);
            }
        }
    }

    void namesThatAreDeclaredAsUnicodeIgnoreTheSetting()
    {
        for (const char* container : {"unicode.zip", "solid.7z", "pax.tar", "version5.rar"}) {
            const TestSite site({.encoding = "GB18030"});
            RawMembers members = packetWithScanNamed("\xBA\xCF\xCD\xAC.jpg");
            members.back().name = "A1/合同.jpg";
            QCOMPARE(container + errors(importMembers(site, members, container)).join(u';'), container);
            QCOMPARE(storedScans(site).value(0).section(u'/', 2), "A1/合同.jpg");
        }
    }

    void readsLocalNamesInAPaxHeader()
    {
        const TestSite site({.encoding = "GB18030"});
        RawMembers members = packetWithScanNamed("\xBA\xCF\xCD\xAC.jpg");
        members.back().name = "A1/page";
        const QString command =
            "n=A1/$(printf '\\272\\317\\315\\254').jpg; mv A1/page $n; tar -cf ../out --format pax .; rm $n";
        deliver({{"SY0120140609.tar", packWithTool(command, members)}}, site.inbox());
        QCOMPARE(errors(site.import()), QStringList());
        QCOMPARE(storedScans(site).value(0).section(u'/', 2), "A1/合同.jpg");
    }

    void neverGuessesTheEncodingOfAName()
    {
        for (const char* container : {"stored.zip", "plain.tar", "version4.rar"}) {
            const TestSite site;
            const QStringList found =
                errors(importMembers(site, packetWithScanNamed("\xBA\xCF\xCD\xAC.jpg"), container));
            QCOMPARE(found.size(), 2);
            QCOMPARE(found[0], "bad-name-encoding A1/\\xBA\\xCF\u036C.jpg");
            QCOMPARE(found[1], "bad-encoding ScanFiles.txt:1 wjm");
        }
    }

    void aSenderHasItsOwnEncodings()
    {
        const TestSite site;
        site.edit("arcferry.toml", "[paths]", "[senders.SY01]\nencoding = 'GB18030'\nname_encoding = 'UTF-8'\n[paths]");
        RawMembers members = packetWithScanNamed("\xBA\xCF\xCD\xAC.jpg");
        members.back().name = "A1/合同.jpg";
        usualPacket().write(site.inbox(), "DL0120140609.zip");
        QCOMPARE(outcomes(importMembers(site, members)), "imported, imported");
        QCOMPARE(site.query("SELECT DISTINCT xingming FROM contribution ORDER BY 1"), (QStringList{"Name", "张三"}));
    }

    void refusesPastTheLimits_data() { addContainerRows(); }
    void refusesPastTheLimits()
    {
        QFETCH(QString, container);
        const TestSite site;
        site.edit("arcferry.toml", "members = 500000", "members = 6");
        QCOMPARE(errors(importMembers(site, usualWith({}), container)), QStringList{"too-many-members"});
        site.edit("arcferry.toml", "members = 6", "members = 10");
        site.edit("arcferry.toml", "unpacked_mb = 500000", "unpacked_mb = 0");
        QCOMPARE(errors(site.import()), QStringList{"too-large"});
        site.edit("arcferry.toml", "unpacked_mb = 0", "unpacked_mb = 1");
        QCOMPARE(outcomes(site.import()), "imported");
    }

    void refusesAnOversizedMemberBeforeUnpackingIt()
    {
        for (const char* container : {"deflated.zip", "gzip.tar.gz", "solid.7z"}) {
            const TestSite site;
            site.edit("arcferry.toml", "unpacked_mb = 500000", "unpacked_mb = 1");
            QCOMPARE(errors(importMembers(site, {{"D0220140609.txt", std::string(1'000'001, '\n')}}, container)),
                     QStringList{"too-large"});
            QCOMPARE(filesBelow(site.folder() / "midfiles"), QStringList());
        }
    }

    void refusesAnOverlongLine()
    {
        const TestSite site;
        TestPacket packet = usualPacket();
        packet.members["D0220140609.txt"] += std::string(3'000'000, 'x');
        QCOMPARE(errors(importPacket(site, packet)), QStringList{"line-too-long D0220140609.txt:3"});
    }
};

ARCFERRY_TEST(MemberTest);

} // namespace arcferry::test

#include "MemberTest.moc"
