#include "tests/packets/Observations.h"

namespace arcferry::test {

namespace {

TestPacket faultyPacket(const std::string& day = "20140609")
{
    return usualPacket(day).addContribution("Z1", "five");
}

} // namespace

class InboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsInTheOrderOfDatesAndSuffixes()
    {
        const TestSite site;
        const QStringList order{"SY0120140608.ZIP",    "SY0120140609.zip", "SY0120140609_2.zip",
                                "SY0120140609_10.zip", "AA0120140610.zip", "0000-undated.zip"};
        for (const QString& name : order) {
            TestPacket().addContribution(name.toStdString()).write(site.inbox(), name.toStdString());
        }
        QCOMPARE(site.import().exitCode(), 0);
        QCOMPARE(site.query("SELECT gdh FROM contribution ORDER BY id"), order);
        QCOMPARE(site.read("tarfilelist.txt"), order.join(u'\n') + "\n");
    }

    void otherFilesAreNoPackets()
    {
        const TestSite site;
        for (const char* name :
             {"SY0120140609.part", "SY0120140609.zip.part", "SY0120140609.zip.tmp", ".SY0120140609.zip"}) {
            writeFile(site.inbox() / name, storedZip(membersOf(usualPacket())));
        }
        makeFolder(site.inbox() / "SY0120140610.zip");
        const JobResult result = site.import();
        QCOMPARE(outcomes(result), "");
        QCOMPARE(result.exitCode(), 0);
        QCOMPARE(filesBelow(site.inbox()).size(), 4);
    }

    void aRefusedPacketHoldsBackOnlyItsSendersLaterDays()
    {
        const TestSite site;
        faultyPacket().write(site.inbox());
        usualPacket("20140610").write(site.inbox());
        usualPacket("20140611").write(site.inbox(), "DL0120140611.zip");
        const JobResult result = site.import();
        QCOMPARE(outcomes(result), "refused, waiting, imported");
        QCOMPARE(toQString(result.runs[1].faults.at(0).value), "SY0120140609.zip");
        QCOMPARE(result.exitCode(), 1);
        QCOMPARE(outcomes(site.import()), "refused, waiting");
        QCOMPARE(outcomes(importPacket(site, usualPacket())), "imported, imported");
    }

    void anArrivingPacketHoldsBackEvenItsOwnDay()
    {
        const TestSite site;
        writeFile(site.inbox() / "SY0120140609.zip", "PK");
        usualPacket().write(site.inbox(), "SY0120140609_1.zip");
        const JobResult result = site.import();
        QCOMPARE(outcomes(result), "arriving, waiting");
        QCOMPARE(result.exitCode(), 3);
    }

    void theSameDaysNextPacketPassesARefusedOne()
    {
        const TestSite site;
        QCOMPARE(outcomes(importPacket(site, faultyPacket())), "refused");
        usualPacket().write(site.inbox(), "SY0120140609_1.zip");
        const JobResult result = importPacket(site, usualPacket("20140610"));
        QCOMPARE(outcomes(result), "refused, imported, imported");
        QCOMPARE(result.exitCode(), 0);
        QCOMPARE(filesBelow(site.folder() / "set-aside").value(0).section(u'/', 1), "SY0120140609.zip");
        QCOMPARE(outcomes(site.import()), "");
    }

    void settingAsideLetsLaterDaysGoOn()
    {
        const TestSite site;
        const std::string bytes = readFile(faultyPacket().write(site.inbox()));
        QCOMPARE(outcomes(importPacket(site, usualPacket("20140610"))), "refused, waiting");
        QCOMPARE(site.cli({"set-aside", "SY0120140601.zip"}).exitCode, 2);
        QCOMPARE(site.cli({"set-aside", "SY0120140609.zip"}).exitCode, 0);
        QCOMPARE(outcomes(site.import()), "imported");
        const QJsonArray aside = site.cli({"status", "--json"}).json()["set_aside"].toArray();
        QCOMPARE(aside.size(), 1);
        QVERIFY(readFile(textOf(aside[0])) == bytes);
    }

    void aPacketFromElsewhereStaysWhereItIs()
    {
        const TestSite site;
        const Path packet = usualPacket().write(site.scratch());
        const JobResult result = site.import({.packets = {packet, packet}});
        QCOMPARE(outcomes(result), "imported");
        QVERIFY(readFile(packet) == readFile(site.folder() / "done" / result.runs[0].id / packet.filename()));
    }

    void aNamedPacketIsNotHeldBackByOthers()
    {
        const TestSite site;
        importPacket(site, faultyPacket());
        QCOMPARE(outcomes(site.import({.packets = {usualPacket("20140610").write(site.inbox())}})), "imported");
    }

    void namesThatAreNotUtf8StayApart()
    {
        const TestSite site;
        for (const char* name : {"\xD5\xC5.rar", "\xC0\xEE.rar"}) {
            writeFile(site.inbox() / name, "x");
        }
        QCOMPARE(packetsIn(site.inbox()).size(), 2);
    }

    void aDayMayBeEmpty()
    {
        const TestSite site;
        QCOMPARE(outcomes(importMembers(site, {})), "imported");
        QVERIFY(flag(site).endsWith("Infor=0 rows, 0 scans\n"));
    }

    void theContentDecidesTheKindOfArchive()
    {
        const TestSite site;
        for (const std::string ending : {"rar", "7z", "tar", "tar.gz", "tgz", "tbz2", "txz", "tzst"}) {
            writeFile(site.inbox() / ("SY0120140609." + ending), storedZip(membersOf(usualPacket())));
            QCOMPARE(outcomes(site.import()), ending == "rar" ? "imported" : "already-imported");
        }
    }

    void copiesAddNothing()
    {
        const TestSite site;
        importPacket(site, usualPacket());
        const QStringList before = archived(site) + storedScans(site);
        RawMembers reversed = membersOf(usualPacket());
        std::ranges::reverse(reversed);
        const std::pair<const char*, const char*> copies[]{{"SY0120140609.zip", "already-imported"},
                                                           {"SY0120140609_1.zip", "already-imported"},
                                                           {"SY0120140609 (2).zip", "already-imported"},
                                                           {"SY01-copy.zip", "already-imported"},
                                                           {"SY0120140610.zip", "imported"},
                                                           {"副本.zip", "imported"},
                                                           {"\xB8\xB1\xB1\xBE.zip", "imported"}};
        for (const auto& [name, outcome] : copies) {
            writeFile(site.inbox() / name, storedZip(reversed));
            const JobResult result = site.import();
            QCOMPARE(outcomes(result), outcome);
            QCOMPARE(result.exitCode(), 0);
            QCOMPARE(archived(site) + storedScans(site), before);
            QVERIFY(isPresent(site.folder() / "done" / result.runs[0].id / name));
            // Qt cannot remove a name that is not UTF-8.
            removeTree(site.folder() / "done" / result.runs[0].id);
            removeTree(site.inbox() / (name + std::string(".receipt.json")));
        }
    }

    void skipsUnchangedRowsAndRefusesDifferingOnes()
    {
        const TestSite site;
        importPacket(site, usualPacket());
        const RunReport run = importPacket(site, usualPacket().addContribution("N1").addPages("N1", 1)).runs.at(0);
        QCOMPARE(toQString(run.summary()), "Rows: 1 added, 3 unchanged. Scans: 1 added, 3 unchanged.");
        QCOMPARE(storedScans(site).size(), 4);
        const QStringList before = archived(site);
        TestPacket differing;
        differing.addContribution("N2").addContribution("N1", "100.01").addPages("A20140609", 1);
        differing.members["A20140609/01-1.jpg"] = TestPacket::scan("another page");
        QCOMPARE(errors(importPacket(site, differing)).join(u';'),
                 "row-differs D0220140609.txt:2 fse;scan-differs ScanFiles.txt:1 sha256");
        QCOMPARE(archived(site), before);
    }

    void answersEachSenderInItsOwnSection()
    {
        const TestSite site;
        writeFile(site.inbox() / "DataFlag.txt", "\xEF\xBB\xBF[sy01]\r\nFlag=0\r\n\r\n[XX01]\r\nFlag=0\r\n");
        usualPacket("20140608").write(site.inbox(), "DL0120140608.zip");
        importPacket(site, faultyPacket());
        const QString others = "[XX01]\nFlag=0\n[DL01]\nFlag=0\nFile=DL0120140608.zip\nInfor=3 rows, 3 scans\n";
        QCOMPARE(flag(site), others +
                                 "[SY01]\nFlag=1\nFile=SY0120140609.zip\n"
                                 "Infor=1 faults, nothing imported; first: bad-number in D0220140609.txt line 3\n");
        for (const char* outcome : {"imported", "already-imported"}) {
            importPacket(site, usualPacket());
            QCOMPARE(flag(site), others + "[SY01]\nFlag=0\nFile=SY0120140609.zip\nInfor=3 rows, 3 scans\n");
            QCOMPARE(parseJson(readFile(site.inbox() / "SY0120140609.zip.receipt.json"))["outcome"].toString(),
                     outcome);
        }
        QCOMPARE(site.read("tarfilelist.txt"), "DL0120140608.zip\nSY0120140609.zip\n");
    }

    void keepsMidfilesOnlyWhileThePacketIsRefused()
    {
        const TestSite site;
        importPacket(site, faultyPacket());
        const std::string run = site.import().runs.at(0).id;
        QCOMPARE(filesBelow(site.folder() / "midfiles").size(), 4);
        QVERIFY(readFile(site.folder() / "midfiles" / run / "D0220140609.txt") ==
                faultyPacket().members["D0220140609.txt"]);
        importPacket(site, usualPacket());
        QVERIFY(std::filesystem::is_empty(site.folder() / "midfiles"));
    }

    void writesADailyLogAndALoadLogPerTable()
    {
        const TestSite site;
        const QString refused = toQString(importPacket(site, faultyPacket()).runs.at(0).id);
        const QString imported = toQString(importPacket(site, usualPacket()).runs.at(0).id);
        const auto logs = [&](const QString& name) {
            QString text;
            for (const QString& file : filesBelow(site.folder() / "logs").filter(name)) {
                text += site.read("logs/" + file.toStdString());
            }
            return text;
        };
        QCOMPARE(filesBelow(site.folder() / "logs").filter(imported).size(), 4);
        QVERIFY(logs(imported + "/scan_detail.log").contains("3 Rows successfully loaded"));
        QVERIFY(logs(refused + "/contribution.log")
                    .contains("Record 3: Rejected - Error on table contribution, column fse"));
        QVERIFY(logs(refused + "/contribution.log").contains(" 0 Rows successfully loaded"));
        QVERIFY(logs("arcferry-").contains(refused + " SY0120140609.zip] D0220140609.txt, line 3, column fse"));
        QVERIFY(logs("arcferry-").contains(imported + " SY0120140609.zip] Imported: Rows: 3 added. Scans: 3 added."));
    }
};

ARCFERRY_TEST(InboxTest);

} // namespace arcferry::test

#include "InboxTest.moc"
