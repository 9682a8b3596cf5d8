#include "core/database/oracle/Login.h"

#include "core/base/Text.h"
#include "core/database/oracle/OracleSql.h"

#include <QObject>

#include <re2/re2.h>

namespace arcferry::oracle {

namespace {

void check(const DatabaseUrl& url)
{
    static const std::map<std::string, std::string> forms{
        {"route", "qoci|sqlldr"}, {"connect_by", "service|sid"}, {"schema", R"([\w$#]+)"}, {"tools", ".+"}};
    for (const auto& [name, value] : url.engineOptions()) {
        if (!forms.contains(name) || !RE2::FullMatch(value, forms.at(name))) {
            throw Failure({.code = FaultCode::BadSettings,
                           .value = worded(QObject::tr("The option %1 cannot be used. An Oracle URL takes route=qoci "
                                                       "or sqlldr, connect_by=service or sid, schema=NAME and "
                                                       "tools=FOLDER."),
                                           name)});
        }
    }
    if (!RE2::FullMatch(url.user + url.host + url.database, R"([\w$#.:\-]+)")) {
        throw Failure({.code = FaultCode::BadSettings,
                       .value = worded(QObject::tr("The user, host and service of an Oracle URL can hold only letters, "
                                                   "digits and the signs _ $ # . -"))});
    }
}

} // namespace

Login::Login(const DatabaseUrl& givenUrl, const DatabaseOptions& givenOptions)
    : url(givenUrl), options(givenOptions), usesLoader(url.option("route") == "sqlldr"), identifier(url.database),
      settings{"ALTER SESSION SET NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN' NLS_COMP = BINARY",
               "ALTER SESSION SET ISOLATION_LEVEL = READ COMMITTED"}
{
    constexpr int UsualPort = 1521;
    check(url);
    if (options.readsQueries) {
        settings.emplace_back("ALTER SESSION SET NLS_DATE_FORMAT = 'YYYY-MM-DD HH24:MI:SS' NLS_TIMESTAMP_FORMAT = "
                              "'YYYY-MM-DD HH24:MI:SS.FF'");
    }
    if (!url.host.empty()) {
        // ENABLE=BROKEN turns keep-alives on.
        identifier = "(DESCRIPTION=(ENABLE=BROKEN)(ADDRESS=(PROTOCOL=TCP)(HOST=" + url.host +
                     ")(PORT=" + std::to_string(url.port == 0 ? UsualPort : url.port) + "))(CONNECT_DATA=(" +
                     (url.option("connect_by") == "sid" ? "SID=" : "SERVICE_NAME=") + url.database + ")))";
    }
    if (options.inUtc) {
        settings.emplace_back("ALTER SESSION SET TIME_ZONE = '+00:00'");
    }
    if (url.options.contains("schema")) {
        settings.push_back("ALTER SESSION SET CURRENT_SCHEMA = " + dialect().quoted(url.option("schema")));
    }
}

std::string Login::password() const
{
    if (url.user.empty()) {
        return {};
    }
    const std::string password = passwordFor(url, options.baseFolder).value_or("");
    // Oracle allows none of these, and they would end the password's line for the tools.
    if (password.empty() || password.find_first_of("\"\r\n") != std::string::npos) {
        throw Failure({.code = FaultCode::LoginRefused,
                       .value = worded(QObject::tr("there is no password for %1 that Oracle could take"), url.user)});
    }
    return password;
}

std::string Login::lockClause() const
{
    return " FOR UPDATE WAIT " + std::to_string(std::chrono::ceil<std::chrono::seconds>(options.lockTimeout).count());
}

} // namespace arcferry::oracle
