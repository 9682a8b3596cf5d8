#include "core/database/oracle/Tool.h"

#include "core/base/Text.h"
#include "core/database/oracle/HomeThread.h"

#include <QProcess>
#include <QStandardPaths>

namespace arcferry::oracle {

namespace {

QProcessEnvironment environmentFor(const Login& login)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // SQLPATH and ORACLE_PATH lead to a user's own login.sql.
    for (const std::string& name : std::vector<std::string>{login.url.option("password_env"), "ORACLE_PASSWORD",
                                                            "PGPASSWORD", "MYSQL_PWD", "SQLPATH", "ORACLE_PATH"}) {
        environment.remove(toQString(name));
    }
    environment.insert("NLS_LANG", "AMERICAN_AMERICA.AL32UTF8");
    // A descriptor among the arguments would need quotes that differ from release to release.
    environment.insert("TWO_TASK", toQString(login.identifier));
    return environment;
}

} // namespace

Path Tool::locate(const Login& login, const std::string& program)
{
    const auto in = [&](const Path& folder) {
        return QStandardPaths::findExecutable(toQString(program),
                                              {toQString(std::filesystem::absolute(folder).native())});
    };
    const bool isSet = login.url.options.contains("tools");
    const Path home = qEnvironmentVariable("ORACLE_HOME").toStdString();
    QString found = isSet          ? in(login.options.baseFolder / login.url.option("tools"))
                    : home.empty() ? ""
                                   : in(home / "bin");
    found = found.isEmpty() && !isSet ? QStandardPaths::findExecutable(toQString(program)) : found;
    if (found.isEmpty()) {
        throw Failure({.code = FaultCode::DriverMissing,
                       .value = worded(QObject::tr("Oracle's program %1 (in the folder that tools= in the URL names, "
                                                   "else under ORACLE_HOME or on the PATH)"),
                                       program)});
    }
    return found.toStdString();
}

Tool::Tool(const Login& login, const std::string& program, const std::vector<std::string>& arguments,
           const Path& folder)
    : m_thread(std::make_unique<HomeThread>())
{
    const Path path = locate(login, program);
    m_process = m_thread->run([&] {
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environmentFor(login));
        process->setProcessChannelMode(QProcess::MergedChannels);
        // Never the caller's own folder, where a login.sql may lie.
        process->setWorkingDirectory(toQString((folder.empty() ? path.root_path() : folder).native()));
        QStringList list;
        std::ranges::transform(arguments, std::back_inserter(list), [](auto& text) { return toQString(text); });
        process->start(toQString(path.native()), list);
        if (!process->waitForStarted(-1)) {
            throw Failure({.code = FaultCode::FileError, .file = path, .value = process->errorString().toStdString()});
        }
        return process;
    });
}

Tool::~Tool()
{
    m_thread->run([this] {
        constexpr int PatienceMilliseconds = 2000;
        m_process->closeWriteChannel();
        if (m_process->state() != QProcess::NotRunning && !m_process->waitForFinished(PatienceMilliseconds)) {
            m_process->kill();
            m_process->waitForFinished(-1);
        }
        m_process.reset();
    });
}

void Tool::write(std::string_view text)
{
    m_thread->run([&] {
        if (m_process->state() != QProcess::NotRunning) {
            m_process->write(text.data(), std::ssize(text));
        }
    });
}

void Tool::closeInput()
{
    m_thread->run([this] { m_process->closeWriteChannel(); });
}

std::optional<std::string_view> Tool::readLine()
{
    while (m_output.find('\n', m_read) == std::string::npos) {
        const QByteArray more = m_thread->run([this] {
            // A wait also ends when the program has closed its input.
            while (m_process->bytesAvailable() == 0 && m_process->state() != QProcess::NotRunning) {
                m_process->waitForReadyRead(-1);
            }
            return m_process->readAll();
        });
        m_output.erase(0, std::exchange(m_read, 0));
        if (more.isEmpty() && m_output.empty()) {
            return std::nullopt;
        }
        m_output += more.isEmpty() ? "\n" : more.toStdString();
    }
    std::string_view line = std::string_view(m_output).substr(m_read, m_output.find('\n', m_read) - m_read);
    m_read += line.size() + 1;
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return line;
}

int Tool::exitCode()
{
    return m_thread->run([this] {
        m_process->waitForFinished(-1);
        return m_process->exitStatus() == QProcess::NormalExit ? m_process->exitCode() : -1;
    });
}

} // namespace arcferry::oracle
