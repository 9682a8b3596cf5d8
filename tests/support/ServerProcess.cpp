#include "tests/support/ServerProcess.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QThread>

#include <netinet/in.h>
#include <unistd.h>

namespace arcferry::test {

namespace {

using std::filesystem::perms;

constexpr int Nobody = 65534;

/// The server's parent. It obeys the lines that it reads, and clears up when they end, as they do if the test dies.
/// PostgreSQL's children leave its process group, and it frees its shared memory only when it is asked to quit.
constexpr auto Keeper = R"(
    folder=$1 last=$2 server=
    trap : HUP INT TERM PIPE
    family() { kill -STOP $1; for child in $(pgrep -P $1); do family $child; done; echo $1; }
while read -r order rest; do
        case $order in
        start) eval "exec $rest" </dev/null >>"$folder/log" 2>&1 & server=$! ;;
        kill) kill -KILL $(family $server); wait $server; server= ;;
        check) if ! ps -o stat= -p $server | grep -qv Z; then wait $server; server=; fi ;;
        esac
        echo "${server:-none}"
    done
    [ -z "$server" ] || { kill -$last $server; wait $server; }
    rm -rf "$folder")";

/// No server likes to run as root.
QStringList unprivileged(const QStringList& command)
{
    const QString id = QString::number(Nobody);
    const QStringList dropRoot{"setpriv", "--reuid", id, "--regid", id, "--clear-groups"};
    return (::geteuid() == 0 ? dropRoot : QStringList()) + QStringList{"env", "--chdir=/", "LC_ALL=C.UTF-8"} + command;
}

void giveToServer(const Path& path)
{
    std::filesystem::permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove);
    if (::geteuid() == 0 && ::chown(path.c_str(), Nobody, Nobody) != 0) {
        throw std::runtime_error("cannot hand over " + path.string());
    }
}

bool isFree(int port)
{
    const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    const int probe = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int reuses = 1;
    ::setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &reuses, sizeof reuses);
    const int error = ::bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
    ::close(probe);
    return error != EADDRINUSE;
}

/// Below those that the system gives to clients, so that none of them takes it while the server is down.
int freePort()
{
    while (true) {
        if (const int port = QRandomGenerator::system()->bounded(12'000, 32'000); isFree(port)) {
            return port;
        }
    }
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

ServerProcess::ServerProcess(const char* lastSignal)
{
    QTemporaryDir folder(scratchTemplate());
    folder.setAutoRemove(false);
    m_folder = folder.path().toStdString();
    m_keeper.setChildProcessModifier([] { ::setsid(); });
    m_keeper.setStandardErrorFile(QProcess::nullDevice());
    m_keeper.start("sh", {"-c", Keeper, "keeper", folder.path(), lastSignal});
    std::filesystem::permissions(m_folder, perms::owner_all | perms::others_exec);
    makeServerFolder({});
}

ServerProcess::~ServerProcess()
{
    m_keeper.closeWriteChannel();
    m_keeper.waitForFinished();
}

void ServerProcess::makeServerFolder(const std::string& name) const
{
    std::filesystem::create_directory(dataFolder() / name);
    giveToServer(dataFolder() / name);
}

void ServerProcess::writeForServer(const std::string& name, std::string_view content) const
{
    writeFile(dataFolder() / name, content);
    giveToServer(dataFolder() / name);
}

void ServerProcess::writeForClient(const std::string& name, std::string_view content) const
{
    writeFile(m_folder / name, content);
    std::filesystem::permissions(m_folder / name, perms::owner_read | perms::owner_write);
}

void ServerProcess::prepare(const QStringList& command, const QByteArray& input) const
{
    QStringList whole = unprivileged(command).replaceInStrings("@", toQString(dataFolder().string()));
    const QString program = whole.takeFirst();
    outputOf(program, whole, input);
}

void ServerProcess::launch(QStringList command, std::string ready)
{
    command.replaceInStrings("@", toQString(dataFolder().string())).replaceInStrings("'", R"('\'')");
    m_command = "exec '" + unprivileged(command).join("' '") + "'";
    m_ready = std::move(ready);
    // Another test program may take the port first.
    for (int tries = 3; m_port = freePort(), !start();) {
        if (--tries == 0) {
            throw std::runtime_error("the server did not start: " + readFile(m_folder / "log"));
        }
    }
}

QByteArray ServerProcess::tell(const QByteArray& order)
{
    m_keeper.write(order + '\n');
    while (!m_keeper.canReadLine()) {
        if (!m_keeper.waitForReadyRead()) {
            throw std::runtime_error("the server's keeper does not answer");
        }
    }
    return m_keeper.readLine().trimmed();
}

bool ServerProcess::start()
{
    writeFile(m_folder / "log", "");
    writeFile(m_folder / "command", QString(m_command).replace(u'#', QString::number(m_port)).toStdString());
    tell("start sh \"$folder/command\"");
    for (const QDeadlineTimer patience(120'000); !patience.hasExpired() && tell("check") != "none";) {
        if (m_ready.empty() ? !isFree(m_port) : readFile(m_folder / "log").find(m_ready) != std::string::npos) {
            return true;
        }
        QThread::msleep(30);
    }
    kill();
    return false;
}

void ServerProcess::kill()
{
    if (tell("ask") != "none") {
        tell("kill");
    }
}

void ServerProcess::restart()
{
    // PostgreSQL refuses to start while a killed child still holds its memory.
    for (int tries = 10; !start(); QThread::msleep(200)) {
        if (--tries == 0) {
            throw std::runtime_error("the server did not start again: " + readFile(m_folder / "log"));
        }
    }
}

} // namespace arcferry::test
