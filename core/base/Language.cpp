#include "core/base/Language.h"

#include "core/base/Text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <atomic>
#include <mutex>

namespace arcferry {

namespace {

std::atomic<bool> programSpeaksChinese = false;
thread_local std::optional<bool> threadSpeaksChinese;

/// Always installed, and silent for a thread that speaks English.
class ChineseCatalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        if (!speaksChinese()) {
            return {};
        }
        // Loaded at the first need, which most calls of the command line never have.
        std::call_once(m_loaded, [this] {
            std::ignore = m_own.load(QStringLiteral(":/i18n/arcferry_zh_CN"));
            std::ignore = m_ofQt.load(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN");
        });
        const QString text = m_own.translate(context, source, comment, count);
        return text.isNull() ? m_ofQt.translate(context, source, comment, count) : text;
    }

private:
    mutable std::once_flag m_loaded;
    mutable QTranslator m_own;
    mutable QTranslator m_ofQt;
};

void installCatalogue()
{
    // Never destroyed, since a thread may speak until the very end.
    static auto* const catalogue = new ChineseCatalogue;
    [[maybe_unused]] static const bool installed = QCoreApplication::installTranslator(catalogue);
}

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
    programSpeaksChinese = chinese;
    installCatalogue();
}

SpokenLanguage::SpokenLanguage(const QString& language) : m_before(threadSpeaksChinese)
{
    installCatalogue();
    threadSpeaksChinese = language.isEmpty() ? m_before : language.startsWith(u"zh");
}

SpokenLanguage::~SpokenLanguage()
{
    threadSpeaksChinese = m_before;
}

bool speaksChinese()
{
    return threadSpeaksChinese.value_or(programSpeaksChinese);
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
