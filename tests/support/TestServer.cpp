#include "tests/support/TestServer.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QThread>
#include <QUuid>

#include <netinet/in.h>
#include <unistd.h>

namespace arcferry::test {

namespace {

constexpr int Nobody = 65534;
const QString PostgresPrograms = "/usr/lib/postgresql/15/bin/";

/// The server's parent. It obeys the lines that it reads, and clears up when they end, as they do if the test dies.
/// PostgreSQL's children leave its process group, and it frees its shared memory only when it is asked to quit.
constexpr auto Keeper = R"(
    folder=$1 last=$2 server=
    trap : HUP INT TERM PIPE
    while read -r order rest; do
        case $order in
        start) eval "exec $rest" </dev/null >>"$folder/log" 2>&1 & server=$! ;;
        kill) kill -STOP $server; kill -KILL $(pgrep -P $server) $server; wait $server; server= ;;
        check) if ! ps -o stat= -p $server | grep -qv Z; then wait $server; server=; fi ;;
        esac
        echo "${server:-none}"
    done
    [ -z "$server" ] || { kill -$last $server; wait $server; }
    rm -rf "$folder")";

/// Neither server likes to run as root.
QStringList unprivileged(const QStringList& command)
{
    const QString id = QString::number(Nobody);
    const QStringList dropRoot{"setpriv", "--reuid", id, "--regid", id, "--clear-groups"};
    return (::geteuid() == 0 ? dropRoot : QStringList()) + QStringList{"env", "--chdir=/", "LC_ALL=C.UTF-8"} + command;
}

void giveToServer(const Path& path)
{
    std::filesystem::permissions(path, std::filesystem::perms::group_all | std::filesystem::perms::others_all,
                                 std::filesystem::perm_options::remove);
    if (::geteuid() == 0 && ::chown(path.c_str(), Nobody, Nobody) != 0) {
        throw std::runtime_error("cannot hand over " + path.string());
    }
}

/// Below those that the system gives to clients, so that none of them takes it while the server is down.
int freePort()
{
    while (true) {
        const auto port = static_cast<std::uint16_t>(QRandomGenerator::system()->bounded(12'000, 32'000));
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        const int probe = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const int error = ::bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
        ::close(probe);
        if (error != EADDRINUSE) {
            return port;
        }
    }
}

/// MariaDB's client ends values with a tab and rows with a line feed, and escapes both inside a value.
QByteArray fromBatchFormat(const QByteArray& text)
{
    QByteArray plain;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            const char letter = text[++at];
            plain += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == '0' ? '\0' : letter;
        } else {
            plain += text[at] == '\t' ? '|' : text[at] == '\n' ? '\x1e' : text[at];
        }
    }
    return plain;
}

} // namespace

QString packagedProgram(const QString& usualPath)
{
    for (const QString& path : {"/usr/local/lib/arcferry-tests" + usualPath, usualPath}) {
        if (isPresent(path.toStdString())) {
            return path;
        }
    }
    throw std::runtime_error(usualPath.toStdString() + " is missing: run scripts/install-packages test");
}

QByteArray outputOf(const QString& program, const QStringList& arguments, const QByteArray& input,
                    const QStringList& environment)
{
    QProcess process;
    process.setEnvironment(QStringList{"PATH=" + qEnvironmentVariable("PATH"), "LC_ALL=C.UTF-8"} + environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput();
}

TestServer::TestServer(Engine engine, const QStringList& arguments, const std::map<std::string, std::string>& files)
    : m_engine(engine), m_password(QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    QTemporaryDir folder(scratchTemplate());
    m_folder = folder.path().toStdString();
    m_keeper.setChildProcessModifier([] { ::setsid(); });
    m_keeper.setStandardErrorFile(QProcess::nullDevice());
    m_keeper.start("sh", {"-c", Keeper, "keeper", folder.path(), engine == Engine::Postgres ? "QUIT" : "KILL"});
    using std::filesystem::perms;
    std::filesystem::permissions(m_folder, perms::owner_all | perms::others_exec);
    writeFile(m_folder / "password", m_password);
    std::filesystem::permissions(m_folder / "password", perms::owner_read | perms::owner_write);
    std::filesystem::create_directory(dataFolder());
    giveToServer(dataFolder());
    for (const auto& [name, content] : files) {
        writeFile(dataFolder() / name, content);
        giveToServer(dataFolder() / name);
    }
    QStringList command = (engine == Engine::Postgres ? preparePostgres() : prepareMariadb()) + arguments;
    command.replaceInStrings("@", toQString(dataFolder().string())).replaceInStrings("'", R"('\'')");
    writeFile(m_folder / "command", ("exec '" + unprivileged(command).join("' '") + "' \"$@\"").toStdString());
    // Another test program may take the port first.
    for (int tries = 3; m_port = freePort(), !start();) {
        if (--tries == 0) {
            throw std::runtime_error("the server did not start: " + readFile(m_folder / "log"));
        }
    }
    folder.setAutoRemove(false);
}

TestServer::~TestServer()
{
    m_keeper.closeWriteChannel();
    m_keeper.waitForFinished();
}

TestServer& TestServer::shared(Engine engine)
{
    // Never destroyed, since QProcess cannot outlive main(). The keepers clear up.
    static auto& servers = *new std::map<Engine, TestServer>;
    return servers.try_emplace(engine, engine).first->second;
}

void TestServer::prepare(const QStringList& command, const QByteArray& input) const
{
    QStringList whole = unprivileged(command).replaceInStrings("@", toQString(dataFolder().string()));
    const QString program = whole.takeFirst();
    outputOf(program, whole, input);
}

QStringList TestServer::preparePostgres() const
{
    writeFile(dataFolder() / "password", m_password);
    giveToServer(dataFolder() / "password");
    prepare({packagedProgram(PostgresPrograms + "initdb"), "--pgdata=@/data", "--username=tester", "--auth=md5",
             "--pwfile=@/password", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync", "--wal-segsize=1"});
    return QStringList{packagedProgram(PostgresPrograms + "postgres"), "-D", "@/data"} +
           QString("--listen_addresses=127.0.0.1 --unix_socket_directories= --dynamic_shared_memory_type=mmap "
                   "--jit=off --shared_buffers=32MB --timezone=UTC --lc_messages=C")
               .split(u' ');
}

QStringList TestServer::prepareMariadb() const
{
    const QStringList options =
        QString("--no-defaults --datadir=@/data --tmpdir=@ --innodb-log-file-size=16M --innodb-use-native-aio=0 "
                "--innodb-buffer-pool-size=64M --character-set-server=utf8mb4")
            .split(u' ');
    const QString server = packagedProgram("/usr/sbin/mariadbd");
    // mariadb-install-db would add the help texts and a root user, and take some seconds.
    const std::string script = "CREATE DATABASE mysql;\nUSE mysql;\n" +
                               readFile("/usr/share/mysql/mysql_system_tables.sql") +
                               "\nFLUSH PRIVILEGES;\nCREATE USER tester IDENTIFIED BY '" + m_password +
                               "';\nGRANT ALL ON *.* TO tester WITH GRANT OPTION;\n";
    prepare({"mkdir", "@/data"});
    prepare(QStringList{server} + options + QStringList{"--bootstrap"}, QByteArray::fromStdString(script));
    return QStringList{server} + options +
           QString("--bind-address=127.0.0.1 --socket=@/socket --skip-name-resolve --default-time-zone=+00:00")
               .split(u' ');
}

QByteArray TestServer::tell(const QByteArray& order)
{
    m_keeper.write(order + '\n');
    while (!m_keeper.canReadLine()) {
        if (!m_keeper.waitForReadyRead()) {
            throw std::runtime_error("the server's keeper does not answer");
        }
    }
    return m_keeper.readLine().trimmed();
}

bool TestServer::start()
{
    writeFile(m_folder / "log", "");
    tell("start sh \"$folder/command\" --port=" + QByteArray::number(m_port));
    const char* ready = m_engine == Engine::Postgres ? "ready to accept connections" : "ready for connections";
    for (const QDeadlineTimer patience(120'000); !patience.hasExpired() && tell("check") != "none";) {
        if (readFile(m_folder / "log").find(ready) != std::string::npos) {
            return true;
        }
        QThread::msleep(30);
    }
    kill();
    return false;
}

void TestServer::kill()
{
    if (tell("ask") != "none") {
        tell("kill");
    }
}

void TestServer::restart()
{
    // PostgreSQL refuses to start while a killed child still holds its memory.
    for (int tries = 10; !start(); QThread::msleep(200)) {
        if (--tries == 0) {
            throw std::runtime_error("the server did not start again: " + readFile(m_folder / "log"));
        }
    }
}

std::string TestServer::url(const std::string& database) const
{
    return DatabaseUrl{m_engine, "tester", "127.0.0.1", m_port, database}.address() +
           "?password_file=" + (m_folder / "password").string();
}

QStringList TestServer::run(const std::string& database, const std::string& sql) const
{
    const QStringList where{"--host=127.0.0.1", "--port=" + QString::number(m_port), "--user=tester"};
    const QByteArray input = QByteArray::fromStdString(sql);
    QByteArray text;
    if (m_engine == Engine::Postgres) {
        const QStringList form{"-XAtq", "--set=ON_ERROR_STOP=1", "--pset=null=NULL", "--record-separator-zero"};
        text = outputOf(packagedProgram(PostgresPrograms + "psql"),
                        where + form + QStringList{toQString(database.empty() ? "postgres" : database)}, input,
                        {toQString("PGPASSWORD=" + m_password), "PGCLIENTENCODING=UTF8"})
                   .replace('\0', '\x1e');
    } else {
        const QStringList form{"--no-defaults", "--batch", "--skip-column-names", "--default-character-set=utf8mb4"};
        text = fromBatchFormat(outputOf("mariadb", form + where + QStringList{toQString("--database=" + database)},
                                        input, {toQString("MYSQL_PWD=" + m_password)}));
    }
    QStringList rows = QString::fromUtf8(text.data(), text.size()).split(u'\x1e');
    rows.removeLast();
    return rows;
}

} // namespace arcferry::test
