#include "core/site/LoadLog.h"
#include "core/base/FileSystem.h"
#include "tests/engines/Engines.h"

#include <QStringEncoder>

namespace arcferry::test {

namespace {

using Ending = LoadLog::Ending;

QString figuresOf(const LoadLog& log)
{
    Lines figures{toQString(log.table)};
    for (const LoadLog::Count& count :
         {log.loaded, log.refused, log.discarded, log.skipped, log.read, log.failedWhen, log.allNull, log.rejected}) {
        figures << (count ? QString::number(*count) : "-");
    }
    return figures.join(u' ');
}

const std::string Opening = "Data File:      pay.dat\r\n\r\nTable PAY, loaded from every logical record.\r\n\r\n"
                            "Record 3: Rejected - Error on table PAY, column SUM.\r\nORA-01722: invalid number\r\n\r\n";
const std::string Summary = "Table PAY:\r\n  6 Rows successfully loaded.\r\n  1 Row not loaded due to data errors.\r\n"
                            "  0 Rows not loaded because all WHEN clauses were failed.\r\n"
                            "  0 Rows not loaded because all fields were null.\r\n\r\n";

std::string totals(int read)
{
    return "Read   buffer bytes: 1048576\r\n\r\nTotal logical records skipped: 0\r\nTotal logical records read: " +
           std::to_string(read) + "\r\nTotal logical records rejected: 1\r\nTotal logical records discarded: 0\r\n";
}

} // namespace

class LoadLogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRealLogs()
    {
        SKIP_WITHOUT_CORPUS();
        const Path corpus = corpusFolder() / "sqlldr";
        const std::map<QString, Ending> endings{
            {"complete", Ending::Complete}, {"complete_no_totals", Ending::NoTotals},
            {"discards", Ending::Discards}, {"rejects", Ending::Rejects},
            {"fatal_601", Ending::Failed},  {"discontinued_error_limit", Ending::Discontinued}};
        const Lines rows = toQString(readFile(corpus / "expected.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            const Lines expected = row.split(u'\t');
            const LoadLog log = parseLoadLog(readFile(corpus / expected.front().toStdString()));
            QCOMPARE(figuresOf(log), expected.mid(1, 9).join(u' '));
            QVERIFY2(log.ending == endings.at(expected.back()), qPrintable(row));
            QCOMPARE(std::ssize(log.rejects), log.refused.value_or(0));
            QCOMPARE(log.error.starts_with("SQL*Loader-601"), expected.back() == "fatal_601");
            QVERIFY(std::ranges::all_of(log.rejects, [](auto& reject) { return reject.reason.starts_with("ORA-"); }));
        }
    }

    void aMissingSummaryIsNotZeroErrors()
    {
        const LoadLog whole = parseLoadLog(Opening + Summary + totals(7));
        QCOMPARE(figuresOf(whole), "PAY 6 1 0 0 7 0 0 1");
        QCOMPARE(whole.ending, Ending::Rejects);
        const LoadLog::Reject& reject = whole.rejects.at(0);
        QCOMPARE(reject.file + " " + std::to_string(reject.line) + " " + reject.column + " " + reject.reason,
                 "pay.dat 3 SUM ORA-01722: invalid number");
        QCOMPARE(figuresOf(parseLoadLog(Opening)), "PAY - - - - - - - -");
        QCOMPARE(parseLoadLog(Opening).ending, Ending::Failed);
        QCOMPARE(parseLoadLog("").ending, Ending::Failed);
        QCOMPARE(parseLoadLog(Opening + Summary + totals(90)).ending, Ending::Discontinued);
    }

    void readsChineseInGbk()
    {
        const QString text = "记录 12: 被拒绝 - 表 PAY 的列 XM 出现错误。\nORA-01401: 值过大\n\n表PAY: \n"
                             "  40 行载入成功\n  由于数据错误, 1 行没有载入。\n";
        const LoadLog log = parseLoadLog(QByteArray(QStringEncoder("GBK")(text)).toStdString());
        QCOMPARE(toQString(log.text), text);
        QCOMPARE(figuresOf(log), "PAY 40 1 - - - - - -");
        QCOMPARE(log.ending, Ending::Rejects);
        QCOMPARE(log.rejects.at(0).column + " " + log.rejects.at(0).reason, "XM ORA-01401: 值过大");
    }
};

ARCFERRY_TEST(LoadLogTest);

} // namespace arcferry::test

#include "LoadLogTest.moc"
