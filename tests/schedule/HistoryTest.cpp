#include "core/base/Diff.h"
#include "core/jobs/views/DossierSearch.h"
#include "core/site/Estimate.h"
#include "core/site/LoadLog.h"
#include "core/site/Logs.h"
#include "core/site/Versions.h"
#include "tests/rules/Property.h"
#include "tests/schedule/TimedSite.h"

#include <random>

using namespace arcferry;
using namespace arcferry::test;

namespace {

std::vector<std::string> drawLines()
{
    std::vector<std::string> lines(static_cast<std::size_t>(draw(1, 7)));
    std::ranges::generate(lines, [] { return drawOneOf({"", "a", "b", "甲"}); });
    return lines;
}

std::size_t linesInCommon(std::span<const std::string> left, std::span<const std::string> right)
{
    if (left.empty() || right.empty()) {
        return 0;
    }
    return left[0] == right[0] ? 1 + linesInCommon(left.subspan(1), right.subspan(1))
                               : std::max(linesInCommon(left.subspan(1), right), linesInCommon(left, right.subspan(1)));
}

std::vector<std::string> linesWithout(char mark, const std::vector<DiffLine>& diff)
{
    std::vector<std::string> lines;
    for (const DiffLine& line : diff) {
        if (line.mark != mark) {
            lines.push_back(line.text);
        }
    }
    return lines;
}

LoadLog contributionsLog(const TimedSite& site, const RunReport& run)
{
    for (const LoadLog& log : readLoadLogs(loadLogFolder(site.folder() / "logs", run))) {
        if (log.text.find("Mapping:   D02") != std::string::npos) {
            return log;
        }
    }
    return {};
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEstimateRecoversKnownWeights()
    {
        std::mt19937 random(1);
        const auto below = [&](std::uint32_t bound) { return static_cast<std::int64_t>(random() % bound); };
        std::vector<RunSummary> runs{{.outcome = Outcome::Refused, .milliseconds = 5, .bytes = 9'000'000'000}};
        for (int count = 0; count < 60; ++count) {
            RunSummary& run = runs.emplace_back(RunSummary{.outcome = Outcome::Imported});
            run.scans = below(4000);
            run.rows = below(5000) * 10;
            run.bytes = run.scans * (200 + below(200)) / 100 * 100'000;
            run.milliseconds = 300 + run.bytes / 100'000 + run.scans * 2 + run.rows / 10;
        }
        const Estimate estimate(runs);
        QCOMPARE(qRound(estimate.milliseconds(0, 0, 0)), 300);
        QCOMPARE(qRound(estimate.milliseconds(1e8, 0, 0)), 1300);
        QCOMPARE(qRound(estimate.milliseconds(0, 500, 0)), 1300);
        QCOMPARE(qRound(estimate.milliseconds(0, 0, 10'000)), 1300);
        const Progress half{.packetBytes = 200'000'000, .bytes = 5, .allBytes = 10, .scans = 500, .allScans = 1000};
        QVERIFY(std::abs(estimate.millisecondsLeft(half).value_or(0) - 2300) <= 1);
        QVERIFY(!Estimate().millisecondsLeft({}));
    }

    void aDiffIsShortestAndGivesBothTexts()
    {
        QVERIFY(holds(500, [] {
            const std::vector<std::string> before = drawLines();
            const std::vector<std::string> after = drawLines();
            const std::vector<DiffLine> diff = diffLines(joined(before, "\n"), joined(after, "\n"));
            RC_ASSERT(linesWithout('+', diff) == before);
            RC_ASSERT(linesWithout('-', diff) == after);
            RC_ASSERT(diff.size() == before.size() + after.size() - linesInCommon(before, after));
        }));
    }

    void keepsEveryVersion()
    {
        const TimedSite site;
        const Path file = site.folder() / "mappings/own.toml";
        saveVersion(site.site(), file, "", "first");
        writeFile(file, "by hand");
        writeFile(site.folder() / "history/mappings/own/Thumbs.db", "");
        QVERIFY_THROWS_EXCEPTION(Failure, saveVersion(site.site(), file, "first", "lost"));
        std::filesystem::permissions(file, std::filesystem::perms{0640});
        saveVersion(site.site(), file, "by hand", "third");
        QStringList texts;
        for (const Version& version : versionsOf(site.site(), file)) {
            texts << toQString(version.text) + (version.user.empty() ? "?" : "");
        }
        QCOMPARE(texts.join(", "), "third, by hand?, first");
        QCOMPARE(site.read("mappings/own.toml"), "third");
        QCOMPARE(std::filesystem::status(file).permissions(), std::filesystem::perms{0640});
    }

    void readsTheLoadLogsOfRealRuns()
    {
        const TimedSite site;
        packetOf("20140609").addContribution("D02201406090000002", "five").write(site.inbox());
        const RunReport refusal = site.import().runs.at(0);
        const LoadLog refused = contributionsLog(site, refusal);
        QCOMPARE(std::tie(refused.read, refused.loaded, refused.rejected), std::tuple(2, 0, 1));
        QCOMPARE(refused.rejects.size(), 1U);
        const LoadLog::Reject& reject = refused.rejects[0];
        QCOMPARE(std::tie(reject.file, reject.line, reject.column, reject.warning),
                 std::tuple("D0220140609.txt", 2, refusal.faults.at(0).column, false));
        QVERIFY(reject.reason.starts_with(refusal.faults.at(0).message()));

        packetOf("20140609").write(site.inbox());
        const LoadLog loaded = contributionsLog(site, site.import().runs.at(0));
        QCOMPARE(std::tie(loaded.read, loaded.loaded, loaded.rejected), std::tuple(1, 1, 0));
        QCOMPARE(toQString(loaded.loader), "built-in");
        QCOMPARE(site.query("SELECT count(*) FROM " + loaded.table), QStringList{"1"});
    }

    void searchesTheLog()
    {
        const TimedSite site;
        site.journal().log({{"2014-06-09 08:00:00", Severity::Info, "a", "SY0120140609.zip", "100% of Rows"},
                            {"2014-06-09 23:59:59", Severity::Warning, "b", "SY0220140609_2.zip", "证件号码 a_b"},
                            {"2014-06-10 00:00:00", Severity::Error, "c", "SY0120140610.zip", R"(100 rows, C:\axb)"}});
        const std::pair<LogFilter, const char*> cases[]{{{}, "cba"},
                                                        {{.limit = 2}, "cb"},
                                                        {{.day = "2014-06-09"}, "ba"},
                                                        {{.packet = "sy01"}, "ca"},
                                                        {{.packet = "SY0120140609_"}, ""},
                                                        {{.packet = "2014"}, ""},
                                                        {{.least = Severity::Warning}, "cb"},
                                                        {{.least = Severity::Error}, "c"},
                                                        {{.text = "ROWS"}, "ca"},
                                                        {{.text = "rows", .limit = 1}, "c"},
                                                        {{.text = "100%"}, "a"},
                                                        {{.text = "a_b"}, "b"},
                                                        {{.text = R"(:\a)"}, "c"},
                                                        {{.text = "证件"}, "b"},
                                                        {{.text = "证明"}, ""},
                                                        {{.text = "号码 A"}, "b"},
                                                        {{.text = "号码 x"}, ""},
                                                        {{"2014-06-09", "SY", Severity::Warning, "b"}, "b"}};
        for (const auto& [filter, runs] : cases) {
            QString found;
            for (const LogLine& line : site.journal().searchLog(filter)) {
                found += toQString(line.runId);
            }
            QCOMPARE(found, runs);
        }
    }

    void searchesTheLinesOfAWholeSender()
    {
        const TimedSite site;
        std::vector<LogLine> lines(21'000, {.packet = "SY0120140610.zip"});
        lines.push_back({.packet = "SY0120140609.zip"});
        lines.push_back({.packet = "SY0220140609.zip"});
        site.journal().log(lines);
        QCOMPARE(toQString(site.journal().searchLog({.packet = "sy01", .limit = 1}).at(0).packet), "SY0120140609.zip");
    }

    void findsADossierAndThePacketsThatItCameFrom()
    {
        const TimedSite site;
        const std::string number = "D02201406090000001";
        packetOf("20140609").addPages(number, 9).write(site.inbox());
        TestPacket{"20140610"}.addContribution(number).addPages(number, 1, 10).write(site.inbox());
        QCOMPARE(site.import().exitCode(), 0);
        for (const char* text : {" 张三 ", IdNumber, "ｄ02201406090000001"}) {
            QCOMPARE(searchRecords(site.site(), text).at(0).dossier, number);
        }
        QVERIFY(searchRecords(site.site(), "张").empty());
        const Dossier dossier = readDossier(site.site(), number);
        QCOMPARE(toQString(dossier.rows.at(0).packet), "SY0120140609.zip");
        QCOMPARE(toQString(dossier.pages.at(9).packet), "SY0120140610.zip");
        QCOMPARE(readFile(dossier.pages.at(9).file), TestPacket::scan(number + "/01-10.jpg"));
    }
};

ARCFERRY_TEST(HistoryTest);
#include "HistoryTest.moc"
