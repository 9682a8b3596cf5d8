#pragma once

#include "core/database/oracle/Login.h"

// The two routes to Oracle.
namespace arcferry::oracle {

std::unique_ptr<Database> openThroughDriver(const Login& login);
std::unique_ptr<Database> openThroughLoader(const Login& login);

inline std::unique_ptr<Database> open(const Login& login)
{
    return login.usesLoader ? openThroughLoader(login) : openThroughDriver(login);
}

} // namespace arcferry::oracle
