#pragma once

#include "core/base/File.h"

// Who this process is, and what it may do.
namespace arcferry {

struct Ownership {
    unsigned user = 0;
    unsigned group = 0;
    unsigned mode = 0;
};

Ownership ownershipOf(const Path& path);
/// As far as this user may: only root can give a file away.
void restoreOwnership(const Path& path, const Ownership& ownership);
bool mayRead(const Path& path);
/// Whether this user may change the file, or make it if it is missing.
bool mayWrite(const Path& path);
std::string userName();

} // namespace arcferry
