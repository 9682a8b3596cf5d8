#include "core/base/Language.h"

#include "core/base/Text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace arcferry {

namespace {

std::string joinedBy(const QString& pattern, const std::vector<std::string>& parts)
{
    std::string text;
    for (const std::string& part : parts) {
        text = text.empty() || part.empty() ? text + part : worded(pattern, text, part);
    }
    return text;
}

} // namespace

QString chosenLanguage()
{
    return QSettings("arcferry", "arcferry").value("language").toString();
}

void chooseLanguage(const QString& language)
{
    QSettings("arcferry", "arcferry").setValue("language", language);
}

void installLanguage()
{
    QString language = qEnvironmentVariable("ARCFERRY_LANGUAGE", chosenLanguage());
    if (language.isEmpty()) {
        language = QLocale::system().uiLanguages().value(0);
    }
    const bool chinese = language.startsWith(u"zh");
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                : QLocale(QLocale::English, QLocale::UnitedKingdom));
    QCoreApplication* application = QCoreApplication::instance();
    // Not deleted: a job's thread may be in the middle of a look-up.
    std::ranges::for_each(application->findChildren<QTranslator*>(), QCoreApplication::removeTranslator);
    const QString ofQt = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN";
    if (!chinese) {
        return;
    }
    for (const QString& catalogue : {ofQt, QStringLiteral(":/i18n/arcferry_zh_CN")}) {
        if (auto* translator = new QTranslator(application); translator->load(catalogue)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string joinedAsList(const std::vector<std::string>& names)
{
    return joined(names, QObject::tr(", ", "between the names in a list").toStdString());
}

std::string joinedAsPhrases(const std::vector<std::string>& phrases)
{
    return joinedBy(QObject::tr("%1, %2", "two phrases"), phrases);
}

std::string joinedAsSentences(const std::vector<std::string>& sentences)
{
    return joinedBy(QObject::tr("%1 %2", "two sentences"), sentences);
}

} // namespace arcferry
