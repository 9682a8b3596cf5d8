#include "core/base/Text.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestSite.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace arcferry::test {

namespace {

constexpr const char* InChinese = "ARCFERRY_LANGUAGE=zh_CN";

/// Runs the program free of the language that the tester's own environment and console have chosen.
CliResult cliWith(const TestSite& site, const QStringList& arguments, const QStringList& environment)
{
    QStringList neutral{"LC_ALL=", "LC_MESSAGES=", "LANGUAGE=", "LANG=C.UTF-8"};
    neutral << "XDG_CONFIG_HOME=" + toQString(site.scratch().string());
    return site.cli(arguments, neutral + environment);
}

qsizetype terminalCells(const QString& text)
{
    return text.size() + text.count(QRegularExpression(R"(\p{Han})"));
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qunsetenv("ARCFERRY_LANGUAGE"); }

    void isChosen_data()
    {
        QTest::addColumn<QStringList>("environment");
        QTest::addColumn<QByteArray>("chosenInConsole");
        QTest::addColumn<bool>("chinese");
        const QString locale = "LANG=zh_CN.UTF-8";
        QTest::newRow("no locale") << QStringList() << QByteArray() << false;
        QTest::newRow("a locale without a catalogue") << QStringList{"LANG=de_DE.UTF-8"} << QByteArray() << false;
        QTest::newRow("Chinese locale") << QStringList{locale} << QByteArray() << true;
        QTest::newRow("variable") << QStringList{InChinese} << QByteArray() << true;
        QTest::newRow("variable over locale") << QStringList{locale, "ARCFERRY_LANGUAGE=en"} << QByteArray() << false;
        QTest::newRow("console over locale") << QStringList{locale} << QByteArray("en") << false;
        QTest::newRow("variable over console") << QStringList{InChinese} << QByteArray("en") << true;
    }

    void isChosen()
    {
        QFETCH(const QStringList, environment);
        QFETCH(const QByteArray, chosenInConsole);
        QFETCH(const bool, chinese);
        const TestSite site;
        std::filesystem::create_directory(site.scratch() / "arcferry");
        writeFile(site.scratch() / "arcferry/arcferry.conf", "[General]\nlanguage=" + chosenInConsole.toStdString());

        QCOMPARE(cliWith(site, {"import"}, environment).output,
                 chinese ? "没有待导入的数据包。\n" : "No packet is waiting.\n");
        QCOMPARE(cliWith(site, {"fly"}, environment).errors,
                 chinese ? "arcferry-cli: 没有命令 fly。请参阅“arcferry-cli --help”。\n"
                         : "arcferry-cli: There is no command fly. See \"arcferry-cli --help\".\n");
    }

    void aFaultsPlaceIsPunctuatedInChinese()
    {
        const TestSite site;
        writeFile(site.folder() / "arcferry.toml", "format = 1\ndemo = 3\n");
        const QString errors = cliWith(site, {"status"}, {InChinese}).errors;
        QVERIFY2(errors.endsWith("arcferry.toml，第 2 行：demo 必须是 true 或 false。请更正设置文件。\n"),
                 qUtf8Printable(errors));
    }

    void aStoredFaultIsWordedForItsReaderAndCodesStayEnglish()
    {
        const TestSite site;
        writeFile(site.inbox() / "SY0120140609.zip", "");
        std::filesystem::last_write_time(site.inbox() / "SY0120140609.zip",
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(24));
        const CliResult refused = cliWith(site, {"import", "--json"}, {InChinese});
        QCOMPARE(refused.exitCode, 1);
        QCOMPARE(refused.json().value("runs")[0]["outcome"].toString(), "refused");
        QVERIFY(site.read("inbox/DataFlag.txt").contains("Infor=1 faults, nothing imported"));

        QVERIFY(cliWith(site, {"status"}, {InChinese}).output.contains("压缩包缺少结尾或某个分卷。请发送方重新发送。"));
        QVERIFY(cliWith(site, {"status"}, {}).output.contains("The archive lacks its end or one of its volumes. Ask"));
    }

    void helpLinesUp_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("commands") << QStringList{"--help"};
        for (const char* command : {"init", "import", "status", "schedule"}) {
            QTest::newRow(command) << QStringList{command, "--help"};
        }
    }

    void helpLinesUp()
    {
        QFETCH(const QStringList, arguments);
        const TestSite site;
        const QRegularExpression term(R"(^  \S.*?  +)", QRegularExpression::MultilineOption);
        for (const char* language : {InChinese, "ARCFERRY_LANGUAGE=en"}) {
            const QString help = cliWith(site, arguments, {language}).output;
            QSet<qsizetype> columns;
            for (const QRegularExpressionMatch& match : term.globalMatch(help)) {
                columns << terminalCells(match.captured());
            }
            QVERIFY2(columns.size() == 1, qUtf8Printable(help));
        }
    }
};

ARCFERRY_TEST(LanguageTest);

} // namespace arcferry::test

#include "LanguageTest.moc"
