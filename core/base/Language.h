#pragma once

#include <QString>

#include <string>
#include <vector>

namespace arcferry {

/// "zh_CN" or "en"; empty follows the locale. It is the user's own choice, and holds for both programs.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// Makes the program speak the language that ARCFERRY_LANGUAGE names, or else the chosen one, or else the locale's.
void installLanguage();

// Chinese has its own commas, one for lists and one for phrases, and no space between sentences. Empty parts are
// left out.
std::string joinedAsList(const std::vector<std::string>& names);
std::string joinedAsPhrases(const std::vector<std::string>& phrases);
std::string joinedAsSentences(const std::vector<std::string>& sentences);

} // namespace arcferry
