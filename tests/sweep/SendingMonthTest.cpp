#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/support/FileServer.h"
#include "tests/support/TestBusiness.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"
#include "tests/sweep/FaultySite.h"

#include <fstream>
#include <random>

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// A sender and an archive, with a real server between them.
class Month {
public:
    explicit Month(const QString& scheme) : server(scheme), business(sender, server.url() + "&retries=1")
    {
        archive.edit("arcferry.toml", "pull_from = \"\"", "pull_from = '" + toQString(server.url()) + "&retries=0'");
    }

    void live(int day)
    {
        sender.daysAhead = archive.daysAhead = day;
        work();
        const Mishap mishap = static_cast<Mishap>(day % Mishaps);
        send(mishap);
        if (mishap == KilledReceiver) {
            kills += archive.run({"import"}, {.effect = Effect::Kill, .at = pick(120) + 1}).exitCode < 0 ? 1 : 0;
        } else if (mishap != IdleReceiver) {
            archive.run({"import"});
        }
        meddleWithReceipts(mishap);
    }

    /// The size of the part that a sender leaves who dies in the middle of an upload, or 0.
    std::uint64_t cutUpload(Effect effect)
    {
        business.addPage("B0", 6'000'000);
        sender.run({"extract", "--no-deliver"});
        std::uint64_t size = 0;
        const auto measure = [&] {
            for (const QString& name : filesBelow(server.folder()).filter(".part")) {
                size = std::max(size, stampOf(server.folder() / name.toStdString())->size);
            }
        };
        const QStringList waiting = business.outbox();
        const std::string newest =
            std::ranges::max(waiting, {}, [](const QString& name) { return name.chopped(4); }).toStdString();
        const FaultyRun run =
            sender.run({"extract", "--deliver"},
                       {.effect = effect, .at = 6, .counted = Reads, .from = "read outbox/" + newest}, [&] {
                           server.kill();
                           measure();
                           server.restart();
                       });
        measure();
        cuts += run.hit.isEmpty() ? 0 : 1;
        return size;
    }

    FileServer server;
    FaultySite sender;
    FaultySite archive;
    TestBusiness business;
    int kills = 0;
    int cuts = 0;
    int lostReceipts = 0;

private:
    enum Mishap {
        KilledSender,
        LostReceipts,
        CutUpload,
        KilledReceiver,
        BadAmount,
        RepeatedReceipts,
        LinkDown,
        IdleReceiver,
        KilledUpload,
        Mishaps
    };

    int pick(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    std::string anyDossier() { return "B" + std::to_string(pick(m_dossiers)); }

    void work()
    {
        business.run("UPDATE payment SET fse = '5.55' WHERE fse = 'unknown'");
        for (int count = pick(3) + 1; count > 0; --count) {
            business.add("B" + std::to_string(m_dossiers++), pick(3));
            business.setAmount(anyDossier(), std::to_string(pick(3)) + ".50");
        }
        business.addPage(anyDossier());
        writeFile(business.scan("B0", 1), TestPacket::scan(std::to_string(pick(2))));
    }

    void send(Mishap mishap)
    {
        if (mishap == KilledSender) {
            kills += sender.run({"extract"}, {.effect = Effect::Kill, .at = pick(150) + 1}).exitCode < 0 ? 1 : 0;
        } else if (mishap == CutUpload || mishap == KilledUpload) {
            cutUpload(mishap == CutUpload ? Effect::Pause : Effect::Kill);
        } else if (mishap == LinkDown) {
            server.kill();
            sender.run({"extract"});
            server.restart();
        } else {
            if (mishap == BadAmount) {
                business.setAmount(anyDossier(), "unknown");
            }
            sender.run({"extract"});
        }
    }

    void meddleWithReceipts(Mishap mishap)
    {
        for (const QString& name : filesBelow(server.folder()).filter("receipt")) {
            const Path file = server.folder() / name.toStdString();
            m_receipts.emplace(file, readFile(file));
            if (mishap == LostReceipts) {
                removeTree(file);
                ++lostReceipts;
            }
        }
        for (const auto& [file, text] : mishap == RepeatedReceipts ? m_receipts : decltype(m_receipts)()) {
            writeFile(file, text);
        }
    }

    std::mt19937 m_random{20140609};
    int m_dossiers = 0;
    std::map<Path, std::string> m_receipts;
};

} // namespace

class SendingMonthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { FileServer::addRows(); }

    void afterThirtyBadDaysTheArchiveEqualsTheSource()
    {
        QFETCH_GLOBAL(QString, scheme);
        Month month(scheme);
        for (int day = 1; day <= 30; ++day) {
            month.live(day);
        }
        for (int round = 0; round < 2; ++round) {
            month.sender.run({"extract"});
            month.archive.run({"import"});
        }
        const FaultyRun last = month.sender.run({"extract", "--deliver"});
        QVERIFY2(last.exitCode == 0, qPrintable(last.errors));
        QCOMPARE(month.business.outbox(), QStringList());
        QCOMPARE(TestBusiness::contentOf(month.archive), month.business.content());
        QCOMPARE(month.archive.run({"verify", "--deep"}).exitCode, 0);
        QVERIFY(month.archive.query("SELECT DISTINCT packet_date FROM arcferry_ledger").size() > 20);
        qInfo() << month.kills << "kills," << month.cuts << "cut uploads," << month.lostReceipts << "lost receipts";
        QVERIFY(month.kills >= 4 && month.cuts >= 4 && month.lostReceipts >= 2);
    }

    void aBrokenUploadGoesOnWhereItStopped()
    {
        QFETCH_GLOBAL(QString, scheme);
        Month month(scheme);
        month.business.add("B0");
        QVERIFY(month.cutUpload(Effect::Kill) > 1000);
        const QStringList parts = filesBelow(month.server.folder());
        QCOMPARE(parts.filter(".part"), parts);

        // A byte that only the part has shows that it was not sent again. The receiver is not fooled by it.
        std::fstream(month.server.folder() / parts.at(0).toStdString()).seekp(900).put('!');
        QCOMPARE(month.sender.run({"extract", "--deliver"}).exitCode, 0);
        QCOMPARE(readFile(month.server.folder() / month.business.outbox().at(0).toStdString()).at(900), '!');
        QCOMPARE(month.archive.run({"import"}).exitCode, 1);
        QCOMPARE(month.sender.run({"extract"}).exitCode, 0);
        QCOMPARE(month.archive.run({"import"}).exitCode, 0);
        QCOMPARE(TestBusiness::contentOf(month.archive), month.business.content());
    }
};

ARCFERRY_TEST(SendingMonthTest);
#include "SendingMonthTest.moc"
