#pragma once

#include <QString>

namespace arcferry {

/// "zh_CN" or "en"; empty follows the locale. It is the user's own choice, and holds for both programs.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// Makes the program speak the language that ARCFERRY_LANGUAGE names, or else the chosen one, or else the locale's.
void installLanguage();

} // namespace arcferry
