#include "core/database/DatabaseUrl.h"

#include "core/base/Fault.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"

#include <QObject>
#include <QRegularExpression>
#include <QUrlQuery>

#include <array>

namespace arcferry {

namespace {

constexpr std::pair<std::string_view, Engine> Schemes[]{
    {"sqlite", Engine::Sqlite}, {"postgresql", Engine::Postgres}, {"mysql", Engine::Mysql},
    {"oracle", Engine::Oracle}, {"postgres", Engine::Postgres},   {"mariadb", Engine::Mysql}};

[[noreturn]] void refuse(const QString& problem)
{
    throw Failure({.code = FaultCode::BadSettings, .value = problem.toStdString()});
}

[[noreturn]] void refuseForm()
{
    refuse(QObject::tr("Write the database as sqlite:PATH, postgresql://USER@HOST:PORT/DATABASE, "
                       "mysql://USER@HOST:PORT/DATABASE or oracle://USER@HOST:PORT/SERVICE."));
}

[[noreturn]] void refusePassword()
{
    refuse(QObject::tr("A database's URL cannot hold a password, since it is shown and stored. Keep it with "
                       "\"arcferry-cli password\", or add ?password_file=PATH or ?password_env=NAME."));
}

} // namespace

DatabaseUrl DatabaseUrl::parse(const std::string& text)
{
    const std::string scheme = text.substr(0, text.find(':'));
    const auto* known = std::ranges::find(Schemes, lowerAscii(scheme), &std::pair<std::string_view, Engine>::first);
    if (known == std::end(Schemes) || text.size() <= scheme.size() + 1) {
        refuseForm();
    }
    const std::string rest = text.substr(scheme.size() + 1);
    if (known->second == Engine::Sqlite) {
        return {.database = rest};
    }
    // Looked for in the raw text: a password with "/" or "#" in it would pass for a path. Oracle's is user/password.
    if (const std::size_t at = rest.rfind('@', rest.find("?password_"));
        at != std::string::npos && rest.find_first_of(":/", 2) < at) {
        refusePassword();
    }
    const QUrl url(toQString(text), QUrl::StrictMode);
    if (!url.isValid() || !rest.starts_with("//") || url.path().size() < 2 || url.hasFragment()) {
        refuseForm();
    }
    DatabaseUrl parsed{known->second, url.userName().toStdString(), url.host().toStdString(), url.port(0),
                       url.path().mid(1).toStdString()};
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        if (name.endsWith(u"password", Qt::CaseInsensitive) || name.compare(u"pwd", Qt::CaseInsensitive) == 0) {
            refusePassword();
        }
        parsed.options[name.toStdString()] = value.toStdString();
    }
    return parsed;
}

std::string DatabaseUrl::option(const std::string& name, const std::string& fallback) const
{
    const auto found = options.find(name);
    return found == options.end() ? fallback : found->second;
}

std::map<std::string, std::string> DatabaseUrl::engineOptions() const
{
    std::map<std::string, std::string> own = options;
    own.erase("password_env");
    own.erase("password_file");
    return own;
}

std::string DatabaseUrl::address() const
{
    const std::string scheme(Schemes[static_cast<std::size_t>(engine)].first);
    if (engine == Engine::Sqlite) {
        return scheme + ":" + database;
    }
    return scheme + "://" + (user.empty() ? "" : user + "@") + host + (port == 0 ? "" : ":" + std::to_string(port)) +
           "/" + database;
}

std::string keychainNameOf(const std::string& url)
{
    const DatabaseUrl parsed = DatabaseUrl::parse(url);
    if (parsed.engine == Engine::Sqlite || parsed.engineOptions() != parsed.options) {
        refuse(QObject::tr("This URL takes no password from the keychain: it names a file or a variable."));
    }
    return parsed.address();
}

std::string withoutPasswords(const std::string& text)
{
    static const QRegularExpression afterUser(
        R"((?i)((?:postgres|postgresql|mysql|mariadb|oracle|sftp|ftps?):(?://)?+[^:/@\n]*[:/])[^\n]*@)");
    static const QRegularExpression asOption(R"((?im)([?&](?:\w*password|pwd)=)[^\n]*?(?=["']?\r?$))");
    return toQString(text).replace(asOption, "\\1***").replace(afterUser, "\\1***@").toStdString();
}

std::string engineName(Engine engine)
{
    return std::array{"SQLite", "PostgreSQL", "MySQL", "Oracle"}.at(static_cast<std::size_t>(engine));
}

} // namespace arcferry
