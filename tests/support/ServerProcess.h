#pragma once

#include "tests/support/TestSite.h"

#include <QProcess>

namespace arcferry::test {

/// A program of a package that scripts/install-packages unpacks, or of the same package installed. Throws without it.
QString packagedProgram(const QString& usualPath);
/// What the program prints. Throws, with its errors, unless it succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                    const QStringList& environment = {});

/// A real server on the loopback address. It and its folder go with the object, or with the test program however that
/// ends. All functions throw when they fail, and belong to the thread that made the object.
class ServerProcess {
public:
    int port() const { return m_port; }
    /// SIGKILL for all its processes.
    void kill();
    /// After kill(): on the same port, with the data that survived.
    void restart();

protected:
    /// `lastSignal` ends it.
    explicit ServerProcess(const char* lastSignal);
    ~ServerProcess();

    const Path& clientFolder() const { return m_folder; }
    Path dataFolder() const { return m_folder / "server"; }
    void makeServerFolder(const std::string& name) const;
    void writeForServer(const std::string& name, std::string_view content) const;
    void writeForClient(const std::string& name, std::string_view content) const;
    // In these two commands, "@" stands for the data folder and "#" for the port.
    void prepare(const QStringList& command, const QByteArray& input = {}) const;
    /// Waits until it prints `ready`, or without that until it has taken its port.
    void launch(QStringList command, std::string ready = {});

private:
    QByteArray tell(const QByteArray& order);
    bool start();

    Path m_folder;
    QString m_command;
    std::string m_ready;
    int m_port = 0;
    QProcess m_keeper;
};

} // namespace arcferry::test
