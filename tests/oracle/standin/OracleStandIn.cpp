#include "tests/oracle/standin/OracleStandIn.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"
#include "tests/oracle/standin/Wire.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTest>

namespace arcferry::test {

namespace {

constexpr int PatienceMilliseconds = 120'000;

QStringList statementsIn(const QString& sql)
{
    static const QRegularExpression statement(
        R"(\s*+(?:(CREATE TRIGGER.*?)\n\s*/(?:\n|$)|((?:'[^']*+'|"[^"]*+"|[^;'"])++)))",
        QRegularExpression::DotMatchesEverythingOption);
    QStringList statements;
    for (const QRegularExpressionMatch& match : statement.globalMatch(sql)) {
        statements << match.captured(1) + match.captured(2);
    }
    return statements;
}

} // namespace

OracleStandIn::OracleStandIn()
{
    makeFolder(tools());
    for (const std::string program : {"sqlplus", "sqlldr"}) {
        std::filesystem::create_symlink(Path(STANDIN_TOOLS) / (program + ".py"), tools() / program);
    }
    writeFile(folder() / "password", Password);
    std::filesystem::permissions(folder() / "password", std::filesystem::perms::owner_read);
    qputenv("QT_PLUGIN_PATH", STANDIN_PLUGINS);
    QCoreApplication::addLibraryPath(STANDIN_PLUGINS);
    start();
}

OracleStandIn::~OracleStandIn()
{
    kill();
}

OracleStandIn& OracleStandIn::shared()
{
    static OracleStandIn* server = [] {
        qAddPostRoutine([] { delete server; });
        return new OracleStandIn;
    }();
    return *server;
}

void OracleStandIn::start()
{
    m_server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // It lives for seconds, so a quick start counts for more than the best code.
    m_server.start(STANDIN_JAVA, {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g", "-cp",
                                  STANDIN_CLASSES, "Listener", m_folder.path(), QString::number(m_port)});
    m_server.write(QByteArray(User) + "\n" + Password + "\n");
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(PatienceMilliseconds)) {
            throw std::runtime_error("the stand-in for Oracle does not start");
        }
    }
    m_port = m_server.readLine().trimmed().toInt();
}

void OracleStandIn::kill()
{
    m_server.kill();
    m_server.waitForFinished();
}

OracleTestDatabase::OracleTestDatabase(Route route, bool inGbk, OracleStandIn& server)
    : m_server(server), m_route(route)
{
    static int made = 0;
    m_service = "test" + std::to_string(++made) + (inGbk ? "_gbk" : "");
}

OracleTestDatabase::~OracleTestDatabase()
{
    // It only saves memory.
    Wire wire(m_server.port());
    wire.exchange({"test", OracleStandIn::User, OracleStandIn::Password, toQString(m_service)});
    wire.exchange({"SHUTDOWN"});
}

std::string OracleTestDatabase::urlWith(const Path& tools) const
{
    return std::string("oracle://") + OracleStandIn::User + "@127.0.0.1:" + std::to_string(m_server.port()) + "/" +
           m_service + "?password_file=" + (m_server.folder() / "password").native() +
           (m_route == Route::Loader ? "&route=sqlldr&tools=" + tools.native() : "");
}

std::string OracleTestDatabase::descriptor() const
{
    return "(DESCRIPTION=(ADDRESS=(PROTOCOL=TCP)(HOST=127.0.0.1)(PORT=" + std::to_string(m_server.port()) +
           "))(CONNECT_DATA=(SERVICE_NAME=" + m_service + ")))";
}

CliResult OracleTestDatabase::runTool(const QString& program, const QStringList& arguments, const std::string& input,
                                      const Path& folder) const
{
    QProcess tool;
    tool.setEnvironment({"TWO_TASK=" + toQString(descriptor()), "NLS_LANG=AMERICAN_AMERICA.AL32UTF8"});
    tool.setWorkingDirectory(toQString(folder.native()));
    tool.start(toQString(m_server.tools().native()) + "/" + program, arguments);
    const std::string password = std::string("\"") + OracleStandIn::Password + "\"\n";
    const std::string login = "SET DEFINE OFF\nCONNECT tester/" + password + "SET DEFINE ON\n";
    tool.write(QByteArray::fromStdString((program == "sqlplus" ? login : password) + input));
    tool.closeWriteChannel();
    return {tool.waitForFinished(PatienceMilliseconds) ? tool.exitCode() : -1, tool.readAllStandardOutput(),
            tool.readAllStandardError()};
}

QStringList OracleTestDatabase::script(const std::string& sql) const
{
    const CliResult result =
        runTool("sqlplus", {"-S", "/nolog"},
                "WHENEVER SQLERROR EXIT FAILURE ROLLBACK\nSET PAGESIZE 0 FEEDBACK OFF\n" + sql + "\n");
    if (result.exitCode != 0 || result.output.contains("SP2-")) {
        throw std::runtime_error((result.output + result.errors).toStdString());
    }
    return result.output.split(u'\n', Qt::SkipEmptyParts);
}

QStringList OracleTestDatabase::query(const std::string& sql) const
{
    Wire wire(m_server.port());
    const auto ask = [&](const QStringList& request) {
        QStringList answer = wire.exchange(request);
        if (answer.front() == "error") {
            throw std::runtime_error((answer[1] + " in " + request.front()).toStdString());
        }
        return answer;
    };
    ask({"test", OracleStandIn::User, OracleStandIn::Password, toQString(m_service)});
    QStringList rows;
    for (const QString& statement : statementsIn(toQString(sql)) + QStringList{"COMMIT"}) {
        QStringList answer = ask({statement});
        std::ranges::replace_if(answer, &QString::isNull, "NULL");
        const int width = answer.front() == "rows" ? answer[1].toInt() : 0;
        for (qsizetype at = 2 + 2 * width; at < answer.size(); at += width) {
            rows << answer.mid(at, width).join(u'|');
        }
    }
    return rows;
}

QStringList OracleTestDatabase::logins() const
{
    return toQString(readFile(m_server.folder() / (m_service + ".logins"))).split(u'\n', Qt::SkipEmptyParts);
}

void addRouteRows()
{
    QTest::addColumn<OracleTestDatabase::Route>("route");
    QTest::newRow("qoci") << OracleTestDatabase::Route::Driver;
    QTest::newRow("sqlldr") << OracleTestDatabase::Route::Loader;
}

OracleTestDatabase::Route currentRoute()
{
    QFETCH_GLOBAL(OracleTestDatabase::Route, route);
    return route;
}

} // namespace arcferry::test
