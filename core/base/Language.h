#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace arcferry {

/// "zh_CN" or "en"; empty follows the locale. It is the user's own choice, and holds for both programs.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// Makes the program speak the language that ARCFERRY_LANGUAGE names, or else the chosen one, or else the locale's.
void installLanguage();

/// While it lives, this thread speaks another language than the program does. An empty one changes nothing.
class SpokenLanguage {
public:
    explicit SpokenLanguage(const QString& language);
    SpokenLanguage(const SpokenLanguage&) = delete;
    SpokenLanguage& operator=(const SpokenLanguage&) = delete;
    ~SpokenLanguage();

private:
    std::optional<bool> m_before;
};

bool speaksChinese();

// Chinese has its own commas, one for lists and one for phrases, and no space between sentences. Empty phrases and
// sentences are left out.
std::string joinedAsList(const std::vector<std::string>& names);
std::string joinedAsPhrases(const std::vector<std::string>& phrases);
std::string joinedAsSentences(const std::vector<std::string>& sentences);

} // namespace arcferry
