#pragma once

#include "core/database/Database.h"

namespace arcferry::oracle {

/// What an oracle:// URL comes to.
struct Login {
    /// Throws BadSettings for an option or a name that cannot be used.
    Login(const DatabaseUrl& url, const DatabaseOptions& options);

    /// Throws LoginRefused if the user needs one and there is none.
    std::string password() const;
    /// " FOR UPDATE WAIT n"
    std::string lockClause() const;

    DatabaseUrl url;
    DatabaseOptions options;
    bool usesLoader = false;
    std::string identifier; ///< A TNS alias or a descriptor; old clients know no //host:port/service.
    Statements settings;    ///< For each new session.
};

} // namespace arcferry::oracle
