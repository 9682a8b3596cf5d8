#include "tests/support/FileServer.h"

#include "core/base/FileSystem.h"
#include "core/base/Rights.h"

#include <QTest>

namespace arcferry::test {

namespace {

const QStringList WithOwnAccounts{"LD_PRELOAD=libnss_wrapper.so", "NSS_WRAPPER_PASSWD=@/passwd",
                                  "NSS_WRAPPER_GROUP=@/group"};

} // namespace

FileServer::FileServer(const QString& scheme) : ServerProcess("TERM"), m_isSftp(scheme == u"sftp")
{
    makeServerFolder("files");
    // The servers see these accounts in place of the machine's, where theirs may be locked or missing.
    const std::string id = std::to_string(ownershipOf(dataFolder()).user);
    const std::string account = ":x:" + id + ":" + id + "::" + dataFolder().string() + ":/bin/sh\n";
    writeForServer("passwd", "ferry" + account + "ftp" + account);
    writeForServer("group", "ferry:x:" + id + ":\n");
    m_isSftp ? launchSftp() : launchFtps();
}

void FileServer::addRows()
{
    QTest::addColumn<QString>("scheme");
    QTest::newRow("sftp") << "sftp";
    QTest::newRow("ftps") << "ftps";
}

void FileServer::launchSftp()
{
    for (const char* key : {"@/host", "@/client"}) {
        prepare({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key});
    }
    writeForClient("identity", readFile(dataFolder() / "client"));
    launch(WithOwnAccounts + QStringList{packagedProgram("/usr/sbin/sshd"), "-De", "-f/dev/null", "-h@/host",
                                         "-oListenAddress=127.0.0.1:#", "-oAuthorizedKeysFile=@/client.pub",
                                         "-oStrictModes=no", "-oPidFile=none", "-oSubsystem=sftp internal-sftp"},
           "Server listening");
    writeForClient("trust", "[127.0.0.1]:" + std::to_string(port()) + " " + readFile(dataFolder() / "host.pub"));
}

/// Without root, vsftpd knows only the anonymous user. It still asks for a password, and is given a list of one.
void FileServer::launchFtps()
{
    prepare(QString("openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=127.0.0.1 "
                    "-addext subjectAltName=IP:127.0.0.1 -keyout @/key -out @/certificate")
                .split(u' '));
    writeForClient("trust", readFile(dataFolder() / "certificate"));
    writeForClient("password", "open-sesame");
    writeForServer("passwords", "open-sesame\n");
    writeForServer("settings", "");
    launch(WithOwnAccounts + QStringList{packagedProgram("/usr/sbin/vsftpd"), "@/settings"} +
           QString("-olisten=YES -olisten_address=127.0.0.1 -olisten_port=# -orun_as_launching_user=YES "
                   "-oseccomp_sandbox=NO -oanonymous_enable=YES -owrite_enable=YES -oanon_upload_enable=YES "
                   "-oanon_other_write_enable=YES -oanon_world_readable_only=NO -oanon_umask=022 -oanon_root=@ "
                   "-osecure_email_list_enable=YES -oemail_password_file=@/passwords -odelay_failed_login=0 "
                   "-ossl_enable=YES -oallow_anon_ssl=YES -oforce_anon_logins_ssl=YES -oforce_anon_data_ssl=YES "
                   "-orsa_cert_file=@/certificate -orsa_private_key_file=@/key")
               .split(u' '));
}

std::string FileServer::url() const
{
    const std::string place = "@127.0.0.1:" + std::to_string(port());
    return m_isSftp ? "sftp://ferry" + place + folder().string() + "?known_hosts=" + trustFile().string() +
                          "&identity=" + (clientFolder() / "identity").string()
                    : "ftps://anonymous" + place + "/files?ca_file=" + trustFile().string() +
                          "&password_file=" + (clientFolder() / "password").string();
}

} // namespace arcferry::test
