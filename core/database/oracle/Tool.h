#pragma once

#include "core/database/oracle/Login.h"

class QProcess;

namespace arcferry::oracle {

class HomeThread;

/// A running sqlplus or sqlldr. It learns of the server from its environment, and of the password only from its input.
class Tool {
public:
    /// Throws DriverMissing if the program is not installed.
    static Path locate(const Login& login, const std::string& program);

    Tool(const Login& login, const std::string& program, const std::vector<std::string>& arguments,
         const Path& folder = {});
    ~Tool();

    void write(std::string_view text);
    void closeInput();
    /// Of its output and its errors. Valid until the next call; nothing once it has ended.
    std::optional<std::string_view> readLine();
    /// Waits for its end. -1 if a signal caused that.
    int exitCode();

private:
    std::unique_ptr<HomeThread> m_thread;
    std::unique_ptr<QProcess> m_process;
    std::string m_output;
    std::size_t m_read = 0;
};

} // namespace arcferry::oracle
