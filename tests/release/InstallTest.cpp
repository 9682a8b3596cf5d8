#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/TestProgram.h"

using namespace arcferry;
using namespace arcferry::test;

class InstallTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { outputOf("cmake", {"--install", ARCFERRY_BUILD, "--prefix", installed("")}); }

    void theInstalledProgramsRunTheDemo()
    {
        outputOf(installed("bin/arcferry-cli"), {"demo", installed("site")});
        VERIFY_HAS(outputOf(installed("bin/arcferry-cli"), {"import", "--site", installed("site")}, {},
                            {"ARCFERRY_LANGUAGE=zh_CN"}),
                   "已导入");
        VERIFY_HAS(outputOf(installed("bin/arcferry"), {"--version"}, {}, {"QT_QPA_PLATFORM=offscreen"}), "arcferry");
    }

    void theDesktopFilesAreValid()
    {
        QCOMPARE(outputOf("desktop-file-validate", {installed("share/applications/org.arcferry.Arcferry.desktop")}),
                 "");
        outputOf("appstreamcli",
                 {"validate", "--no-net", installed("share/metainfo/org.arcferry.Arcferry.metainfo.xml")});
    }

    void theManPageAndTheManualNameEveryCommand()
    {
        const QString page = toQString(readFile(m_prefix.path() / "share/man/man1/arcferry-cli.1")).remove(u'\\');
        const QString manual = toQString(readFile(m_prefix.path() / "share/doc/arcferry/docs/command-line.md"));
        int commands = 0;
        for (const auto& line : QRegularExpression("\n  ([a-z][a-z-]+) ").globalMatch(runCli({"--help"}).output)) {
            const QString name = line.captured(1);
            QVERIFY2(page.contains(QRegularExpression("\n\\.BR? (.* )?" + name + "\\b")) && manual.contains("`" + name),
                     qPrintable(name));
            ++commands;
        }
        QVERIFY(commands > 20);
    }

private:
    QString installed(const char* path) const { return toQString((m_prefix.path() / path).string()); }

    ScratchFolder m_prefix;
};

ARCFERRY_TEST(InstallTest);
#include "InstallTest.moc"
