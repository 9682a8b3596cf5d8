#include "core/base/Secrets.h"

#include "core/base/Fault.h"
#include "core/base/FileSystem.h"
#include "core/base/Rights.h"
#include "core/base/Text.h"

#include <QObject>

#include <libsecret/secret.h>
#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace arcferry {

namespace {

const SecretSchema* schema()
{
    static const SecretSchema names{
        "org.arcferry.Password", SECRET_SCHEMA_NONE, {{"name", SECRET_SCHEMA_ATTRIBUTE_STRING}}};
    return &names;
}

/// Without this, D-Bus would try to start a session of its own.
bool hasKeychain()
{
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS");
}

[[noreturn]] void refuse(const std::string& problem, const Path& file = {})
{
    throw Failure({.code = FaultCode::BadSettings, .file = file, .value = problem});
}

/// The file's first line. Throws BadSettings if anybody but its owner may read it.
std::string secretInFile(const Path& path)
{
    constexpr unsigned OthersRights = 0077;
    if (!isPresent(path)) {
        refuse(worded(QObject::tr("The password file is missing.")), path);
    }
    if ((ownershipOf(path).mode & OthersRights) != 0) {
        refuse(worded(QObject::tr("Others can read this password file. Run \"chmod 600\" on it.")), path);
    }
    // QString drops the byte order mark that Notepad writes.
    const std::string text = toQString(readFile(path)).toStdString();
    return text.substr(0, text.find_first_of("\r\n"));
}

} // namespace

std::optional<std::string> secretInKeychain(const std::string& name)
{
    const std::unique_ptr<gchar, void (*)(gchar*)> secret(
        hasKeychain() ? secret_password_lookup_sync(schema(), nullptr, nullptr, "name", name.c_str(), nullptr)
                      : nullptr,
        secret_password_free);
    return secret ? std::optional<std::string>(secret.get()) : std::nullopt;
}

void keepInKeychain(const std::string& name, const std::string& secret)
{
    GError* error = nullptr;
    if (hasKeychain() && secret.empty()) {
        secret_password_clear_sync(schema(), nullptr, &error, "name", name.c_str(), nullptr);
    } else if (hasKeychain()) {
        secret_password_store_sync(schema(), SECRET_COLLECTION_DEFAULT, ("Arcferry " + name).c_str(), secret.c_str(),
                                   nullptr, &error, "name", name.c_str(), nullptr);
    }
    const std::unique_ptr<GError, void (*)(GError*)> owned(error, g_error_free);
    if (owned || !hasKeychain()) {
        refuse(worded(QObject::tr("The keychain cannot be used (%1). Add ?password_file=PATH to the URL instead."),
                      owned ? owned->message : "D-Bus"));
    }
}

std::optional<std::string> secretFor(const std::map<std::string, std::string>& options,
                                     const std::string& usualVariable, const std::string& keychainName,
                                     const Path& baseFolder)
{
    if (options.contains("password_file")) {
        return secretInFile(baseFolder / options.at("password_file"));
    }
    const bool isNamed = options.contains("password_env");
    const std::string variable = isNamed ? options.at("password_env") : usualVariable;
    if (qEnvironmentVariableIsSet(variable.c_str())) {
        return qgetenv(variable.c_str()).toStdString();
    }
    if (isNamed) {
        refuse(worded(QObject::tr("The variable that password_env names is not set.")));
    }
    return secretInKeychain(keychainName);
}

std::string readSecretLine()
{
    termios usual{};
    const bool isTerminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (termios silent = usual; isTerminal) {
        silent.c_lflag = (silent.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal) {
        ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    }
    return line.substr(0, line.find('\r'));
}

} // namespace arcferry
