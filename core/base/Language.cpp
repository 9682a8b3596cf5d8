#include "core/base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace arcferry {

void installLanguage()
{
    if (QLocale(QLocale::system().uiLanguages().value(0)).language() != QLocale::Chinese) {
        return;
    }
    const QString own = QStringLiteral(":/i18n/arcferry_zh_CN");
    const QString ofQt = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QStringLiteral("/qtbase_zh_CN");
    for (const QString& catalogue : {own, ofQt}) {
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(catalogue)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace arcferry
