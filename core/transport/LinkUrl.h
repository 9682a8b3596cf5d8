#pragma once

#include <map>
#include <string>

namespace arcferry {

/// Where packets are sent to or fetched from. It never holds a password, so it may be shown, logged and stored.
struct LinkUrl {
    enum class Scheme { Folder, Sftp, Ftps };

    Scheme scheme = Scheme::Folder;
    std::string user;
    std::string host;
    int port = 0;
    std::string folder;
    std::map<std::string, std::string> options;

    /// Text without a scheme is a folder. Throws BadSettings, without repeating the text: it may hold a password.
    static LinkUrl parse(const std::string& text);
    static bool namesServer(const std::string& text);

    std::string option(const std::string& name) const { return options.contains(name) ? options.at(name) : ""; }
    /// "sftp://user@host:22", under which the keychain holds its password.
    std::string server() const;
    /// For messages.
    std::string address() const { return server() + folder; }
};

} // namespace arcferry
