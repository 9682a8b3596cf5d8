#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/sheets/Sheets.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestPacket.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

namespace {

/// The code of the first fault, from a program that is killed at 400 MB of data or ten seconds of processor time.
QString cappedFault(const TestSite& site, const QStringList& arguments)
{
    QProcess process;
    process.start("prlimit", QStringList{"--data=400000000", "--cpu=10", cliPath(), "--json", "--site",
                                         toQString(site.folder().string())} +
                                 arguments);
    const QJsonValue answer = resultOf(process).json();
    return answer["runs"][0]["faults"][0]["code"].toString(answer["faults"][0]["code"].toString("no fault"));
}

QString loadFault(const TestSite& site, const char* name)
{
    return cappedFault(site, {"load", toQString((site.scratch() / name).string()), "--table", "t", "--create"});
}

/// Runs Python with `zip` open on a new packet in the inbox.
void writePacket(const TestSite& site, const QString& statements)
{
    outputOf("/usr/bin/python3",
             {"-c",
              "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', 8, compresslevel=1) as zip:\n " + statements,
              toQString((site.inbox() / "SY0120140609.zip").string())});
}

} // namespace

/// Input past each stated limit is refused under a cap on memory and time.
class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofPackets_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("code");
        QTest::newRow("members") << "for n in range(500_001): zip.mkdir(str(n))" << "too-many-members";
        QTest::newRow("size") << "zip.writestr('A/1.jpg', ''); zip.filelist[0].file_size = 10 ** 12" << "too-large";
        QTest::newRow("line") << "zip.writestr('D0220140609.txt', 'x' * 450_000_000)" << "line-too-long";
        QTest::newRow("open quote") << "zip.writestr('D0220140609.txt', chr(34) + 'x\\n' * 9_000_000)"
                                    << "line-too-long";
        QTest::newRow("descriptor") << "zip.writestr('packet.toml', '[' * 9_000_000)" << "too-large";
        QTest::newRow("faults") << "zip.writestr('D0220140609.txt', 'x,y\\n' * 50_000_000)" << "field-count";
    }
    void ofPackets()
    {
        QFETCH(QString, statements);
        QFETCH(QString, code);
        const TestSite site;
        writePacket(site, statements);
        QCOMPARE(cappedFault(site, {"import"}), code);
    }

    void ofTheZerosBehindATar()
    {
        const TestSite site;
        // Streams of bzip2 may follow one another. These come to 100 GB.
        outputOf("/usr/bin/python3",
                 {"-c",
                  "import bz2, sys, tarfile\n"
                  "head = tarfile.TarInfo('D0220140609.txt').tobuf()\n"
                  "open(sys.argv[1], 'wb').write(bz2.compress(head) + bz2.compress(bytes(10 ** 7)) * 10 ** 4)",
                  (site.inbox() / "SY0120140609.tar.bz2").c_str()});
        QCOMPARE(cappedFault(site, {"import"}), "archive-damaged");
    }

    void ofATextFilesLine()
    {
        const TestSite site;
        writeFile(site.scratch() / "t.csv", "a,b\n1," + std::string(50'000'000, 'x'));
        QCOMPARE(loadFault(site, "t.csv"), "line-too-long");
    }

    void ofWorkbooks_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("packing") << QByteArray(100'000'000, ' ');
        QTest::newRow("a row") << "<row>" + QByteArray("<c/>").repeated(5'000'000) + "</row>";
        QTest::newRow("columns") << QByteArray("<row><c r='ZZZZZZ2'><v>1</v></c></row>");
    }
    void ofWorkbooks()
    {
        QFETCH(QByteArray, rows);
        const TestSite site;
        writeFile(site.scratch() / "t.xlsx", TestBook(textRow({"a"}) + rows.toStdString()).packed());
        const QString code = loadFault(site, "t.xlsx");
        QVERIFY2(code == "workbook-too-large" || code == "workbook-damaged", qPrintable(code));
    }

    void ofExpressions_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("code");
        QTest::newRow("length") << QString(1'000'000, u'(') << "bad-mapping";
        QTest::newRow("depth") << QString(1990, u'(') << "bad-mapping";
        QTest::newRow("padding") << "LPAD(dwmc, 2000000000, 'x')" << "out-of-range";
    }
    void ofExpressions()
    {
        QFETCH(QString, rule);
        QFETCH(QString, code);
        const TestSite site;
        site.edit("mappings/D02.toml", "name = \"dwmc\",", "name = \"dwmc\", rule = \"" + rule + "\",");
        TestPacket().addContribution("A1").write(site.inbox());
        QCOMPARE(cappedFault(site, {"import"}), code);
    }
};

ARCFERRY_TEST(LimitsTest);
#include "LimitsTest.moc"
