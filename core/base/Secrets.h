#pragma once

#include "core/base/File.h"

#include <map>
#include <optional>

namespace arcferry {

/// From the desktop's keychain; nothing if it has none by this name, or there is no keychain, as in a service.
std::optional<std::string> secretInKeychain(const std::string& name);
/// An empty secret removes the entry. Throws BadSettings if there is no keychain.
void keepInKeychain(const std::string& name, const std::string& secret);
/// From the file or variable that a URL's options name, else from `usualVariable`, else from the keychain.
std::optional<std::string> secretFor(const std::map<std::string, std::string>& options,
                                     const std::string& usualVariable, const std::string& keychainName,
                                     const Path& baseFolder);
/// A line from standard input, which a terminal does not echo.
std::string readSecretLine();

} // namespace arcferry
