#pragma once

namespace arcferry {

/// Makes the program speak the language of the user's locale, if it has that; otherwise English.
void installLanguage();

} // namespace arcferry
