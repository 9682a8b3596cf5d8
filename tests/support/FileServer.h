#pragma once

#include "tests/support/ServerProcess.h"

namespace arcferry::test {

/// OpenSSH, or vsftpd with TLS, serving one folder.
class FileServer : public ServerProcess {
public:
    /// "sftp" or "ftps".
    explicit FileServer(const QString& scheme);
    /// Gives a data-driven test the column "scheme", and a row for each.
    static void addRows();

    Path folder() const { return dataFolder() / "files"; }
    /// It has an option already, so add further ones with "&".
    std::string url() const;
    /// The file by which a client knows the server: its host key, or its certificate.
    Path trustFile() const { return clientFolder() / "trust"; }

private:
    void launchSftp();
    void launchFtps();

    bool m_isSftp;
};

} // namespace arcferry::test
