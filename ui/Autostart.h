#pragma once

#include "core/base/File.h"

namespace arcferry::ui {

/// Whether the console starts on this site when the user logs in.
bool startsAtLogin(const Path& site);
void setStartsAtLogin(const Path& site, bool wanted);

} // namespace arcferry::ui
