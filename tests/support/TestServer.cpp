#include "tests/support/TestServer.h"

#include "core/base/FileSystem.h"
#include "core/base/Text.h"

#include <QUuid>

namespace arcferry::test {

namespace {

const QString PostgresPrograms = "/usr/lib/postgresql/15/bin/";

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

TestServer::TestServer(Engine engine, const QStringList& arguments, const std::map<std::string, std::string>& files)
    : ServerProcess(engine == Engine::Postgres ? "QUIT" : "KILL"), m_engine(engine),
      m_password(QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    writeForClient("password", m_password);
    for (const auto& [name, content] : files) {
        writeForServer(name, content);
    }
    launch((engine == Engine::Postgres ? preparePostgres() : prepareMariadb()) + arguments + QStringList{"--port=#"},
           engine == Engine::Postgres ? "ready to accept connections" : "ready for connections");
}

TestServer& TestServer::shared(Engine engine)
{
    // Never destroyed, since QProcess cannot outlive main(). The keepers clear up.
    static auto& servers = *new std::map<Engine, TestServer>;
    return servers.try_emplace(engine, engine).first->second;
}

QStringList TestServer::preparePostgres() const
{
    writeForServer("password", m_password);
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

std::string TestServer::url(const std::string& database) const
{
    return DatabaseUrl{m_engine, "tester", "127.0.0.1", port(), database}.address() +
           "?password_file=" + (clientFolder() / "password").string();
}

QStringList TestServer::run(const std::string& database, const std::string& sql) const
{
    const QStringList where{"--host=127.0.0.1", "--port=" + QString::number(port()), "--user=tester"};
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
