#pragma once

#include <map>
#include <string>

namespace arcferry {

enum class Engine { Sqlite, Postgres, Mysql, Oracle };

/// Where a database is. It never holds a password, so it may be shown, logged and stored.
struct DatabaseUrl {
    Engine engine = Engine::Sqlite;
    std::string user;
    std::string host;
    int port = 0;         ///< 0: the engine's usual one.
    std::string database; ///< For SQLite the path, for Oracle the service.
    std::map<std::string, std::string> options;

    /// Throws BadSettings, without repeating the text: it may hold a password.
    static DatabaseUrl parse(const std::string& text);

    std::string option(const std::string& name, const std::string& fallback = {}) const;
    /// Without the options that say where the password is.
    std::map<std::string, std::string> engineOptions() const;
    /// "postgresql://user@host:5432/db", for messages and as the name of its password.
    std::string address() const;
};

std::string engineName(Engine engine);
/// Under which the keychain holds the URL's password. Throws BadSettings if the URL would never look there.
std::string keychainNameOf(const std::string& url);
/// The text with stars for each password that somebody has typed into a URL.
std::string withoutPasswords(const std::string& text);

} // namespace arcferry
